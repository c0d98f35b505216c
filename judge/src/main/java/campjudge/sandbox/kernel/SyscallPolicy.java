package campjudge.sandbox.kernel;

import static campjudge.sandbox.kernel.Libseccomp.ALLOW;
import static campjudge.sandbox.kernel.Libseccomp.failWith;

import campjudge.sandbox.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The system calls that a child may make. Any other fails with ENOSYS. */
public final class SyscallPolicy {
  /** Applies when its condition holds, or always if it has none. */
  record Rule(String call, int action, @Nullable Condition condition) {}

  /** One of libseccomp's comparisons of an argument, with its two operands. */
  record Condition(int argument, int comparison, long first, long second) {
    static Condition masked(int argument, long mask, long value) {
      return new Condition(argument, Libseccomp.MASKED_EQUAL, mask, value);
    }
  }

  private static final long INT = 0xffffffffL;
  private static final int EOPNOTSUPP = 95;
  private static final long AF_UNIX = 1;
  private static final long MAP_SHARED = 1;
  private static final long MAP_ANONYMOUS = 0x20;
  private static final long ACCESS_MODE = 3;
  private static final long PR_SET_PDEATHSIG = 1;

  /** Every CLONE_NEW flag, CLONE_PARENT and CLONE_UNTRACED. */
  public static final long CLONE_ESCAPES = 0x7e020000L | 0x8000 | 0x800000;

  /** These touch only the caller, or files that Landlock or the mounts guard. */
  private static final String HARMLESS =
      """
      read write futex mprotect munmap mremap brk madvise msync mincore membarrier
      readv writev pread64 pwrite64 preadv pwritev lseek sendfile close close_range dup dup2 dup3
      fstat statfs fstatfs access faccessat faccessat2
      getdents getdents64 getcwd chdir fchdir umask ftruncate fsync fdatasync fadvise64
      mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
      pipe pipe2 poll ppoll select pselect6 eventfd2 epoll_create1 epoll_ctl epoll_wait epoll_pwait
      rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack
      pause alarm getitimer setitimer restart_syscall
      clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
      getpid getppid gettid getuid geteuid getgid getegid getresuid getresgid getgroups getpgrp
      getrlimit getrandom getcpu uname sysinfo sched_yield sched_getaffinity capget capset
      arch_prctl set_tid_address set_robust_list rseq exit wait4 waitid
      """;

  private static final String STATS = "stat lstat newfstatat readlink readlinkat";

  /** "Not permitted" tells a student more than "not implemented". */
  private static final String FORBIDDEN = "socket truncate ptrace symlink symlinkat link linkat";

  private final List<Rule> rules = new ArrayList<>();

  /** The action that holds a call for the supervisor. */
  private final int hold;

  private SyscallPolicy(int hold) {
    this.hold = hold;
  }

  static List<Rule> rules(Access.Profile profile, int hold) {
    var policy = new SyscallPolicy(hold);
    policy.always(ALLOW, HARMLESS);
    policy.always(failWith(Libc.EPERM), FORBIDDEN);
    if (profile == Access.Profile.PROCESS_TREE) {
      policy.forTree();
    } else {
      policy.forSingleProcess();
    }
    policy.always(hold, "tgkill");
    // Shared anonymous memory can be held without being resident.
    policy.allow("mmap", 3, MAP_SHARED, 0);
    policy.allow("mmap", 3, MAP_ANONYMOUS, 0);
    // Java makes a pair when it first opens a file channel. With no call that takes an address,
    // a pair is only a pipe.
    policy.allow("socketpair", 0, INT, AF_UNIX);
    policy.allow("prlimit64", 0, INT, 0);
    // F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD_CLOEXEC; not F_SETOWN, which signals.
    policy.options("fcntl", 1, Map.of(ALLOW, List.of(0L, 1L, 2L, 3L, 4L, 1030L)));
    // TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX
    policy.allow("ioctl", 1, INT, 0x5401, 0x802c542aL, 0x5413, 0x541b, 0x5421, 0x5450, 0x5451);
    // PR_SET_KEEPCAPS (for setpriv; there are none to keep), PR_SET_NAME, PR_GET_NAME,
    // PR_CAPBSET_READ, PR_GET_NO_NEW_PRIVS, PR_SVE_GET_VL. Only setpriv may set the death signal,
    // since a program could clear it.
    policy.options(
        "prctl",
        0,
        Map.of(ALLOW, List.of(8L, 15L, 16L, 23L, 39L, 51L), hold, List.of(PR_SET_PDEATHSIG)));
    return policy.rules;
  }

  private void forSingleProcess() {
    always(hold, "clone fork vfork execve exit_group kill");
    // It is done once before the program starts, and a second time the kernel refuses.
    always(ALLOW, "setsid");
    // statx gets ENOSYS, and its callers then use these.
    always(hold, STATS);
    always(failWith(Libc.EPERM), "chmod fchmod fchmodat");
    // Landlock lets any file be opened with O_PATH, and fstat would then give its size.
    opens(hold, Libc.O_PATH);
  }

  /**
   * A signal makes a call that waits for the supervisor fail with EINTR, and a shell gets SIGCHLD
   * all the time. So a tree starts and ends its processes without asking, and they are counted.
   */
  private void forTree() {
    always(ALLOW, "fork vfork execve exit_group statx " + STATS);
    allow("clone", 0, CLONE_ESCAPES, 0);
    always(hold, "setsid");
    // A group must be able to end itself when the judge is dead and can no longer answer.
    allow("kill", 0, -1, 0);
    rules.add(new Rule("kill", hold, new Condition(0, Libseccomp.NOT_EQUAL, 0, 0)));
    // Linkers mark their output executable. We do that ourselves, so it is enough to say yes.
    always(failWith(0), "chmod fchmod fchmodat");
    // Build tools lock their own files. A real lock on a shared one could hold up another compiler.
    always(failWith(0), "flock");
    // Go's linker does without it only if told so, as by a file system that lacks it.
    always(failWith(EOPNOTSUPP), "fallocate");
    // Rust's library hears through a socket pair whether a child started. There is no other socket.
    always(ALLOW, "recvfrom");
    opens(ALLOW, 0);
  }

  /** Before ABI 3, Landlock lets a read-only open with O_TRUNC empty a file. */
  private void opens(int action, long refusedFlags) {
    always(ALLOW, "creat");
    for (String call : List.of("open", "openat")) {
      int flags = call.equals("open") ? 1 : 2;
      rules.add(
          new Rule(
              call,
              action,
              Condition.masked(flags, refusedFlags | ACCESS_MODE | Libc.O_TRUNC, Libc.O_RDONLY)));
      rules.add(
          new Rule(
              call, action, Condition.masked(flags, refusedFlags | ACCESS_MODE, Libc.O_WRONLY)));
      rules.add(
          new Rule(call, action, Condition.masked(flags, refusedFlags | ACCESS_MODE, Libc.O_RDWR)));
    }
  }

  /**
   * Any other option fails with EINVAL, as on a kernel that lacks it. Libraries probe for that, and
   * take any other error for a fault.
   */
  private void options(String call, int argument, Map<Integer, List<Long>> byAction) {
    var known = new TreeSet<Long>();
    byAction.forEach(
        (action, values) -> {
          known.addAll(values);
          values.forEach(
              value -> rules.add(new Rule(call, action, Condition.masked(argument, INT, value))));
        });
    long end = 2 * Long.highestOneBit(known.last());
    rules.add(
        new Rule(
            call, failWith(Libc.EINVAL), new Condition(argument, Libseccomp.AT_LEAST, end, 0)));
    // libseccomp has no "otherwise", so the gaps are covered by aligned blocks.
    for (long start = 0; start < end; ) {
      long next = Objects.requireNonNullElse(known.ceiling(start), end);
      long size = Long.lowestOneBit(start | Long.highestOneBit(next - start));
      if (next > start) {
        rules.add(
            new Rule(call, failWith(Libc.EINVAL), Condition.masked(argument, INT & -size, start)));
      }
      start += next > start ? size : 1;
    }
  }

  private void allow(String call, int argument, long mask, long... values) {
    for (long value : values) {
      rules.add(new Rule(call, ALLOW, Condition.masked(argument, mask, value)));
    }
  }

  private void always(int action, String calls) {
    var names = new StringTokenizer(calls);
    while (names.hasMoreTokens()) {
      rules.add(new Rule(names.nextToken(), action, null));
    }
  }
}
