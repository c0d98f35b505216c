package campjudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.JudgeException;
import campjudge.sandbox.kernel.Landlock;
import campjudge.sandbox.kernel.Libc;
import com.sun.jna.StringArray;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The thread that restricts itself and then starts the child, which inherits the restrictions. It
 * lives as long as the child, because its death is what kills a tree when the judge is killed.
 *
 * <p>Once restricted it cannot load a class or log, so everything is prepared beforehand.
 */
final class Spawner implements Runnable, AutoCloseable {
  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final int CAPABILITY_VERSION_3 = 0x20080522;
  private static final short SETSIGDEF_SETSIGMASK_SETSID = 0x04 | 0x08 | 0x80;
  private static final int P_PID = 1;
  private static final int WEXITED_WNOWAIT = 4 | 0x01000000;
  private static final String INSTALL_FILTER = "seccomp";

  private final @Nullable Confinement confinement;
  private final Descriptor wakeUp;
  private final DeathSignal deathSignal = new DeathSignal();
  private final byte[] path;
  private final StringArray argv;
  private final StringArray envp;
  private final long[] actions = new long[16];
  private final long[] attributes = new long[64];

  private volatile int threadId;
  private volatile int listener = -1;
  private volatile int pid;
  private volatile boolean finished;
  private @Nullable String failedStep;
  private int failedErrno;

  /**
   * @param streams the descriptors that become the child's 0, 1 and 2
   */
  Spawner(
      List<String> arguments,
      List<String> environment,
      Path directory,
      int[] streams,
      @Nullable Confinement confinement)
      throws IOException {
    this.confinement = confinement;
    wakeUp =
        new Descriptor(Libc.check(Libc.eventfd(0, Libc.O_CLOEXEC | Libc.O_NONBLOCK), "eventfd"));
    path = (arguments.get(0) + '\0').getBytes(UTF_8);
    argv = new StringArray(arguments.toArray(String[]::new), "UTF-8");
    envp = new StringArray(environment.toArray(String[]::new), "UTF-8");

    int error = Libc.posix_spawn_file_actions_init(actions);
    for (int target = 0; target < streams.length; target++) {
      error |= Libc.posix_spawn_file_actions_adddup2(actions, streams[target], target);
    }
    error |= Libc.posix_spawn_file_actions_addchdir_np(actions, directory.toString());
    error |= Libc.posix_spawn_file_actions_addclosefrom_np(actions, streams.length);
    long[] allSignals = new long[16];
    Arrays.fill(allSignals, -1);
    error |= Libc.posix_spawnattr_init(attributes);
    error |= Libc.posix_spawnattr_setflags(attributes, SETSIGDEF_SETSIGMASK_SETSID);
    error |= Libc.posix_spawnattr_setsigmask(attributes, new long[16]);
    error |= Libc.posix_spawnattr_setsigdefault(attributes, allSignals);
    if (error != 0) {
      wakeUp.close();
      throw Libc.failure("posix_spawn", error);
    }
  }

  @Override
  public void run() {
    try {
      threadId = Libc.gettid();
      if (confinement == null || restrictSelf(confinement)) {
        spawnAndWait();
      }
    } finally {
      finished = true;
      Libc.eventfd_write(wakeUp.number(), 1);
    }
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

  private void spawnAndWait() {
    int[] child = new int[1];
    failedErrno = Libc.posix_spawn(child, path, actions, attributes, argv, envp);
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

  /** Readable whenever the listener appears or this thread finishes. */
  Descriptor wakeUp() {
    return wakeUp;
  }

  DeathSignal deathSignal() {
    return deathSignal;
  }

  boolean confined() {
    return confinement != null;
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

  /** Why no child was started. Call only once the thread has finished. */
  IOException failure(String program) {
    if (INSTALL_FILTER.equals(failedStep) && failedErrno == Libc.EBUSY) {
      return new JudgeException(SandboxMessage.LISTENER_TAKEN.with());
    }
    return failedStep != null
        ? Libc.failure(failedStep, failedErrno)
        : new JudgeException(SandboxMessage.NOT_STARTED.with(program, Libc.strerror(failedErrno)));
  }

  /** Call only once the thread has finished. */
  void closeListener() {
    if (listener >= 0) {
      Libc.close(listener);
      listener = -1;
    }
  }

  @Override
  public void close() {
    Libc.posix_spawn_file_actions_destroy(actions);
    wakeUp.close();
    deathSignal.close();
    closeListener();
    argv.close();
    envp.close();
  }
}
