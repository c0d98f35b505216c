package campjudge.language;

import campjudge.message.JudgeException;
import campjudge.sandbox.ChosenSandbox;
import campjudge.sandbox.Sandbox;
import campjudge.sandbox.SandboxKind;
import campjudge.sandbox.UnconfinedSandbox;
import campjudge.store.Blobs;
import campjudge.store.Cache;
import campjudge.store.Memo;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * What languages need from the machine that they run on.
 *
 * @param kinds the sandboxes to try, if programs are confined
 */
public record Host(
    Workspace workspace,
    Blobs blobs,
    Cache cache,
    boolean confined,
    List<SandboxKind> kinds,
    Memo<Sandbox> lazySandbox) {
  public Host(Workspace workspace, Cache cache, boolean confined, List<SandboxKind> kinds) {
    this(workspace, new Blobs(workspace, cache), cache, confined, kinds, new Memo<>());
  }

  public Host(Workspace workspace, Cache cache) {
    this(workspace, cache, true, SandboxKind.named(SandboxKind.usualChoice()));
  }

  /** Set up on first use, so that a failure is that of a job, and a cached result needs none. */
  public Sandbox sandbox() throws IOException, InterruptedException {
    Path root = workspace.root();
    return lazySandbox.get(
        () -> confined ? ChosenSandbox.among(kinds, root) : new UnconfinedSandbox(root));
  }

  /** Call after a child failed: on a full disk, the failure may well be ours. */
  public static void requireSpace(Path folder) throws IOException {
    if (folder.toFile().getUsableSpace() < 1 << 20) {
      throw new JudgeException(ToolchainMessage.DISK_FULL.with(folder.resolveSibling("")));
    }
  }
}
