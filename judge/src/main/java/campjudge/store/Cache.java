package campjudge.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Entries that outlive a command and can all be made again. Commands may share it or delete it at
 * any time, so an entry that cannot be read or written is only a miss.
 */
public final class Cache {
  public static final long DEFAULT_MAX_BYTES = 1L << 30;
  private static final int SHARDS = 16;
  private static final String ENTRIES = "entries";
  private static final long BLOCK = 4096;

  private final Path root;
  private final long maxBytesPerShard;
  private @Nullable String salt;
  private final AtomicLong[] addedSinceTrim = new AtomicLong[SHARDS];

  public Cache(Path root, long maxBytes) {
    this.root = root.toAbsolutePath();
    maxBytesPerShard = maxBytes / SHARDS;
    // A random start spreads the trimming over short commands that each add little.
    var random = new SplittableRandom();
    Arrays.setAll(addedSinceTrim, shard -> new AtomicLong(random.nextLong(trimInterval())));
  }

  /** {@code $XDG_CACHE_HOME/campjudge}. */
  public static Path defaultRoot() {
    return userFolder("XDG_CACHE_HOME", ".cache");
  }

  /** The judge's folder in one of the XDG base folders. */
  public static Path userFolder(String variable, String inHome) {
    String base = System.getenv(variable);
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    return (base != null && base.startsWith("/") ? Path.of(base) : Path.of(home, inHome))
        .resolve("campjudge");
  }

  /** Makes a folder of the cache that only its owner can enter. */
  public Path folder(String name) throws IOException {
    Path folder = root.resolve(name);
    // Older JDKs refuse to "create" a folder that is a link.
    return Files.isDirectory(folder)
        ? folder
        : Files.createDirectories(
            folder,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  public boolean isWritable() {
    try {
      return Files.isWritable(folder("prepared"));
    } catch (IOException e) {
      return false;
    }
  }

  public byte @Nullable [] get(Hash key) {
    try {
      Path file = fileOf(key);
      byte[] entry = Files.readAllBytes(file);
      int length = entry.length - Integer.BYTES;
      // It may be half written, now or since a power cut.
      if (length < 0 || checksum(key, entry, length) != ByteBuffer.wrap(entry).getInt(length)) {
        return null;
      }
      Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
      return Arrays.copyOf(entry, length);
    } catch (IOException miss) {
      return null;
    }
  }

  public void put(Hash key, byte[] content) {
    if (!canHold(content.length)) {
      return;
    }
    try {
      String name = nameOf(key);
      Path shard = folder(shardOf(name));
      byte[] entry = Arrays.copyOf(content, content.length + Integer.BYTES);
      ByteBuffer.wrap(entry).putInt(content.length, checksum(key, content, content.length));
      // In place, since ext4 goes to the disk for a file that is emptied or renamed over.
      try (var file = new RandomAccessFile(shard.resolve(name).toFile(), "rw")) {
        file.write(entry);
        if (file.length() > entry.length) {
          file.setLength(entry.length);
        }
      }
      AtomicLong added = addedSinceTrim[HexFormat.fromHexDigit(name.charAt(0))];
      if (added.addAndGet(content.length + BLOCK) >= trimInterval()) {
        added.set(0);
        trim(shard);
      }
    } catch (IOException unwritable) {
      // The work is done again next time.
    }
  }

  public void remove(Hash key) {
    try {
      Files.deleteIfExists(fileOf(key));
    } catch (IOException unwritable) {
      // As for put.
    }
  }

  public boolean canHold(long bytes) {
    return bytes <= maxBytesPerShard / 2;
  }

  /** Removes the entries that were used longest ago. */
  private void trim(Path shard) throws IOException {
    record Entry(Path file, long usedAt, long bytes) {}
    List<Entry> entries;
    try (Stream<Path> files = Files.list(shard)) {
      entries =
          files
              .map(
                  file ->
                      new Entry(file, file.toFile().lastModified(), file.toFile().length() + BLOCK))
              .sorted(Comparator.comparingLong(Entry::usedAt).reversed())
              .toList();
    }
    long kept = 0;
    for (Entry entry : entries) {
      kept += entry.bytes();
      if (kept > maxBytesPerShard - trimInterval()) {
        Files.deleteIfExists(entry.file());
      }
    }
  }

  private long trimInterval() {
    return Math.max(1, maxBytesPerShard / 8);
  }

  private Path fileOf(Hash key) throws IOException {
    String name = nameOf(key);
    return root.resolve(shardOf(name)).resolve(name);
  }

  private static String shardOf(String name) {
    return ENTRIES + "/" + name.charAt(0);
  }

  /** A program can ask whether a file exists, so it must not be able to work out a name. */
  private String nameOf(Hash key) throws IOException {
    return Hash.ofParts(salt(), key.hex()).hex();
  }

  private synchronized String salt() throws IOException {
    if (salt == null) {
      Path file = folder("").resolve("salt");
      if (file.toFile().length() == 0) {
        // Entries from before the salt have names that can be worked out.
        Workspace.delete(root.resolve(ENTRIES));
        AtomicFile.write(file, out -> out.write(RandomNames.next().getBytes(UTF_8)));
      }
      salt = new String(Files.readAllBytes(file), UTF_8);
    }
    return salt;
  }

  /** Covers the key too, so that a file of four zeros is not a valid empty entry. */
  private static int checksum(Hash key, byte[] bytes, int length) {
    var crc = new CRC32C();
    crc.update(key.hex().getBytes(UTF_8));
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
