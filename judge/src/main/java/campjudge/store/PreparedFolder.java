package campjudge.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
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
  private volatile List<Path> contents = List.of();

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

  /** Whether every file is still there. If not, the next {@link #get} makes the folder again. */
  public boolean isIntact() {
    boolean intact = contents.stream().allMatch(Files::exists);
    if (!intact) {
      folder = null;
    }
    return intact;
  }

  private boolean open(Path target) throws IOException {
    Path ready = target.resolve(READY);
    if (!Files.exists(ready)) {
      return false;
    }
    contents = Files.readAllLines(ready).stream().map(target::resolve).toList();
    target.toFile().setLastModified(System.currentTimeMillis());
    return !contents.isEmpty() && isIntact();
  }

  private void make(Path target) throws IOException, InterruptedException {
    Workspace.delete(target);
    boolean done = false;
    try {
      maker.fill(Files.createDirectory(target));
      try (Stream<Path> files = Files.walk(target)) {
        contents = files.toList();
      }
      String list =
          contents.stream()
              .map(file -> target.relativize(file) + "\n")
              .collect(Collectors.joining());
      AtomicFile.write(target.resolve(READY), out -> out.write(list.getBytes(UTF_8)));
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
