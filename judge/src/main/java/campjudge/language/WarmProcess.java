package campjudge.language;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One process that runs a program on input after input. It is fast, but not faithful enough to
 * grade with: confirm whatever it shows in a fresh process.
 */
public interface WarmProcess extends AutoCloseable {
  /**
   * How one run ended.
   *
   * @param exitStatus null after an uncaught exception
   * @param output valid until the next run
   */
  record Result(@Nullable Integer exitStatus, Path output) {}

  /** Empty if the program hung or took the process down with it. */
  Optional<Result> run(List<String> arguments, byte[] input)
      throws IOException, InterruptedException;

  @Override
  void close() throws IOException;
}
