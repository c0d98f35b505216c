package campjudge.sandbox.kernel;

import java.io.IOException;
import java.util.Arrays;

/** Takes held system calls from a seccomp listener. */
public final class Listener {
  private static final long RECEIVE = 0xc0502100L;
  private static final long SEND = 0xc0182101L;
  private static final long SET_FLAGS = 0x40082104L;
  private static final long SYNC_WAKE_UP = 1;
  private static final long CONTINUE = 1L << 32;

  private Listener() {}

  public static void answerNext(int listener, HeldCalls calls) throws IOException {
    long[] request = new long[10];
    if (Libc.ioctl(listener, RECEIVE, request) < 0) {
      int errno = Libc.errno();
      if (errno != Libc.ENOENT && errno != Libc.EINTR) {
        throw Libc.failure("ioctl", errno);
      }
      return;
    }
    int result = -Libc.EPERM;
    try {
      result = calls.answer((int) request[2], (int) request[1], Arrays.copyOfRange(request, 4, 8));
    } finally {
      long[] response = {
        request[0],
        Math.max(0, result),
        result == HeldCalls.GO_ON ? CONTINUE : Integer.toUnsignedLong(Math.min(0, result))
      };
      while (Libc.ioctl(listener, SEND, response) < 0 && Libc.errno() == Libc.EINTR) {
        Thread.onSpinWait();
      }
    }
  }

  /** From Linux 6.6, this lets a child and its supervisor take turns on one core. */
  public static void wakeOnOneCore(int listener) {
    Libc.ioctl(listener, SET_FLAGS, SYNC_WAKE_UP);
  }
}
