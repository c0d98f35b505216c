package campjudge.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A costly folder of the cache, such as a Java runtime, made once and shared by all commands. It is
 * made in place, because class archives remember the paths that they were made with.
 */
public final class PreparedFolder {
  private static final String READY = "ready";
  private static final int KEPT = 8;
  private static final Duration MAYBE_IN_USE = Duration.ofDays(1);

  /** Fills an empty folder. */
  public interface Maker {
    void fill(Path folder) throws IOException, InterruptedException;
  }

  private final Cache cache;
  private final Hash key;
  private final Maker maker;
  private volatile @Nullable Path folder;
  private volatile String fingerprint = "";

  public PreparedFolder(Cache cache, Hash key, Maker maker) {
    this.cache = cache;
    this.key = key;
    this.maker = maker;
  }

  /** The finished folder, made now if it has to be. */
  public Path get() throws IOException, InterruptedException {
    Path known = folder;
    if (known != null && Files.exists(known.resolve(READY))) {
      return known;
    }
    // File locks keep out other processes, but not our own threads.
    synchronized (PreparedFolder.class) {
      Path parent = cache.folder("prepared").toRealPath();
      Path target =
          parent.resolve(Hash.ofParts(key.hex(), parent.toString()).hex().substring(0, 24));
      if (!open(target)) {
        try (var lock =
            FileChannel.open(
                parent.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
          lock.lock();
          if (!open(target)) {
            removeOld(parent);
            make(target);
          }
        }
      }
      folder = target;
      return target;
    }
  }

  /** Whether every file is as it was. If not, the next {@link #get} makes the folder again. */
  public boolean isIntact() {
    Path known = folder;
    boolean intact = known != null && matches(known, fingerprint);
    if (!intact) {
      folder = null;
    }
    return intact;
  }

  private boolean open(Path target) {
    try {
      fingerprint = Files.readString(target.resolve(READY));
    } catch (IOException missingOrDamaged) {
      return false;
    }
    target.toFile().setLastModified(System.currentTimeMillis());
    return matches(target, fingerprint);
  }

  private static boolean matches(Path target, String expected) {
    try {
      return fingerprintOf(target).equals(expected);
    } catch (IOException | UncheckedIOException beingDeleted) {
      return false;
    }
  }

  /** Names, sizes and times: reading the files themselves would take too long at every start. */
  private static String fingerprintOf(Path target) throws IOException {
    try (Stream<Path> files =
        Files.find(
            target,
            Integer.MAX_VALUE,
            (file, kind) -> !kind.isDirectory() && !file.endsWith(READY))) {
      return Hash.ofParts(
              files
                  .map(Path::toFile)
                  .sorted()
                  .map(file -> file + " " + file.length() + " " + file.lastModified() / 1000)
                  .toArray(String[]::new))
          .hex();
    }
  }

  private void make(Path target) throws IOException, InterruptedException {
    Workspace.delete(target);
    boolean done = false;
    try {
      maker.fill(Files.createDirectory(target));
      fingerprint = fingerprintOf(target);
      AtomicFile.write(target.resolve(READY), out -> out.write(fingerprint.getBytes(UTF_8)));
      done = true;
    } finally {
      if (!done) {
        Workspace.delete(target);
      }
    }
  }

  private static void removeOld(Path parent) throws IOException {
    List<Path> newestFirst;
    try (Stream<Path> folders = Files.list(parent)) {
      newestFirst =
          folders
              .filter(Files::isDirectory)
              .sorted(Comparator.comparingLong(path -> -path.toFile().lastModified()))
              .toList();
    }
    long recent = System.currentTimeMillis() - MAYBE_IN_USE.toMillis();
    for (int i = KEPT; i < newestFirst.size(); i++) {
      if (i >= 2 * KEPT || newestFirst.get(i).toFile().lastModified() < recent) {
        Workspace.delete(newestFirst.get(i));
      }
    }
  }
}
