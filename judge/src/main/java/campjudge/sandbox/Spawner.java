package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.sandbox.kernel.HeldCalls;
import campjudge.sandbox.kernel.Landlock;
import campjudge.sandbox.kernel.Libc;
import campjudge.sandbox.kernel.Listener;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The thread that restricts itself and then starts children, one at a time, which inherit the
 * restrictions. It outlives each child, because its death is what kills a tree when the judge is
 * killed.
 *
 * <p>Once restricted it cannot load a class or log, so everything is prepared beforehand.
 */
final class Spawner implements Starter, Runnable {
  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final int CAPABILITY_VERSION_3 = 0x20080522;
  private static final int P_PID = 1;
  private static final String INSTALL_FILTER = "seccomp";

  /** Its rules hold files that may have been deleted, so it does not wait for long. */
  private static final long IDLE_MS = 1000;

  private final @Nullable Confinement confinement;
  private final Descriptor wakeUp;
  private final DeathSignal deathSignal;
  private final Thread thread = new Thread(null, this, "sandbox-spawner", 1 << 19);

  private @Nullable SpawnRequest next;
  private @Nullable SyscallHandler syscalls;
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
    Descriptor event = null;
    try {
      event = Descriptor.event();
      wakeUp = event;
      deathSignal = new DeathSignal();
    } catch (IOException e) {
      if (event != null) {
        event.close();
      }
      if (confinement != null) {
        confinement.close();
      }
      throw e;
    }
    thread.setDaemon(true);
  }

  @Override
  public SpawnRequest request(
      List<String> arguments, List<String> environment, Path directory, int[] streams)
      throws IOException {
    return new SpawnRequest(arguments, environment, directory, streams);
  }

  @Override
  public synchronized void start(SpawnRequest request, SyscallHandler handler) {
    syscalls = handler;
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
    while (Libc.waitid(P_PID, child[0], new long[16], Libc.WEXITED_WNOWAIT) < 0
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

  @Override
  public void answerNext() throws IOException {
    SyscallHandler handler = Objects.requireNonNull(syscalls);
    Listener.answerNext(
        listener,
        (number, caller, arguments) ->
            caller == threadId ? HeldCalls.GO_ON : handler.answer(number, caller, arguments));
  }

  @Override
  public void launching(int child, boolean tree) throws IOException {
    if (!tree) {
      deathSignal.aimAt(child);
    }
    Listener.wakeOnOneCore(listener);
  }

  @Override
  public Descriptor wakeUp() {
    return wakeUp;
  }

  @Override
  public boolean confined() {
    return confinement != null;
  }

  @Override
  public List<Path> readable() {
    return confinement == null ? List.of() : confinement.readable();
  }

  /** See {@link Confinement#grants}. */
  @Nullable String grants() {
    return confinement == null ? null : confinement.grants();
  }

  @Override
  public int listener() {
    return listener;
  }

  @Override
  public int pid() {
    return pid;
  }

  @Override
  public boolean finished() {
    return finished;
  }

  @Override
  public void check(String program, String errors) throws IOException {
    if (pid != 0) {
      return;
    }
    if (INSTALL_FILTER.equals(failedStep) && failedErrno == Libc.EBUSY) {
      throw new JudgeException(SandboxMessage.LISTENER_TAKEN.with());
    }
    throw failedStep != null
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
