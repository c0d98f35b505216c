package campjudge.sandbox;

import campjudge.sandbox.kernel.Libc;
import campjudge.sandbox.kernel.Proc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures a running child. Peak memory comes from /proc because {@code ru_maxrss} starts at the
 * judge's own peak.
 */
final class UsageMeter {
  private final boolean tree;
  private int pid;
  private boolean executed;
  private List<Integer> members = List.of();
  private long threads;
  private long setUpMicros;
  private long earlierPeakKb = -1;
  private long peakKb = -1;
  private long stackKb;

  UsageMeter(boolean tree) {
    this.tree = tree;
  }

  synchronized void watch(int child) {
    pid = child;
  }

  /** Watches a child that is about to run its program, and so far has only set up its sandbox. */
  synchronized void start(int child) {
    pid = child;
    setUpMicros = processMicros();
  }

  /** The CPU time that is not the program's. */
  synchronized long setUpMicros() {
    return setUpMicros;
  }

  /** Saves asking /proc whether the child's first execve is done. */
  synchronized void noteExecuted() {
    executed = true;
  }

  /** Until then, /proc shows the judge's own memory. */
  private boolean hasExecuted() {
    executed = executed || (pid != 0 && Proc.hasExecuted(pid));
    return executed;
  }

  /** An execve starts the kernel's count afresh. */
  synchronized void beforeExec() {
    sampleMemory(pid);
    earlierPeakKb = Math.max(earlierPeakKb, peakKb);
  }

  synchronized void sampleMemory() {
    if (!hasExecuted()) {
      return;
    }
    if (tree) {
      members = Proc.group(pid);
      threads = 0;
      long total = 0;
      for (int member : members) {
        long[] status = Proc.statusFields(member, "VmRSS:", "Threads:");
        total += Math.max(0, status[0]);
        threads += Math.max(0, status[1]);
      }
      peakKb = Math.max(peakKb, total);
    } else if (!sampleMemory(pid)) {
      // The first thread can end before the others, and then it shows no memory.
      for (int thread : Proc.threads(pid)) {
        sampleMemory(thread);
      }
    }
  }

  synchronized boolean sampleMemory(int thread) {
    if (!hasExecuted()) {
      return false;
    }
    long[] kb = Proc.statusFields(thread, "VmHWM:", "VmStk:");
    if (kb[0] > 0) {
      // The latest figure wins, since the first may still be setpriv's.
      peakKb = kb[0];
      stackKb = kb[1];
    }
    return kb[0] > 0;
  }

  /** The size of the first thread's stack, at the last sample. */
  synchronized long stackKb() {
    return stackKb;
  }

  /** Those of all a tree's processes, at the last sample. */
  synchronized long threads() {
    return threads;
  }

  /** Null if the child was never seen. */
  synchronized @Nullable Long peakKb() {
    long peak = Math.max(earlierPeakKb, peakKb);
    return peak > 0 ? peak : null;
  }

  synchronized long cpuMs() {
    if (pid == 0) {
      return 0;
    }
    if (tree) {
      return members.stream().mapToLong(Proc::cpuMsWithChildren).sum();
    }
    return Math.max(0, processMicros() - setUpMicros) / 1000;
  }

  private long processMicros() {
    int[] clock = new int[1];
    long[] time = new long[2];
    if (Libc.clock_getcpuclockid(pid, clock) != 0 || Libc.clock_gettime(clock[0], time) != 0) {
      return 0;
    }
    return time[0] * 1_000_000 + time[1] / 1000;
  }

  synchronized long waitedMs() {
    if (pid == 0) {
      return 0;
    }
    return tree ? members.stream().mapToLong(Proc::waitedMs).max().orElse(0) : Proc.waitedMs(pid);
  }
}
