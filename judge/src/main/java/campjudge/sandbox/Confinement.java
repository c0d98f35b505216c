package campjudge.sandbox;

import campjudge.sandbox.kernel.SeccompFilter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The restrictions that one child inherits.
 *
 * @param readable what the ruleset lets it read
 * @param grants equal for confinements that may stand in for each other; null if none may
 */
record Confinement(
    Descriptor ruleset, SeccompFilter filter, List<Path> readable, @Nullable String grants)
    implements AutoCloseable {
  @Override
  public void close() {
    ruleset.close();
  }
}
