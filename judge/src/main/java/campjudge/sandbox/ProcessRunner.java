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
  private final IdleSpawners idle = new IdleSpawners();

  /** JNA briefly unpacks its native half in the scratch folder. */
  ProcessRunner(Path scratch) throws IOException {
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

  /** The programs that starting the command executes. */
  List<Path> programsOf(Command command) {
    Path program = Path.of(command.arguments().get(0));
    return command.access().profile() == Profile.PROCESS_TREE
        ? List.of(setpriv, Path.of(GROUP_GUARD.get(0)), program)
        : List.of(program);
  }

  /**
   * @param grants those of the confinement, if an earlier one with the same may serve instead
   * @param confining gives null for a command that is not confined
   */
  Outcome run(
      Command command,
      @Nullable String grants,
      IOSupplier<@Nullable Confinement> confining,
      BooleanSupplier dismissed,
      IntConsumer started)
      throws IOException, InterruptedException {
    var limits = new ResourceLimits(command.killLimits());
    List<String> environment = new ArrayList<>(command.environment());
    environment.addAll(ENVIRONMENT);
    try (var streams = new Streams()) {
      streams.connect(command.input(), command.output());
      Spawner spawner = grants == null ? null : idle.take(grants);
      if (spawner == null) {
        spawner = new Spawner(confining.get());
      }
      boolean reusable = false;
      try (var request =
          new SpawnRequest(
              arguments(command, spawner.confined() ? null : limits),
              environment,
              command.directory(),
              streams.childEnds())) {
        Outcome outcome =
            new Supervisor(command, spawner, streams, limits)
                .supervise(request, dismissed, started);
        reusable = grants != null;
        return outcome;
      } finally {
        if (reusable) {
          idle.add(spawner);
        } else {
          spawner.close();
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
