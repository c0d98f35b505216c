package campjudge.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs commands under limits. Whatever the child does is an {@link Outcome}; an {@link IOException}
 * is always the fault of the judge or its machine.
 */
public interface Sandbox {
  /** The only folders searched for the tools that the sandbox and the languages run. */
  String PATH = "/usr/local/bin:/usr/bin:/bin";

  /** Finds a program in {@link #PATH}. */
  static Optional<Path> findTool(String name) {
    return Arrays.stream(PATH.split(":", -1))
        .map(folder -> Path.of(folder).resolve(name))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** Null if it confines nothing. */
  @Nullable SandboxKind kind();

  /** Runs a command to its end. Interrupting the calling thread kills it. */
  default Outcome run(Command command) throws IOException, InterruptedException {
    return run(command, () -> false);
  }

  /** Also ends the command, and reports what it used so far, once it is no longer needed. */
  default Outcome run(Command command, BooleanSupplier dismissed)
      throws IOException, InterruptedException {
    return run(command, dismissed, pid -> {});
  }

  /** Also tells the child's pid once it has started. The child may already be printing by then. */
  Outcome run(Command command, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException;
}
