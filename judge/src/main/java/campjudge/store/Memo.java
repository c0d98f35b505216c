package campjudge.store;

import java.io.IOException;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * A value that is made at most once. If making it fails or is interrupted, the next caller tries.
 */
public final class Memo<T> {
  /** Makes the value. */
  public interface Maker<T> {
    T make() throws IOException, InterruptedException;
  }

  private final ReentrantLock lock = new ReentrantLock();
  private volatile @Nullable T value;

  public T get(Maker<T> maker) throws IOException, InterruptedException {
    lock.lockInterruptibly();
    try {
      T known = value;
      if (known == null) {
        known = maker.make();
        value = known;
      }
      return known;
    } finally {
      lock.unlock();
    }
  }
}
