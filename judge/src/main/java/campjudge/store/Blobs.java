package campjudge.store;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Files named by their content. Each is a copy that cannot change.
 *
 * <p>They last as long as the workspace, unless the command works in {@link Scope}s, as one that
 * runs for days must. Then a file lasts until every scope that was open when it was last used has
 * ended.
 */
public final class Blobs {
  private static final class Entry {
    final Path file;
    final Set<Object> keepers = Collections.newSetFromMap(new WeakHashMap<>(0));
    long usedAtNanos;

    Entry(Path file) {
      this.file = file;
    }
  }

  /** A stretch of work. It must add or look up each file that it needs after it has begun. */
  public final class Scope implements AutoCloseable {
    private final long begunAtNanos = System.nanoTime();
    private final Duration grace;

    private Scope(Duration grace) {
      this.grace = grace;
    }

    @Override
    public void close() {
      end(this);
    }
  }

  private final Workspace workspace;

  /** The least recently used first. */
  private final Map<Hash, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  /** The oldest first. */
  private final Set<Scope> scopes = new LinkedHashSet<>();

  public Blobs(Workspace workspace) {
    this.workspace = workspace;
  }

  public Workspace workspace() {
    return workspace;
  }

  public Hash add(byte[] content) throws IOException {
    Hash hash = Hash.of(content);
    return contains(hash) ? hash : register(hash, Files.write(workspace.newPath(), content));
  }

  /** Reads and closes the stream. */
  public Hash add(InputStream content) throws IOException {
    Path file = workspace.newPath();
    Hash hash;
    try (content;
        var out = new FileOutputStream(file.toFile())) {
      hash = Hash.copying(content, out);
    } catch (IOException e) {
      Files.deleteIfExists(file);
      throw e;
    }
    return register(hash, file);
  }

  /** Takes over a file of the workspace without copying it. */
  public Hash adopt(Path file) throws IOException {
    Path kept = Files.move(file, workspace.newPath());
    try (var in = new FileInputStream(kept.toFile())) {
      return register(Hash.copying(in, OutputStream.nullOutputStream()), kept);
    }
  }

  private Hash register(Hash hash, Path file) throws IOException {
    if (!putIfAbsent(hash, file).equals(file)) {
      Files.delete(file);
    }
    return hash;
  }

  private synchronized Path putIfAbsent(Hash hash, Path file) {
    entries.putIfAbsent(hash, new Entry(file));
    return path(hash);
  }

  public boolean contains(Hash hash) {
    return use(hash) != null;
  }

  public Path path(Hash hash) {
    return require(hash).file;
  }

  public byte[] read(Hash hash) throws IOException {
    return Files.readAllBytes(path(hash));
  }

  /** Keeps a file between scopes while the keeper, which must equal only itself, is reachable. */
  public synchronized void keep(Hash hash, Object keeper) {
    require(hash).keepers.add(keeper);
  }

  /** Lets go of a keeper's files now, where a garbage collection may be far off. */
  public synchronized void release(Object keeper) {
    entries.values().forEach(entry -> entry.keepers.remove(keeper));
  }

  /**
   * Begins a scope.
   *
   * @param grace how long unused files are spared when it ends
   */
  public synchronized Scope begin(Duration grace) {
    var scope = new Scope(grace);
    scopes.add(scope);
    return scope;
  }

  /** Does work in a scope that spares nothing. */
  public <T> T during(Memo.Maker<T> work) throws IOException, InterruptedException {
    Scope scope = begin(Duration.ZERO);
    try (scope) {
      return work.make();
    }
  }

  private synchronized void end(Scope scope) {
    scopes.remove(scope);
    long neededSince = System.nanoTime() - scope.grace.toNanos();
    if (!scopes.isEmpty() && scopes.iterator().next().begunAtNanos - neededSince < 0) {
      neededSince = scopes.iterator().next().begunAtNanos;
    }
    for (Iterator<Entry> oldest = entries.values().iterator(); oldest.hasNext(); ) {
      Entry entry = oldest.next();
      if (entry.usedAtNanos - neededSince >= 0) {
        break;
      }
      if (entry.keepers.isEmpty()) {
        oldest.remove();
        entry.file.toFile().delete();
      }
    }
  }

  private Entry require(Hash hash) {
    return Objects.requireNonNull(use(hash), "content that was never added");
  }

  private synchronized @Nullable Entry use(Hash hash) {
    Entry entry = entries.get(hash);
    if (entry != null) {
      entry.usedAtNanos = System.nanoTime();
    }
    return entry;
  }
}
