package campjudge.sandbox;

import campjudge.sandbox.Access.Profile;
import campjudge.sandbox.kernel.Landlock;
import campjudge.sandbox.kernel.Libc;
import campjudge.sandbox.kernel.SeccompFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs commands under limits, confined by Landlock and seccomp. Whatever the child does is an
 * {@link Outcome}; an {@link IOException} is always the fault of the judge or its machine.
 */
public final class Sandbox {
  /** The only folders searched for the tools that the sandbox and the languages run. */
  public static final String PATH = "/usr/local/bin:/usr/bin:/bin";

  private static final int PR_SET_DUMPABLE = 4;
  private static final List<String> ENVIRONMENT =
      List.of("PATH=" + PATH, "LC_CTYPE=C.UTF-8", "TZ=UTC0");

  /** The death signal reaches one process only. This shell passes it on to the whole group. */
  private static final List<String> GROUP_GUARD =
      List.of(
          "/bin/sh",
          "-c",
          "trap 'kill -s KILL 0' TERM; exec 3<&0; \"$@\" <&3 3<&- & wait $!",
          "sh");

  private final @Nullable Landlock landlock;
  private final Path setpriv;
  private final Map<Profile, SeccompFilter> filters = new EnumMap<>(Profile.class);

  private Sandbox(@Nullable Landlock landlock) throws IOException {
    this.landlock = landlock;
    setpriv = utilLinux("setpriv");
  }

  /**
   * Fails where the kernel cannot confine. JNA briefly unpacks its native half in the scratch
   * folder.
   */
  public static Sandbox confined(Path scratch) throws IOException {
    return confined(scratch, Integer.MAX_VALUE);
  }

  /** Uses no newer Landlock features than the given ABI's, as on an older kernel. */
  static Sandbox confined(Path scratch, int maxAbi) throws IOException {
    return loadingNatives(
        scratch,
        () -> {
          var sandbox = new Sandbox(new Landlock(Math.min(maxAbi, Landlock.kernelAbi())));
          sandbox.filter(Profile.SINGLE_PROCESS);
          // A child shares its Landlock domain with one of our threads, and could otherwise open
          // the pipes of other runs through that thread's folder in /proc.
          Libc.check(Libc.prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "hide the judge's descriptors");
          return sandbox;
        });
  }

  /** Limits and measurements only: children can do whatever the user can. */
  public static Sandbox unconfined(Path scratch) throws IOException {
    return loadingNatives(scratch, () -> new Sandbox(null));
  }

  private static Sandbox loadingNatives(Path scratch, IOSupplier<Sandbox> opener)
      throws IOException {
    System.setProperty("jna.tmpdir", scratch.toString());
    // Without this JNA runs ldconfig; we name our libraries exactly.
    System.setProperty("jna.platform.library.path", "");
    try {
      Libc.errno();
      return opener.get();
    } catch (LinkageError e) {
      throw new IOException(
          "the sandbox needs Linux with glibc 2.34 or newer, the package libseccomp2, and a TMPDIR that has space and allows programs: "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
          e);
    }
  }

  /** Finds a program in {@link #PATH}. */
  public static Optional<Path> findTool(String name) {
    return Arrays.stream(PATH.split(":", -1))
        .map(folder -> Path.of(folder).resolve(name))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static Path utilLinux(String name) throws IOException {
    return findTool(name)
        .orElseThrow(() -> new IOException(name + " is missing: install the package util-linux"));
  }

  /** Runs a command to its end. Interrupting the calling thread kills it. */
  public Outcome run(Command command) throws IOException, InterruptedException {
    return run(command, () -> false);
  }

  /** Also ends the command, and reports what it used so far, once it is no longer needed. */
  public Outcome run(Command command, BooleanSupplier dismissed)
      throws IOException, InterruptedException {
    var limits = new ResourceLimits(command.killLimits());
    List<String> environment = new ArrayList<>(command.environment());
    environment.addAll(ENVIRONMENT);
    try (var streams = new Streams()) {
      streams.connect(command.input(), command.output());
      List<Path> readable = readable(command);
      try (Descriptor ruleset = ruleset(command.access(), readable)) {
        var confinement =
            ruleset == null
                ? null
                : new Spawner.Confinement(ruleset, filter(command.access().profile()));
        List<String> arguments = launchArguments(command, confinement == null ? limits : null);
        try (var spawner =
            new Spawner(
                arguments, environment, command.directory(), streams.childEnds(), confinement)) {
          return new Supervisor(command, spawner, streams, limits, setpriv, readable)
              .supervise(dismissed);
        }
      }
    }
  }

  private List<String> launchArguments(Command command, @Nullable ResourceLimits ungated)
      throws IOException {
    boolean tree = command.access().profile() == Profile.PROCESS_TREE;
    List<String> arguments =
        new ArrayList<>(List.of(setpriv.toString(), "--pdeathsig", tree ? "TERM" : "KILL"));
    if (ungated != null) {
      arguments.add(utilLinux("prlimit").toString());
      arguments.addAll(ungated.asOptions());
    }
    if (tree) {
      arguments.addAll(GROUP_GUARD);
    }
    arguments.addAll(command.arguments());
    return arguments;
  }

  private @Nullable Descriptor ruleset(Access access, List<Path> readable) throws IOException {
    return landlock == null || access.profile() == Profile.TRUSTED
        ? null
        : landlock.ruleset(readable, access.writable());
  }

  private List<Path> readable(Command command) {
    Access access = command.access();
    List<Path> readable = new ArrayList<>(access.readable());
    readable.addAll(access.writable());
    readable.addAll(Landlock.SYSTEM);
    readable.add(setpriv);
    readable.add(Path.of(command.arguments().get(0)));
    if (access.profile() == Profile.PROCESS_TREE) {
      readable.add(Path.of(GROUP_GUARD.get(0)));
    }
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
