package campjudge.language;

import campjudge.message.JudgeException;
import campjudge.sandbox.LandlockSandbox;
import campjudge.sandbox.Sandbox;
import campjudge.sandbox.UnconfinedSandbox;
import campjudge.store.Blobs;
import campjudge.store.Cache;
import campjudge.store.Memo;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Path;

/** What languages need from the machine that they run on. */
public final class Host {
  private final Workspace workspace;
  private final Blobs blobs;
  private final Cache cache;
  private final boolean confined;
  private final Memo<Sandbox> sandbox = new Memo<>();

  public Host(Workspace workspace, Cache cache, boolean confined) {
    this.workspace = workspace;
    this.blobs = new Blobs(workspace);
    this.cache = cache;
    this.confined = confined;
  }

  public Workspace workspace() {
    return workspace;
  }

  public Blobs blobs() {
    return blobs;
  }

  public Cache cache() {
    return cache;
  }

  public boolean confined() {
    return confined;
  }

  /** Set up on first use, so that a failure is that of a job, and a cached result needs none. */
  public Sandbox sandbox() throws IOException, InterruptedException {
    return sandbox.get(
        () ->
            confined
                ? new LandlockSandbox(workspace.root())
                : new UnconfinedSandbox(workspace.root()));
  }

  /** Call after a child failed: on a full disk, the failure may well be ours. */
  public static void requireSpace(Path folder) throws IOException {
    if (folder.toFile().getUsableSpace() < 1 << 20) {
      throw new JudgeException(ToolchainMessage.DISK_FULL.with(folder.resolveSibling("")));
    }
  }
}
