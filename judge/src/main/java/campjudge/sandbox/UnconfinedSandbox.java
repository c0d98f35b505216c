package campjudge.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** Limits and measurements only: children can do whatever the user can. */
public final class UnconfinedSandbox implements Sandbox {
  private final ProcessRunner runner;

  public UnconfinedSandbox(Path scratch) throws IOException {
    runner = new ProcessRunner(scratch);
  }

  @Override
  public Outcome run(Command command, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException {
    return runner.run(command, null, () -> null, dismissed, started);
  }
}
