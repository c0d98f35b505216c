package campjudge.author.generate;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Lets one command at a time change a folder, and leaves no file behind. */
final class FolderLock {
  static final String FILE = ".generated.lock";

  private FolderLock() {}

  /** Synchronized, because a file lock keeps out only other processes. */
  static synchronized <T> T holding(Path folder, IOSupplier<T> work) throws IOException {
    Path file = folder.resolve(FILE);
    while (true) {
      Object opened = identity(file);
      try (FileChannel channel =
          FileChannel.open(
              file,
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE,
              LinkOption.NOFOLLOW_LINKS)) {
        channel.lock();
        // The holder deletes the file as it leaves, and a lock on a deleted file keeps nobody out.
        if (opened != null && opened.equals(identity(file))) {
          try {
            return work.get();
          } finally {
            Files.deleteIfExists(file);
          }
        }
      }
    }
  }

  private static @Nullable Object identity(Path file) throws IOException {
    try {
      return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    } catch (NoSuchFileException deleted) {
      return null;
    }
  }
}
