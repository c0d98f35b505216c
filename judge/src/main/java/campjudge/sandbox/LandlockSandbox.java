package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.sandbox.Access.Profile;
import campjudge.sandbox.kernel.CloseFrom;
import campjudge.sandbox.kernel.InputCopy;
import campjudge.sandbox.kernel.Landlock;
import campjudge.sandbox.kernel.Libc;
import campjudge.sandbox.kernel.SeccompFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** Confines commands with Landlock and seccomp. */
public final class LandlockSandbox implements Sandbox {
  private static final int PR_SET_DUMPABLE = 4;

  private final ProcessRunner runner;
  private final Landlock landlock;
  private final Filters filters = new Filters(SeccompFilter.Holder.LISTENER);

  /** Fails where the kernel cannot confine. */
  public LandlockSandbox(Path scratch) throws IOException {
    this(scratch, Integer.MAX_VALUE);
  }

  /** Uses no newer Landlock features than the given ABI's, as on an older kernel. */
  LandlockSandbox(Path scratch, int maxAbi) throws IOException {
    runner = new ProcessRunner(scratch, SandboxKind.LANDLOCK);
    landlock = new Landlock(Math.min(maxAbi, Landlock.kernelAbi()));
    if (!CloseFrom.AVAILABLE) {
      throw new JudgeException(SandboxMessage.OLD_GLIBC.with());
    }
    ProcessRunner.loadingNatives(() -> filters.of(Profile.SINGLE_PROCESS));
    // A child shares its Landlock domain with one of our threads, and could otherwise open the
    // pipes of other runs through that thread's folder in /proc.
    Libc.check(Libc.prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "prctl");
  }

  @Override
  public SandboxKind kind() {
    return SandboxKind.LANDLOCK;
  }

  @Override
  public Outcome run(Command command, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException {
    Access access = command.access();
    if (access.profile() == Profile.TRUSTED) {
      return runner.runUnconfined(command, dismissed, started);
    }
    // Folders to write in are new for each run, so their rules never serve twice.
    boolean reusable = access.profile() == Profile.SINGLE_PROCESS && access.writable().isEmpty();
    Descriptor copy =
        reusable && command.input() instanceof Endpoint.File input
            ? InputCopy.ifSmall(input.path())
            : null;
    Command actual = copy == null ? command : command.reading(new Endpoint.PipeEnd(copy));
    List<Path> own = runner.ownFiles(actual);
    String grants = reusable ? Landlock.identity(own) : null;
    return runner.run(
        actual,
        grants,
        () -> {
          List<Path> readable = new ArrayList<>(own);
          readable.addAll(Access.SYSTEM);
          SeccompFilter filter = filters.of(access.profile());
          return new Spawner(
              new Confinement(
                  landlock.ruleset(readable, access.writable()), filter, readable, grants));
        },
        dismissed,
        started);
  }
}
