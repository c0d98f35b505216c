package campjudge.execute;

import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.WarmProcess;
import campjudge.language.WarmProcess.Result;
import campjudge.sandbox.Endpoint;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program on many inputs, for a search rather than a grade: in a warm process where that
 * proves to behave like a fresh one. It keeps nothing in the store. One thread's only.
 */
public final class QuickRunner implements AutoCloseable {
  private final Host host;
  private final LocalExecutor machine;
  private final CompiledPrograms.Lease lease;
  private final JudgedLimits judgedLimits;
  private final Path folder;
  private @Nullable WarmProcess warm;
  private boolean compared;

  QuickRunner(
      Host host,
      LocalExecutor machine,
      CompiledPrograms.Lease lease,
      JudgedLimits judgedLimits,
      boolean stayWarm)
      throws IOException, InterruptedException {
    this.host = host;
    this.machine = machine;
    this.lease = lease;
    this.judgedLimits = judgedLimits;
    folder = host.workspace().newFolder();
    warm = stayWarm ? lease.program.warm(host, judgedLimits).orElse(null) : null;
  }

  /** The exit status is null after any failure but an exit. */
  public Result run(List<String> arguments, byte[] input) throws IOException, InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return machine.beside(() -> runNow(arguments, input));
  }

  private Result runNow(List<String> arguments, byte[] input)
      throws IOException, InterruptedException {
    if (warm == null) {
      return runFresh(arguments, input);
    }
    Optional<Result> quick = warm.run(arguments, input);
    if (quick.isPresent() && compared) {
      return quick.get();
    }
    compared = true;
    Result fresh = runFresh(arguments, input);
    boolean alike =
        quick.isPresent()
            ? Objects.equals(quick.get().exitStatus(), fresh.exitStatus())
                && Files.mismatch(quick.get().output(), fresh.output()) < 0
            : fresh.exitStatus() == null;
    if (!alike) {
      warm.close();
      warm = null;
    }
    return fresh;
  }

  private Result runFresh(List<String> arguments, byte[] input)
      throws IOException, InterruptedException {
    Path in = folder.resolve("input");
    Path out = folder.resolve("output");
    Files.deleteIfExists(in);
    Files.deleteIfExists(out);
    Files.write(in, input, StandardOpenOption.CREATE_NEW);
    Execution execution =
        lease.program.run(
            judgedLimits,
            launch ->
                host.sandbox()
                    .run(
                        launch.command(
                            arguments,
                            folder,
                            new Endpoint.File(in),
                            new Endpoint.File(out),
                            List.of(),
                            List.of())));
    return new Result(execution.exitStatus(), out);
  }

  @Override
  public void close() throws IOException {
    if (warm != null) {
      warm.close();
    }
    lease.close();
    Workspace.delete(folder);
  }
}
