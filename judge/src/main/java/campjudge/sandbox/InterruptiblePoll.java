package campjudge.sandbox;

import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.spi.AbstractInterruptibleChannel;

/** A {@code poll} that returns at the thread's first interrupt, which stays pending. */
final class InterruptiblePoll extends AbstractInterruptibleChannel {
  private final int wakeUp;

  /**
   * @param wakeUp an eventfd that is among the descriptors of every call
   */
  InterruptiblePoll(int wakeUp) {
    this.wakeUp = wakeUp;
  }

  void await(long[] entries, int timeoutMs) throws IOException {
    begin();
    try {
      if (Libc.poll(entries, entries.length, timeoutMs) < 0 && Libc.errno() != Libc.EINTR) {
        throw Libc.failure("poll", Libc.errno());
      }
    } finally {
      try {
        end(true);
      } catch (ClosedByInterruptException e) {
        // The caller finds the interrupt, and must still serve its child to the end.
      }
    }
  }

  /** The JDK calls this for an interrupt between {@code begin} and {@code end}. */
  @Override
  protected void implCloseChannel() {
    Libc.eventfd_write(wakeUp, 1);
  }
}
