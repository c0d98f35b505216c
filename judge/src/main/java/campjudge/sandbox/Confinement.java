package campjudge.sandbox;

import campjudge.sandbox.kernel.SeccompFilter;
import java.nio.file.Path;
import java.util.List;

/**
 * The restrictions that one child inherits.
 *
 * @param readable what the ruleset lets it read
 */
record Confinement(Descriptor ruleset, SeccompFilter filter, List<Path> readable)
    implements AutoCloseable {
  @Override
  public void close() {
    ruleset.close();
  }
}
