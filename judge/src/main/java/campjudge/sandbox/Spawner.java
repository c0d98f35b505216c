package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.sandbox.kernel.Landlock;
import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The thread that restricts itself and then starts children, one at a time, which inherit the
 * restrictions. It outlives each child, because its death is what kills a tree when the judge is
 * killed.
 *
 * <p>Once restricted it cannot load a class or log, so everything is prepared beforehand.
 */
final class Spawner implements Runnable, AutoCloseable {
  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final int CAPABILITY_VERSION_3 = 0x20080522;
  private static final int P_PID = 1;
  private static final int WEXITED_WNOWAIT = 4 | 0x01000000;
  private static final String INSTALL_FILTER = "seccomp";

  /** Its rules hold files that may have been deleted, so it does not wait for long. */
  private static final long IDLE_MS = 1000;

  private final @Nullable Confinement confinement;
  private final Descriptor wakeUp;
  private final DeathSignal deathSignal;
  private final Thread thread = new Thread(null, this, "sandbox-spawner", 1 << 19);

  private @Nullable SpawnRequest next;
  private boolean idle;
  private boolean closed;

  private volatile int threadId;
  private volatile int listener = -1;
  private volatile int pid;
  private volatile boolean finished;
  private @Nullable String failedStep;
  private int failedErrno;

  /** Takes over the confinement, which is null for children that have none. */
  Spawner(@Nullable Confinement confinement) throws IOException {
    this.confinement = confinement;
    wakeUp = new Descriptor(Libc.eventfd(0, Libc.O_CLOEXEC | Libc.O_NONBLOCK));
    try {
      Libc.check(wakeUp.number(), "eventfd");
      deathSignal = new DeathSignal();
    } catch (IOException e) {
      wakeUp.close();
      if (confinement != null) {
        confinement.close();
      }
      throw e;
    }
    thread.setDaemon(true);
  }

  /** The caller must then answer the listener until {@link #finished}. */
  synchronized void start(SpawnRequest request) {
    pid = 0;
    finished = false;
    next = request;
    if (threadId == 0) {
      thread.start();
    }
    notifyAll();
  }

  @Override
  public void run() {
    try {
      threadId = Libc.gettid();
      if (confinement == null || restrictSelf(confinement)) {
        for (SpawnRequest request = awaitRequest(); request != null; request = awaitRequest()) {
          spawnAndWait(request);
          finished = true;
          Libc.eventfd_write(wakeUp.number(), 1);
        }
      }
    } finally {
      end();
    }
  }

  private synchronized @Nullable SpawnRequest awaitRequest() {
    while (next == null && !closed) {
      try {
        wait(IDLE_MS);
        closed |= idle;
      } catch (InterruptedException e) {
        closed = true;
      }
    }
    SpawnRequest request = next;
    next = null;
    return request;
  }

  private synchronized void end() {
    closed = true;
    finished = true;
    if (idle) {
      closeDescriptors();
    } else {
      Libc.eventfd_write(wakeUp.number(), 1);
    }
  }

  /** Lets it end by itself, unless it is soon claimed. */
  synchronized void rest() {
    idle = true;
    if (closed) {
      closeDescriptors();
    }
  }

  /** Whether it is still there to start another child. */
  synchronized boolean claim() {
    idle = closed;
    return !closed;
  }

  private boolean restrictSelf(Confinement to) {
    long[] program = to.filter().program();
    int ruleset = to.ruleset().number();
    if (failed(Libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl")
        || failed(Libc.capset(new int[] {CAPABILITY_VERSION_3, 0}, new int[6]), "capset")
        || failed(
            Libc.syscall(Landlock.RESTRICT_SELF, ruleset, 0, 0, 0), "landlock_restrict_self")) {
      return false;
    }
    listener = to.filter().install(program);
    return !failed(listener, INSTALL_FILTER)
        && !failed(Libc.eventfd_write(wakeUp.number(), 1), "eventfd_write");
  }

  private void spawnAndWait(SpawnRequest request) {
    int[] child = new int[1];
    failedErrno = request.spawn(child);
    if (failedErrno != 0) {
      return;
    }
    pid = child[0];
    // The supervisor reaps it, so until then its pid cannot pass to another process.
    while (Libc.waitid(P_PID, child[0], new long[16], WEXITED_WNOWAIT) < 0
        && Libc.errno() == Libc.EINTR) {
      Thread.onSpinWait();
    }
  }

  private boolean failed(long result, String step) {
    if (result < 0) {
      failedErrno = Libc.errno();
      failedStep = step;
    }
    return result < 0;
  }

  /** Readable whenever the listener appears or a child has finished. */
  Descriptor wakeUp() {
    return wakeUp;
  }

  DeathSignal deathSignal() {
    return deathSignal;
  }

  boolean confined() {
    return confinement != null;
  }

  /** What its children may read. */
  List<Path> readable() {
    return confinement == null ? List.of() : confinement.readable();
  }

  /** See {@link Confinement#grants}. */
  @Nullable String grants() {
    return confinement == null ? null : confinement.grants();
  }

  int threadId() {
    return threadId;
  }

  /** -1 until the filter is installed. */
  int listener() {
    return listener;
  }

  /** 0 until the child has started. */
  int pid() {
    return pid;
  }

  boolean finished() {
    return finished;
  }

  /** Why no child was started. Call only once it has finished. */
  IOException failure(String program) {
    if (INSTALL_FILTER.equals(failedStep) && failedErrno == Libc.EBUSY) {
      return new JudgeException(SandboxMessage.LISTENER_TAKEN.with());
    }
    return failedStep != null
        ? Libc.failure(failedStep, failedErrno)
        : new JudgeException(SandboxMessage.NOT_STARTED.with(program, Libc.strerror(failedErrno)));
  }

  private synchronized void closeListener() {
    if (listener >= 0) {
      Libc.close(listener);
      listener = -1;
    }
  }

  private void closeDescriptors() {
    closeListener();
    wakeUp.close();
    deathSignal.close();
    if (confinement != null) {
      confinement.close();
    }
  }

  @Override
  public void close() {
    synchronized (this) {
      // The thread's last calls must not wait for an answer.
      closeListener();
      closed = true;
      notifyAll();
    }
    if (Supervisor.joinFully(thread)) {
      Thread.currentThread().interrupt();
    }
    closeDescriptors();
  }
}
