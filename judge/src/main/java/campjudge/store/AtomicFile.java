package campjudge.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Replaces a file so that readers see all of the old content or all of the new. The new is first
 * written to a partial file, which is locked for as long as its writer lives.
 */
public final class AtomicFile {
  private static final String PARTIAL = "\\.[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\\.partial";

  /** Closing any descriptor of a file drops this process's lock, so we never probe our own. */
  private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

  private AtomicFile() {}

  public static void write(Path target, IOConsumer<OutputStream> content) throws IOException {
    while (true) {
      String name = "." + RandomNames.next() + ".partial";
      Path partial = target.resolveSibling(name);
      OWN.add(name);
      try (var file = new FileOutputStream(partial.toFile())) {
        // Another command may have cleared it away before it was locked.
        if (!isLockedByAnother(file.getChannel()) && Files.exists(partial)) {
          try (var out = new BufferedOutputStream(CloseShieldOutputStream.wrap(file))) {
            content.accept(out);
          }
          Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
          return;
        }
      } finally {
        partial.toFile().delete();
        OWN.remove(name);
      }
    }
  }

  private static boolean isLockedByAnother(FileChannel file) {
    try {
      return file.tryLock() == null;
    } catch (IOException noLocksHere) {
      // Then nothing is cleared away here either.
      return false;
    }
  }

  /** Removes the partial files that killed commands left in a folder. */
  public static void clearAbandoned(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".*.partial")) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (name.matches(PARTIAL)
            && !OWN.contains(name)
            && Files.isRegularFile(file, NOFOLLOW_LINKS)) {
          removeIfUnlocked(file);
        }
      }
    } catch (IOException missingOrUnreadable) {
      // There is nothing that we could clear.
    }
  }

  private static void removeIfUnlocked(Path file) {
    try (var channel = FileChannel.open(file, StandardOpenOption.WRITE, NOFOLLOW_LINKS)) {
      if (channel.tryLock() != null) {
        Files.delete(file);
      }
    } catch (IOException | OverlappingFileLockException notOurs) {
      // Another user's, or another command got there first.
    }
  }
}
