package campjudge.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Limits and measurements only: children can do whatever the user can. */
public final class UnconfinedSandbox implements Sandbox {
  private final ProcessRunner runner;

  public UnconfinedSandbox(Path scratch) throws IOException {
    runner = new ProcessRunner(scratch, null);
  }

  @Override
  public @Nullable SandboxKind kind() {
    return null;
  }

  @Override
  public Outcome run(Command command, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException {
    return runner.runUnconfined(command, dismissed, started);
  }
}
