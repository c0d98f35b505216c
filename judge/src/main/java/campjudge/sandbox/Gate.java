package campjudge.sandbox;

import campjudge.sandbox.Outcome.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Answers the system calls that the filter holds for the supervisor. It decides from register
 * values alone, since a child can change its memory after we look. A signal can make a call arrive
 * twice, so every answer is safe to repeat.
 */
final class Gate {
  static final int MAX_THREADS = 256;
  private static final int MAX_PROCESSES = 32;

  private static final long RECEIVE = 0xc0502100L;
  private static final long SEND = 0xc0182101L;
  private static final long CONTINUE = 1L << 32;

  private static final long CLONE_THREAD = 0x10000;

  /** Every CLONE_NEW flag, CLONE_PARENT and CLONE_UNTRACED. */
  private static final long CLONE_ESCAPES = 0x7e020000L | 0x8000 | 0x800000;

  /** The calls that always come here. */
  enum Call {
    CLONE,
    FORK,
    VFORK,
    EXECVE,
    EXIT_GROUP,
    SETSID,
    KILL,
    TGKILL;

    String kernelName() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Apart, so that an unconfined run never loads libseccomp. */
  private static final class Numbers {
    static final Map<Integer, Call> CALLS = new HashMap<>();

    static {
      for (Call call : Call.values()) {
        CALLS.put(Libseccomp.seccomp_syscall_resolve_name(call.kernelName()), call);
      }
    }
  }

  private final Spawner spawner;
  private final Meter meter;
  private final ResourceLimits limits;
  private final boolean tree;
  private final Path setpriv;

  private int pid;
  private boolean programRequested;
  private boolean launchFailed;
  private boolean signalledItself;
  private int threadsStarted;
  private @Nullable Refusal refusal;

  Gate(Spawner spawner, Meter meter, ResourceLimits limits, boolean tree, Path setpriv) {
    this.spawner = spawner;
    this.meter = meter;
    this.limits = limits;
    this.tree = tree;
    this.setpriv = setpriv;
  }

  void answerNext() throws IOException {
    long[] request = new long[10];
    if (Libc.ioctl(spawner.listener(), RECEIVE, request) < 0) {
      tolerateCancelled();
      return;
    }
    int error = Libc.EPERM;
    try {
      error = decide(Numbers.CALLS.get((int) request[2]), (int) request[1], request[4]);
    } finally {
      long[] response = {request[0], 0, error == 0 ? CONTINUE : Integer.toUnsignedLong(-error)};
      while (Libc.ioctl(spawner.listener(), SEND, response) < 0 && Libc.errno() == Libc.EINTR) {
        Thread.onSpinWait();
      }
    }
  }

  private static void tolerateCancelled() throws IOException {
    int errno = Libc.errno();
    if (errno != Libc.ENOENT && errno != Libc.EINTR) {
      throw Libc.failure("supervise the sandbox", errno);
    }
  }

  /** Returns 0 to let the call go on, or the error that it gets. */
  private int decide(@Nullable Call call, int caller, long argument) throws IOException {
    if (caller == spawner.threadId()) {
      return 0;
    }
    if (!programRequested) {
      return stillLaunching(call, caller);
    }
    if (call == null) {
      return Libc.EPERM;
    }
    return switch (call) {
      case CLONE ->
          (argument & CLONE_ESCAPES) != 0
              ? Libc.EPERM
              : (argument & CLONE_THREAD) != 0 ? newThread(caller) : newProcess();
      case FORK, VFORK -> newProcess();
      case EXECVE -> replaceProgram(caller);
      case EXIT_GROUP -> exit(caller, (int) argument);
      case KILL, TGKILL -> signal((int) argument);
      case SETSID -> Libc.EPERM;
    };
  }

  /** Until its second execve the child runs only glibc's code and setpriv's. */
  private int stillLaunching(@Nullable Call call, int caller) throws IOException {
    if (call == Call.EXECVE && pid == 0) {
      limits.applyTo(caller);
      pid = caller;
    } else if (call == Call.EXECVE) {
      programRequested = true;
      meter.watch(pid);
    }
    return 0;
  }

  private int newThread(int caller) {
    // Counting live threads costs a read of /proc, which few programs need.
    boolean full =
        ++threadsStarted >= MAX_THREADS && Proc.statusField(caller, "Threads:") >= MAX_THREADS;
    return full ? refuse(Refusal.THREAD, Libc.EAGAIN) : 0;
  }

  private int newProcess() {
    return tree && Proc.group(pid).size() < MAX_PROCESSES ? 0 : refuse(Refusal.PROCESS, Libc.EPERM);
  }

  /** Only the first thread carries the death signal through an execve. */
  private int replaceProgram(int caller) {
    meter.beforeExec();
    return tree || caller == pid ? 0 : refuse(Refusal.PROCESS, Libc.EPERM);
  }

  private int exit(int caller, int status) {
    meter.sampleMemory(caller);
    launchFailed |= status != 0 && caller == pid && Proc.isSame(pid, "exe", setpriv);
    return 0;
  }

  private int signal(int target) {
    if (!isOwn(target)) {
      return refuse(Refusal.SIGNAL, Libc.EPERM);
    }
    signalledItself = true;
    meter.sampleMemory();
    return 0;
  }

  private boolean isOwn(int target) {
    return target == pid || (tree && (target == 0 || (target > 0 && Libc.getpgid(target) == pid)));
  }

  private int refuse(Refusal what, int errno) {
    refusal = what;
    return errno;
  }

  /** Whether the program itself ever ran, as opposed to setpriv alone. */
  boolean programRan() {
    return programRequested && !launchFailed;
  }

  /** A tree may signal its own group without asking. */
  boolean mayHaveSignalledItself() {
    return tree || signalledItself;
  }

  @Nullable Refusal refusal() {
    return refusal;
  }
}
