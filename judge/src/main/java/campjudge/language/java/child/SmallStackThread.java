package campjudge.language.java.child;

import org.jspecify.annotations.Nullable;

/**
 * What a repeated program gets in place of {@link Thread}. Library code that earlier runs had
 * compiled needs less stack than in a fresh JVM, so it gets only a part of what it asks for.
 */
public class SmallStackThread extends Thread {
  /** A fresh JVM's stacks are this many times as large. */
  public static final int DIVISOR = 16;

  /** A part of less would be rounded up to the JVM's smallest stack. */
  private static final long LEAST_BYTES = 1 << 20;

  /** A machine may refuse a larger stack, and still grant a part of it. */
  private static final long MOST_BYTES = 1 << 30;

  public SmallStackThread() {}

  public SmallStackThread(Runnable task) {
    super(task);
  }

  public SmallStackThread(String name) {
    super(name);
  }

  public SmallStackThread(Runnable task, String name) {
    super(task, name);
  }

  public SmallStackThread(@Nullable ThreadGroup group, Runnable task) {
    super(group, task);
  }

  public SmallStackThread(@Nullable ThreadGroup group, Runnable task, String name) {
    super(group, task, name);
  }

  public SmallStackThread(@Nullable ThreadGroup group, Runnable task, String name, long bytes) {
    super(group, task, name, bytes / DIVISOR);
    if ((bytes > 0 && bytes < LEAST_BYTES) || bytes > MOST_BYTES) {
      StandIns.end(StandIns.CRASHED);
    }
  }
}
