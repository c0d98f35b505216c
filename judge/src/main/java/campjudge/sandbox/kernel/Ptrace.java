package campjudge.sandbox.kernel;

import com.sun.jna.Memory;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.Arrays;

/**
 * Takes held system calls from traced threads. The kernel ties them to the thread that seized the
 * first, and kills them all when that thread ends, so one thread makes every call here.
 */
public final class Ptrace implements AutoCloseable {
  /** What happened to a traced thread. */
  public enum Kind {
    /** It has ended, and is not yet reaped. */
    ENDED,
    /** Its filter holds a call. */
    CALL,
    /** It has a new program, which has not run yet. */
    EXECUTED,
    OTHER
  }

  /**
   * A stop or the end of a thread.
   *
   * @param status for a stop, its event above its signal
   */
  public record Event(int thread, Kind kind, int status) {}

  private static final int POKE_USER = 6;
  private static final int CONTINUE = 7;
  private static final int SET_REGISTERS = 0x4205;
  private static final int SEIZE = 0x4206;
  private static final int LISTEN = 0x4208;
  private static final int GET_SYSCALL_INFO = 0x420e;

  /** TRACEFORK, TRACEVFORK, TRACECLONE, TRACEEXEC, TRACESECCOMP and EXITKILL. */
  private static final long OPTIONS = 0x2 | 0x4 | 0x8 | 0x10 | 0x80 | 0x100000;

  private static final int EVENT_EXEC = 4;
  private static final int EVENT_SECCOMP = 7;
  private static final int EVENT_STOP = 128;
  private static final int SIGTRAP = 5;
  private static final int CLD_TRAPPED = 4;
  private static final int P_ALL = 0;
  private static final int WALL = 0x40000000;
  private static final int WNOTHREAD = 0x20000000;

  private static final long X86_RAX = 10 * Long.BYTES;
  private static final long X86_ORIG_RAX = 15 * Long.BYTES;
  private static final long ARM_GENERAL = 1;
  private static final long ARM_SYSTEM_CALL = 0x404;

  private final Memory register = new Memory(Long.BYTES);

  /** Follows the process, and all that it starts. Returns whether the kernel allows that. */
  public boolean seize(int pid) {
    return Libc.ptrace(SEIZE, pid, 0, OPTIONS) == 0;
  }

  /** Waits for an event, which is given again until it is passed to {@link #resume}. */
  public Event await() throws IOException {
    long[] info = new long[16];
    while (Libc.waitid(P_ALL, 0, info, Libc.WEXITED_WNOWAIT | WALL | WNOTHREAD) < 0) {
      if (Libc.errno() != Libc.EINTR) {
        throw Libc.failure("waitid", Libc.errno());
      }
    }
    int status = (int) info[3];
    Kind kind =
        (int) info[1] != CLD_TRAPPED
            ? Kind.ENDED
            : switch (status >> 8) {
              case EVENT_SECCOMP -> Kind.CALL;
              case EVENT_EXEC -> Kind.EXECUTED;
              default -> Kind.OTHER;
            };
    return new Event((int) info[2], kind, status);
  }

  /** Lets the thread go on as if it were not traced, but for the answer to a held call. */
  public void resume(Event event, HeldCalls calls) throws IOException {
    int thread = event.thread();
    if (event.kind() == Kind.ENDED) {
      reap(thread);
      return;
    }
    if (event.kind() == Kind.CALL) {
      answer(thread, calls);
    }
    int signal = event.status() & 0xff;
    int cause = event.status() >> 8;
    boolean stoppedBySignal = cause == EVENT_STOP && signal != SIGTRAP;
    isAlive(Libc.ptrace(stoppedBySignal ? LISTEN : CONTINUE, thread, 0, cause == 0 ? signal : 0));
  }

  /** For a thread that has ended or was killed. */
  public static void reap(int thread) {
    int[] status = new int[1];
    while (Libc.wait4(thread, status, WALL, new long[18]) < 0
        ? Libc.errno() == Libc.EINTR
        : (status[0] & 0xff) == 0x7f) {
      Thread.onSpinWait();
    }
  }

  private void answer(int thread, HeldCalls calls) throws IOException {
    long[] info = new long[11];
    if (!isAlive(Libc.ptrace(GET_SYSCALL_INFO, thread, (long) info.length * Long.BYTES, info))) {
      return;
    }
    int result = calls.answer((int) info[3], thread, Arrays.copyOfRange(info, 4, 8));
    if (result == HeldCalls.GO_ON) {
      return;
    }
    // The kernel skips a call whose number is -1, and leaves the result's register as we set it.
    if (Platform.isIntel()) {
      isAlive(Libc.ptrace(POKE_USER, thread, X86_ORIG_RAX, -1));
      isAlive(Libc.ptrace(POKE_USER, thread, X86_RAX, result));
    } else {
      setFirst(thread, ARM_SYSTEM_CALL, -1, Integer.BYTES);
      setFirst(thread, ARM_GENERAL, result, Long.BYTES);
    }
  }

  private void setFirst(int thread, long registers, long value, int bytes) throws IOException {
    register.setLong(0, value);
    long[] vector = {Pointer.nativeValue(register), bytes};
    isAlive(Libc.ptrace(SET_REGISTERS, thread, registers, vector));
  }

  /** A thread may be killed at any moment, and then never makes its call. */
  private static boolean isAlive(long result) throws IOException {
    if (result < 0 && Libc.errno() != Libc.ESRCH) {
      throw Libc.failure("ptrace", Libc.errno());
    }
    return result >= 0;
  }

  @Override
  public void close() {
    register.close();
  }
}
