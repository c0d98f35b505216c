package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.sandbox.Access.Profile;
import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Starts, limits and measures a command, however it is confined. */
final class ProcessRunner {
  private static final List<String> ENVIRONMENT =
      List.of("PATH=" + Sandbox.PATH, "LC_CTYPE=C.UTF-8", "TZ=UTC0");

  /** The death signal reaches one process only. This shell passes it on to the whole group. */
  private static final List<String> GROUP_GUARD =
      List.of(
          "/bin/sh",
          "-c",
          "trap 'kill -s KILL 0' TERM; exec 3<&0; \"$@\" <&3 3<&- & wait $!",
          "sh");

  private final Path setpriv;
  private final @Nullable SandboxKind sandbox;
  private final IdleSpawners idle = new IdleSpawners();

  /** JNA briefly unpacks its native half in the scratch folder. */
  ProcessRunner(Path scratch, @Nullable SandboxKind sandbox) throws IOException {
    this.sandbox = sandbox;
    System.setProperty("jna.tmpdir", scratch.toString());
    // Without this JNA runs ldconfig; we name our libraries exactly.
    System.setProperty("jna.platform.library.path", "");
    loadingNatives(() -> Libc.errno());
    setpriv = utilLinux("setpriv");
  }

  static void loadingNatives(IOSupplier<?> firstCall) throws IOException {
    try {
      firstCall.get();
    } catch (LinkageError e) {
      String detail = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new JudgeException(SandboxMessage.NO_LIBRARIES.with(detail), e);
    }
  }

  private static Path utilLinux(String name) throws IOException {
    return Sandbox.findTool(name)
        .orElseThrow(() -> new JudgeException(SandboxMessage.NO_UTIL_LINUX.with(name)));
  }

  /** What a child may read beside {@link Access#SYSTEM}. */
  List<Path> ownFiles(Command command) {
    List<Path> readable = new ArrayList<>(command.access().readable());
    readable.addAll(command.access().writable());
    readable.add(Path.of(command.arguments().get(0)));
    if (command.access().profile() == Profile.PROCESS_TREE) {
      readable.addAll(List.of(setpriv, Path.of(GROUP_GUARD.get(0))));
    }
    // Opening /dev/stdin opens the file behind it.
    if (command.input() instanceof Endpoint.File input) {
      readable.add(input.path());
    }
    return readable;
  }

  Outcome runUnconfined(Command command, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException {
    return run(command, null, () -> new Spawner(null), dismissed, started);
  }

  /**
   * @param grants those of the starter's confinement, if an earlier one with the same may serve
   */
  Outcome run(
      Command command,
      @Nullable String grants,
      IOSupplier<Starter> fresh,
      BooleanSupplier dismissed,
      IntConsumer started)
      throws IOException, InterruptedException {
    var limits = new ResourceLimits(command.killLimits());
    List<String> environment = new ArrayList<>(command.environment());
    environment.addAll(ENVIRONMENT);
    try (var streams = new Streams()) {
      streams.connect(command.input(), command.output());
      Starter kept = grants == null ? null : idle.take(grants);
      Starter starter = kept != null ? kept : fresh.get();
      boolean reusable = false;
      try (var request =
          starter.request(
              arguments(command, starter.confined() ? null : limits),
              environment,
              command.directory(),
              streams.childEnds())) {
        Outcome outcome =
            new Supervisor(command, starter, streams, limits, starter.confined() ? sandbox : null)
                .supervise(request, dismissed, started);
        reusable = grants != null;
        return outcome;
      } finally {
        if (reusable && starter instanceof Spawner spawner) {
          idle.add(spawner);
        } else {
          starter.close();
        }
      }
    }
  }

  /**
   * @param limits null if the supervisor sets them
   */
  private List<String> arguments(Command command, @Nullable ResourceLimits limits)
      throws IOException {
    boolean tree = command.access().profile() == Profile.PROCESS_TREE;
    if (!tree && limits == null) {
      return command.arguments();
    }
    List<String> arguments =
        new ArrayList<>(List.of(setpriv.toString(), "--pdeathsig", tree ? "TERM" : "KILL"));
    if (limits != null) {
      arguments.add(utilLinux("prlimit").toString());
      arguments.addAll(limits.asOptions());
    }
    if (tree) {
      arguments.addAll(GROUP_GUARD);
    }
    arguments.addAll(command.arguments());
    return arguments;
  }
}
