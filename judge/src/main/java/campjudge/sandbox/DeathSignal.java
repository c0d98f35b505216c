package campjudge.sandbox;

import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.util.List;

/**
 * Has the kernel kill a child when the judge ends, however it ends. Only the judge holds this pipe.
 * When one end closes, the owner of the other gets the signal that announces I/O, here SIGKILL.
 * Unlike a parent-death signal, it needs no second program to be started before the child's own.
 */
final class DeathSignal implements AutoCloseable {
  private static final int F_SETOWN = 8;
  private static final int F_SETSIG = 10;
  private static final int O_ASYNC = 0x2000;

  private final Pipe pipe = Pipe.open();

  /** Either may be the first to close. */
  private final List<Descriptor> ends = List.of(pipe.readEnd(), pipe.writeEnd());

  DeathSignal() throws IOException {
    try {
      set(F_SETSIG, Libc.SIGKILL);
      set(Libc.F_SETFL, O_ASYNC);
    } catch (IOException e) {
      pipe.close();
      throw e;
    }
  }

  /** The kernel notes the process itself, so a later one with the same pid is safe. */
  void aimAt(int pid) throws IOException {
    set(F_SETOWN, pid);
  }

  private void set(int command, int value) throws IOException {
    for (Descriptor end : ends) {
      Libc.check(Libc.fcntl(end.number(), command, value), "fcntl");
    }
  }

  @Override
  public void close() {
    pipe.close();
  }
}
