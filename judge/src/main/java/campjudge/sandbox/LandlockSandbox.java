package campjudge.sandbox;

import campjudge.sandbox.Access.Profile;
import campjudge.sandbox.kernel.InputCopy;
import campjudge.sandbox.kernel.Landlock;
import campjudge.sandbox.kernel.Libc;
import campjudge.sandbox.kernel.SeccompFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** Confines commands with Landlock and seccomp. */
public final class LandlockSandbox implements Sandbox {
  private static final int PR_SET_DUMPABLE = 4;

  private final ProcessRunner runner;
  private final Landlock landlock;
  private final Map<Profile, SeccompFilter> filters = new EnumMap<>(Profile.class);

  /** Fails where the kernel cannot confine. */
  public LandlockSandbox(Path scratch) throws IOException {
    this(scratch, Integer.MAX_VALUE);
  }

  /** Uses no newer Landlock features than the given ABI's, as on an older kernel. */
  LandlockSandbox(Path scratch, int maxAbi) throws IOException {
    runner = new ProcessRunner(scratch);
    landlock = new Landlock(Math.min(maxAbi, Landlock.kernelAbi()));
    ProcessRunner.loadingNatives(() -> filter(Profile.SINGLE_PROCESS));
    // A child shares its Landlock domain with one of our threads, and could otherwise open the
    // pipes of other runs through that thread's folder in /proc.
    Libc.check(Libc.prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "prctl");
  }

  @Override
  public Outcome run(Command command, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException {
    Access access = command.access();
    if (access.profile() == Profile.TRUSTED) {
      return runner.run(command, null, () -> null, dismissed, started);
    }
    // Folders to write in are new for each run, so their rules never serve twice.
    boolean reusable = access.profile() == Profile.SINGLE_PROCESS && access.writable().isEmpty();
    Descriptor copy =
        reusable && command.input() instanceof Endpoint.File input
            ? InputCopy.of(input.path())
            : null;
    Command actual = copy == null ? command : command.reading(new Endpoint.PipeEnd(copy));
    List<Path> own = ownFiles(actual);
    String grants = reusable ? Landlock.identity(own) : null;
    return runner.run(
        actual,
        grants,
        () -> {
          List<Path> readable = new ArrayList<>(own);
          readable.addAll(Landlock.SYSTEM);
          SeccompFilter filter = filter(access.profile());
          return new Confinement(
              landlock.ruleset(readable, access.writable()), filter, readable, grants);
        },
        dismissed,
        started);
  }

  private List<Path> ownFiles(Command command) {
    List<Path> readable = new ArrayList<>(command.access().readable());
    readable.addAll(command.access().writable());
    readable.addAll(runner.programsOf(command));
    // Opening /dev/stdin opens the file behind it.
    if (command.input() instanceof Endpoint.File input) {
      readable.add(input.path());
    }
    return readable;
  }

  private synchronized SeccompFilter filter(Profile profile) throws IOException {
    SeccompFilter filter = filters.get(profile);
    if (filter == null) {
      filter = new SeccompFilter(profile);
      filters.put(profile, filter);
    }
    return filter;
  }
}
