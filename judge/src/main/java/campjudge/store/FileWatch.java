package campjudge.store;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Notices when files that were read are edited, made or removed. */
public final class FileWatch {
  private final Function<Path, FileStamps> stamp;
  private final Map<Path, FileStamps> seen = new HashMap<>();
  private long edits;

  /**
   * @param stamp {@link FileStamps#ofFile} or {@link FileStamps#ofTree}
   */
  public FileWatch(Function<Path, FileStamps> stamp) {
    this.stamp = stamp;
  }

  /** Call before reading the file. */
  public synchronized void watch(Path path) {
    FileStamps now = stamp.apply(path);
    FileStamps before = seen.put(path, now);
    if (before != null && !before.equals(now)) {
      edits++;
    }
  }

  /** From now on only these. Those that were watched before are not looked at again. */
  public synchronized void watchOnly(Set<Path> paths) {
    seen.keySet().retainAll(paths);
    paths.forEach(path -> seen.computeIfAbsent(path, stamp));
  }

  /** Grows whenever a watched file has changed. */
  public synchronized long edits() {
    Set.copyOf(seen.keySet()).forEach(this::watch);
    return edits;
  }

  /** Since the last look. */
  public synchronized boolean changed() {
    long before = edits;
    return edits() != before;
  }
}
