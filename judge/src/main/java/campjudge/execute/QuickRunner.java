package campjudge.execute;

import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Program;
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
  /**
   * How one run ended.
   *
   * @param exitStatus null after any failure but an exit
   * @param output valid until the next run
   */
  public record Result(@Nullable Integer exitStatus, Path output) {}

  private final Host host;
  private final LocalExecutor machine;
  private final CompiledPrograms.Lease lease;
  private final JudgedLimits judgedLimits;
  private final Path folder;
  private boolean warm;
  private boolean compared;

  QuickRunner(
      Host host,
      LocalExecutor machine,
      CompiledPrograms.Lease lease,
      JudgedLimits judgedLimits,
      boolean stayWarm)
      throws IOException {
    this.host = host;
    this.machine = machine;
    this.lease = lease;
    this.judgedLimits = judgedLimits;
    folder = host.workspace().newFolder();
    warm = stayWarm;
  }

  public Result run(List<String> arguments, byte[] input) throws IOException, InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return machine.beside(() -> runNow(arguments, input));
  }

  private Result runNow(List<String> arguments, byte[] input)
      throws IOException, InterruptedException {
    // Emptying a file instead would make ext4 write it to disk when it is closed.
    Path in = Files.write(vacant("input"), input, StandardOpenOption.CREATE_NEW);
    if (!warm) {
      return runFresh(arguments, in);
    }
    Path out = vacant("warm-output");
    Optional<Result> quick =
        lease
            .program
            .runInSearch(new Program.Case(judgedLimits, arguments, in, out))
            .map(execution -> new Result(execution.exitStatus(), out));
    if (quick.isPresent() && compared) {
      return quick.get();
    }
    compared = true;
    Result fresh = runFresh(arguments, in);
    warm =
        quick.isPresent()
            ? Objects.equals(quick.get().exitStatus(), fresh.exitStatus())
                && Files.mismatch(quick.get().output(), fresh.output()) < 0
            : fresh.exitStatus() == null;
    return fresh;
  }

  private Path vacant(String name) throws IOException {
    Files.deleteIfExists(folder.resolve(name));
    return folder.resolve(name);
  }

  private Result runFresh(List<String> arguments, Path in)
      throws IOException, InterruptedException {
    Path out = vacant("output");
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
    lease.close();
    Workspace.delete(folder);
  }
}
