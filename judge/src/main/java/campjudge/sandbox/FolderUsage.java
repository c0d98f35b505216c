package campjudge.sandbox;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Measures what a child has added to the files and folders that it may write. */
final class FolderUsage {
  private static final int FREE_FILES = 16;
  private static final int BLOCK = 4096;

  private final List<Path> writable;
  private final long bytesAtStart;
  private final long filesAtStart;
  private long files;

  FolderUsage(List<Path> writable) {
    this.writable = writable;
    bytesAtStart = measure();
    filesAtStart = files;
  }

  /** Beyond the first few, even an empty file counts as a block of the disk. */
  long addedBytes() {
    long bytes = measure() - bytesAtStart;
    return bytes + BLOCK * Math.max(0, files - filesAtStart - FREE_FILES);
  }

  private long measure() {
    files = 0;
    long total = 0;
    for (Path path : writable) {
      total += sizeOf(path.toFile());
    }
    return total;
  }

  /** Files come and go while we count, which File tolerates. */
  private long sizeOf(File file) {
    files++;
    File[] children = file.listFiles();
    if (children == null) {
      return file.length();
    }
    long total = 0;
    for (File child : children) {
      total += sizeOf(child);
    }
    return total;
  }
}
