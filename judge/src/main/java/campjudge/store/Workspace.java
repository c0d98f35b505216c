package campjudge.store;

import campjudge.message.JudgeException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The private temporary folder of one running command. All that a run depends on lives here rather
 * than in the cache, so deleting the cache cannot change a verdict.
 */
public final class Workspace implements AutoCloseable {
  private static final String PREFIX = "campjudge-";
  private static final String LOCK = "lock";
  private static final String EMPTY = "empty";

  /**
   * Closing any descriptor of a file drops this process's lock on it, so we never probe our own.
   */
  private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

  private final Path root;
  private final FileChannel lock;

  private Workspace(Path root, FileChannel lock) {
    this.root = root;
    this.lock = lock;
  }

  /** Makes a workspace, and removes those that killed commands left in the same folder. */
  public static Workspace createIn(Path parent) throws IOException {
    Path root = Files.createTempDirectory(parent.toRealPath(), PREFIX);
    OWN.add(root);
    // Locked before it gets its name, so that no other command ever finds it unlocked.
    Path unnamed = root.resolve(LOCK + ".new");
    var lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    lock.lock();
    Files.move(unnamed, root.resolve(LOCK));
    Files.createDirectory(root.resolve(EMPTY));
    try (DirectoryStream<Path> siblings =
        Files.newDirectoryStream(root.getParent(), PREFIX + "*")) {
      for (Path sibling : siblings) {
        if (!OWN.contains(sibling)) {
          removeIfAbandoned(sibling, root);
        }
      }
    }
    return new Workspace(root, lock);
  }

  private static void removeIfAbandoned(Path other, Path own) {
    try (var channel =
        FileChannel.open(
            other.resolve(LOCK), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
      boolean sameUser =
          Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(own));
      if (sameUser && !Files.isSymbolicLink(other) && channel.tryLock() != null) {
        delete(other);
      }
    } catch (IOException | OverlappingFileLockException notOurs) {
      // Another user's, or another command got there first.
    }
  }

  public Path root() {
    return root;
  }

  /**
   * A fresh name. A sandboxed program can ask whether any path exists, so names must not be
   * guessable.
   */
  public Path newPath() {
    return root.resolve(RandomNames.next());
  }

  /** A folder that nobody may write to. */
  public Path emptyFolder() {
    return root.resolve(EMPTY);
  }

  public Path newFolder() throws IOException {
    return Files.createDirectory(newPath());
  }

  /** Resolves a name that must stay in the folder, and makes the folders above it. */
  public static Path placeIn(Path folder, String name) throws IOException {
    Path target = folder.resolve(name).normalize();
    if (!target.startsWith(folder)) {
      throw new JudgeException(StoreMessage.LEAVES_FOLDER.with(name));
    }
    if (name.contains("/")) {
      Files.createDirectories(target.getParent());
    }
    return target;
  }

  /** Deletes a file or a folder, if it exists, without following links. */
  public static void delete(Path path) throws IOException {
    try {
      Files.deleteIfExists(path);
    } catch (DirectoryNotEmptyException e) {
      // A child may have made a folder that lacks these permissions.
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
      try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
        for (Path child : children) {
          delete(child);
        }
      }
      Files.deleteIfExists(path);
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      delete(root);
    } finally {
      OWN.remove(root);
    }
  }
}
