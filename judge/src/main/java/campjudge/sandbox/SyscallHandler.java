package campjudge.sandbox;

import campjudge.sandbox.Outcome.Refusal;
import campjudge.sandbox.kernel.ChildMemory;
import campjudge.sandbox.kernel.HeldCalls;
import campjudge.sandbox.kernel.Libc;
import campjudge.sandbox.kernel.Libseccomp;
import campjudge.sandbox.kernel.Proc;
import campjudge.sandbox.kernel.StatCalls;
import campjudge.sandbox.kernel.SyscallPolicy;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Answers the system calls that the filter holds for the supervisor. It lets a call go on by its
 * register values alone, since a child can change its memory after we look. A signal can make a
 * call arrive twice, so every answer is safe to repeat.
 */
final class SyscallHandler implements HeldCalls, AutoCloseable {
  static final int MAX_THREADS = 256;
  private static final int MAX_NAMES = 16;
  private static final long CLONE_THREAD = 0x10000;

  /** The calls that may come here. */
  enum Call {
    CLONE,
    FORK,
    VFORK,
    EXECVE,
    EXIT_GROUP,
    SETSID,
    KILL,
    TGKILL,
    PRCTL,
    OPEN,
    OPENAT,
    STAT,
    LSTAT,
    NEWFSTATAT,
    READLINK,
    READLINKAT;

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

  private final Starter starter;
  private final UsageMeter meter;
  private final ResourceLimits limits;
  private final boolean tree;

  private final ChildMemory memory = new ChildMemory();
  private final StatCalls stats;
  private final Set<String> opened = new LinkedHashSet<>();
  private int pid;
  private boolean programRequested;
  private boolean signalledItself;
  private int threadsStarted;
  private volatile @Nullable Refusal refusal;

  SyscallHandler(Starter starter, UsageMeter meter, ResourceLimits limits, boolean tree) {
    stats = new StatCalls(memory, starter.readable());
    this.starter = starter;
    this.meter = meter;
    this.limits = limits;
    this.tree = tree;
  }

  @Override
  public int answer(int number, int caller, long[] arguments) throws IOException {
    Call call = Numbers.CALLS.get(number);
    long argument = arguments[0];
    if (!programRequested) {
      return stillLaunching(call, caller);
    }
    if (call == null) {
      return -Libc.EPERM;
    }
    return switch (call) {
      case CLONE ->
          (argument & SyscallPolicy.CLONE_ESCAPES) != 0
              ? -Libc.EPERM
              : (argument & CLONE_THREAD) != 0
                  ? newThread(caller)
                  : refuse(Refusal.PROCESS, Libc.EPERM);
      case FORK, VFORK -> refuse(Refusal.PROCESS, Libc.EPERM);
      case EXECVE -> replaceProgram(caller);
      case EXIT_GROUP -> exit(caller);
      case KILL, TGKILL -> signal((int) argument);
      case SETSID, PRCTL -> -Libc.EPERM;
      case OPEN -> noteOpened(caller, argument);
      case OPENAT -> noteOpened(caller, arguments[1]);
      case STAT -> stats.stat(caller, StatCalls.AT_FDCWD, argument, arguments[1], 0);
      case LSTAT ->
          stats.stat(
              caller, StatCalls.AT_FDCWD, argument, arguments[1], StatCalls.AT_SYMLINK_NOFOLLOW);
      case READLINK ->
          stats.readLink(caller, StatCalls.AT_FDCWD, argument, arguments[1], (int) arguments[2]);
      case READLINKAT ->
          stats.readLink(caller, (int) argument, arguments[1], arguments[2], (int) arguments[3]);
      case NEWFSTATAT ->
          stats.stat(caller, (int) argument, arguments[1], arguments[2], (int) arguments[3]);
    };
  }

  /** Only trusted code runs until a single process's execve, or until setpriv starts a tree. */
  private int stillLaunching(@Nullable Call call, int caller) throws IOException {
    if (call == (tree ? Call.PRCTL : Call.EXECVE)) {
      limits.applyTo(caller);
      starter.launching(caller, tree);
      pid = caller;
      programRequested = true;
      meter.start(pid);
    }
    return GO_ON;
  }

  /** Only to explain a failure: Landlock decides whether the file opens. */
  private int noteOpened(int caller, long address) throws IOException {
    meter.noteExecuted();
    String name = opened.size() < MAX_NAMES ? memory.path(caller, address) : null;
    if (name != null && isOwnFile(name)) {
      opened.add(name);
    }
    return GO_ON;
  }

  /** Runtimes open their files by absolute paths, but for hidden ones and Python's "<string>". */
  private static boolean isOwnFile(String name) {
    if (name.startsWith("/")) {
      return name.endsWith(".in") || name.endsWith(".out") || name.endsWith(".ans");
    }
    return name.startsWith(".")
        ? name.startsWith("./") || name.startsWith("../")
        : !name.isEmpty() && !name.startsWith("<");
  }

  private int newThread(int caller) {
    // Counting live threads costs a read of /proc, which few programs need.
    boolean full =
        ++threadsStarted >= MAX_THREADS && Proc.statusField(caller, "Threads:") >= MAX_THREADS;
    return full ? refuse(Refusal.THREAD, Libc.EAGAIN) : GO_ON;
  }

  /** An execve by another thread would end the first, which is the one that we watch. */
  private int replaceProgram(int caller) {
    meter.beforeExec();
    return caller == pid ? GO_ON : refuse(Refusal.PROCESS, Libc.EPERM);
  }

  private int exit(int caller) {
    meter.sampleMemory(caller);
    return GO_ON;
  }

  private int signal(int target) {
    if (!isOwn(target)) {
      return refuse(Refusal.SIGNAL, Libc.EPERM);
    }
    signalledItself = true;
    meter.sampleMemory();
    return GO_ON;
  }

  private boolean isOwn(int target) {
    return starter.hasOwnPids()
        || target == pid
        || (tree && (target == 0 || (target > 0 && Libc.getpgid(target) == pid)));
  }

  int refuse(Refusal what, int errno) {
    refusal = what;
    return -errno;
  }

  /** Whether the program itself ever ran, as opposed to setpriv alone. */
  boolean programRan() {
    return programRequested;
  }

  /** A tree may signal its own group without asking. */
  boolean mayHaveSignalledItself() {
    return tree || signalledItself;
  }

  @Override
  public void close() {
    memory.close();
  }

  List<String> opened() {
    return List.copyOf(opened);
  }

  @Nullable Refusal refusal() {
    return refusal;
  }
}
