package campjudge.store;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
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
    @Nullable Object view;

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

  /** A way to read a file, such as with its line ends cleaned. */
  public interface Reading {
    /** Differs from that of any other way, and changes when the way does. */
    String name();

    InputStream open(Path file) throws IOException;

    /** True only if reading a file of this content changes nothing. */
    boolean keeps(byte[] content);
  }

  private static final Reading AS_IT_IS =
      new Reading() {
        @Override
        public String name() {
          return "as it is";
        }

        @Override
        public InputStream open(Path file) throws IOException {
          return Files.newInputStream(file);
        }

        @Override
        public boolean keeps(byte[] content) {
          return true;
        }
      };

  /** Content below this size is hashed in memory, and not written if it is there already. */
  private static final int SMALL_BYTES = 1 << 13;

  private static final int LARGE_BYTES = 1 << 20;
  private static final ThreadLocal<ByteBuffer> BLOCK =
      ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(1 << 18));

  private final Workspace workspace;
  private final @Nullable Cache cache;

  /** The least recently used first. */
  private final Map<Hash, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  /** The oldest first. */
  private final Set<Scope> scopes = new LinkedHashSet<>();

  public Blobs(Workspace workspace) {
    this(workspace, null);
  }

  /**
   * @param cache remembers the hashes of large files
   */
  public Blobs(Workspace workspace, @Nullable Cache cache) {
    this.workspace = workspace;
    this.cache = cache;
  }

  public Workspace workspace() {
    return workspace;
  }

  public Hash add(byte[] content) throws IOException {
    Hash hash = Hash.of(content);
    if (contains(hash)) {
      return hash;
    }
    Path file = workspace.newPath();
    try (var out = new FileOutputStream(file.toFile())) {
      out.write(content);
    }
    return register(hash, file);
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

  /** Copies a file. */
  public Hash addFile(Path file) throws IOException {
    return addFile(file, AS_IT_IS);
  }

  /** Copies what a way of reading makes of a file. */
  public Hash addFile(Path file, Reading reading) throws IOException {
    var attributes = Files.readAttributes(file, BasicFileAttributes.class);
    long size = attributes.size();
    if (size < SMALL_BYTES && attributes.isRegularFile()) {
      byte[] content = Files.readAllBytes(file);
      if (reading.keeps(content)) {
        return add(content);
      }
    }
    if (size < LARGE_BYTES
        || cache == null
        || !file.getFileSystem().equals(FileSystems.getDefault())) {
      return add(reading.open(file));
    }
    Hash key = KnownFile.keyOf(file, reading.name());
    KnownFile known = KnownFile.recall(cache, key);
    // Where reading changed nothing, a plain copy has the known checksum.
    if (known != null
        && addIfAsKnown(
            known.size() == size ? FileChannel.open(file) : Channels.newChannel(reading.open(file)),
            known)) {
      return known.hash();
    }
    var checksum = new CRC32C();
    Hash hash = add(new CheckedInputStream(reading.open(file), checksum));
    new KnownFile(Files.size(path(hash)), checksum.getValue(), hash).remember(cache, key);
    return hash;
  }

  private boolean addIfAsKnown(ReadableByteChannel content, KnownFile known) throws IOException {
    Path file = workspace.newPath();
    boolean same = false;
    try (content;
        var out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      var checksum = new CRC32C();
      ByteBuffer block = BLOCK.get();
      while (content.read(block.clear()) >= 0) {
        checksum.update(block.flip());
        for (block.rewind(); block.hasRemaining(); ) {
          out.write(block);
        }
      }
      same = out.size() == known.size() && checksum.getValue() == known.checksum();
    } finally {
      if (!same) {
        Files.deleteIfExists(file);
      }
    }
    if (same) {
      register(known.hash(), file);
    }
    return same;
  }

  /** An object that is made once for a file and lasts as long, to hold what is learnt of it. */
  public synchronized <T> T view(Hash hash, Class<T> type, Function<Path, T> maker) {
    Entry entry = require(hash);
    if (!type.isInstance(entry.view)) {
      entry.view = maker.apply(entry.file);
    }
    return type.cast(Objects.requireNonNull(entry.view));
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
