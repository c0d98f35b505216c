package campjudge.sandbox;

import static campjudge.sandbox.Libseccomp.ALLOW;
import static campjudge.sandbox.Libseccomp.NOTIFY;
import static campjudge.sandbox.Libseccomp.failWith;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The system calls that a child may make. Any other fails with ENOSYS. */
final class SyscallPolicy {
  /** Applies when its condition holds, or always if it has none. */
  record Rule(String call, int action, @Nullable Condition condition) {}

  /** One of libseccomp's comparisons of an argument, with its two operands. */
  record Condition(int argument, int comparison, long first, long second) {
    static Condition masked(int argument, long mask, long value) {
      return new Condition(argument, Libseccomp.MASKED_EQUAL, mask, value);
    }
  }

  private static final long INT = 0xffffffffL;
  private static final long AF_UNIX = 1;
  private static final long MAP_SHARED = 1;
  private static final long MAP_ANONYMOUS = 0x20;
  private static final long ACCESS_MODE = 3;

  /** These touch only the caller, or files that Landlock guards. */
  private static final String HARMLESS =
      """
      read write futex mprotect munmap mremap brk madvise msync mincore membarrier
      readv writev pread64 pwrite64 preadv pwritev lseek sendfile close close_range dup dup2 dup3
      stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
      getdents getdents64 getcwd chdir fchdir umask creat ftruncate fsync fdatasync fadvise64
      mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
      pipe pipe2 poll ppoll select pselect6 eventfd2 epoll_create1 epoll_ctl epoll_wait epoll_pwait
      rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack
      pause alarm getitimer setitimer restart_syscall
      clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
      getpid getppid gettid getuid geteuid getgid getegid getresuid getresgid getgroups getpgrp
      getrlimit getrandom getcpu uname sysinfo sched_yield sched_getaffinity capget capset
      arch_prctl set_tid_address set_robust_list rseq exit wait4 waitid
      """;

  /** "Not permitted" tells a student more than "not implemented". */
  private static final String FORBIDDEN = "socket truncate ptrace symlink symlinkat link linkat";

  private final List<Rule> rules = new ArrayList<>();

  private SyscallPolicy() {}

  static List<Rule> rules(Access.Profile profile) {
    var policy = new SyscallPolicy();
    policy.always(ALLOW, HARMLESS);
    policy.always(failWith(Libc.EPERM), FORBIDDEN);
    for (Gate.Call call : Gate.Call.values()) {
      if (call == Gate.Call.KILL && profile == Access.Profile.PROCESS_TREE) {
        // A group must be able to end itself when the judge is dead and can no longer answer.
        policy.allow("kill", 0, -1, 0);
        policy.rules.add(new Rule("kill", NOTIFY, new Condition(0, Libseccomp.NOT_EQUAL, 0, 0)));
      } else {
        policy.always(NOTIFY, call.kernelName());
      }
    }
    // Linkers mark their output executable. We do that ourselves, so it is enough to say yes.
    policy.always(
        failWith(profile == Access.Profile.PROCESS_TREE ? 0 : Libc.EPERM), "chmod fchmod fchmodat");
    policy.allowOpen("open", 1);
    policy.allowOpen("openat", 2);
    // Shared anonymous memory can be held without being resident.
    policy.allow("mmap", 3, MAP_SHARED, 0);
    policy.allow("mmap", 3, MAP_ANONYMOUS, 0);
    // Java makes a pair when it first opens a file channel. With no call that takes an address,
    // a pair is only a pipe.
    policy.allow("socketpair", 0, INT, AF_UNIX);
    policy.allow("prlimit64", 0, INT, 0);
    // F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD_CLOEXEC; not F_SETOWN, which signals.
    policy.allow("fcntl", 1, INT, 0, 1, 2, 3, 4, 1030);
    // TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX
    policy.allow("ioctl", 1, INT, 0x5401, 0x802c542aL, 0x5413, 0x541b, 0x5421, 0x5450, 0x5451);
    // PR_SET_KEEPCAPS (for setpriv; there are none to keep), PR_SET_NAME, PR_GET_NAME,
    // PR_CAPBSET_READ, PR_GET_NO_NEW_PRIVS, PR_SVE_GET_VL
    policy.allow("prctl", 0, INT, 8, 15, 16, 23, 39, 51);
    // PR_SET_PDEATHSIG: only setpriv may, since a program could clear it.
    policy.rules.add(new Rule("prctl", NOTIFY, Condition.masked(0, INT, 1)));
    return policy.rules;
  }

  /** Before ABI 3, Landlock lets a read-only open with O_TRUNC empty a file. */
  private void allowOpen(String call, int flags) {
    allow(call, flags, Libc.O_TRUNC, 0);
    allow(call, flags, ACCESS_MODE, Libc.O_WRONLY, Libc.O_RDWR);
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
