package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.sandbox.Access.Profile;
import campjudge.sandbox.kernel.InputCopy;
import campjudge.sandbox.kernel.SeccompFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/**
 * Confines commands with bubblewrap's namespaces and seccomp. The filter leaves no way to the
 * network or to System V objects, so those need no namespaces, which are slow to make.
 */
public final class NamespaceSandbox implements Sandbox {
  private static final List<String> COMMON =
      words(
          """
          --unshare-user --cap-drop ALL --new-session
          --symlink /proc/self/fd /dev/fd --symlink /proc/self/fd/0 /dev/stdin
          --symlink /proc/self/fd/1 /dev/stdout --symlink /proc/self/fd/2 /dev/stderr
          """);

  /** Bubblewrap looks up /proc/self in the process that then becomes the program. */
  private static final List<String> SINGLE_PROCESS = words("--ro-bind /proc/self/fd /proc/self/fd");

  /** Each process of a tree needs a /proc/self of its own. */
  private static final List<String> PROCESS_TREE =
      words("--unshare-pid --as-pid-1 --proc /proc --remount-ro /proc");

  /** Debian's commands, such as cc, are links that lead through this folder of links. */
  private static final Path ALTERNATIVES = Path.of("/etc/alternatives");

  private final ProcessRunner runner;
  private final Path bubblewrap;
  private final Filters filters = new Filters(SeccompFilter.Holder.TRACER);

  public NamespaceSandbox(Path scratch) throws IOException {
    bubblewrap =
        Sandbox.findTool("bwrap")
            .orElseThrow(() -> new JudgeException(SandboxMessage.NO_BUBBLEWRAP.with()));
    runner = new ProcessRunner(scratch, SandboxKind.NAMESPACES);
    ProcessRunner.loadingNatives(() -> filters.of(Profile.SINGLE_PROCESS));
  }

  private static List<String> words(String text) {
    return List.of(text.strip().split("\\s+", -1));
  }

  @Override
  public SandboxKind kind() {
    return SandboxKind.NAMESPACES;
  }

  @Override
  public Outcome run(Command command, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException {
    if (command.access().profile() == Profile.TRUSTED) {
      return runner.runUnconfined(command, dismissed, started);
    }
    // /dev/stdin leads past the mounts to the file itself, which could be opened for writing.
    Command actual =
        command.input() instanceof Endpoint.File input && Files.isRegularFile(input.path())
            ? command.reading(new Endpoint.PipeEnd(InputCopy.of(input.path())))
            : command;
    return runner.run(actual, null, () -> tracer(actual), dismissed, started);
  }

  private Tracer tracer(Command command) throws IOException {
    Access access = command.access();
    boolean tree = access.profile() == Profile.PROCESS_TREE;
    List<Path> readable = runner.ownFiles(command);
    readable.addAll(Access.SYSTEM);
    List<Path> shown = new ArrayList<>(readable);
    shown.add(Access.NULL_DEVICE);
    if (tree) {
      shown.add(ALTERNATIVES);
      shown.removeIf(path -> path.startsWith("/proc"));
    }
    List<String> line = new ArrayList<>(List.of(bubblewrap.toString()));
    line.addAll(new Mounts(shown, access.writable()).options(command.directory()));
    line.addAll(COMMON);
    line.addAll(tree ? PROCESS_TREE : SINGLE_PROCESS);
    return new Tracer(line, filters.of(access.profile()), readable, tree);
  }
}
