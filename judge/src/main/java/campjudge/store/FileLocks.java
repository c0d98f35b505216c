package campjudge.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;

/** Locks that keep a second command away from a file or its folder. */
public final class FileLocks {
  private FileLocks() {}

  /** Locks the file until it is closed. False if any process holds the lock, this one included. */
  public static boolean tryLock(FileChannel file) throws IOException {
    try {
      return file.tryLock() != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    }
  }
}
