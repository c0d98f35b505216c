package campjudge.sandbox;

import org.jspecify.annotations.Nullable;

/**
 * Measures a running child. Peak memory comes from /proc because {@code ru_maxrss} starts at the
 * judge's own peak.
 */
final class Meter {
  private final boolean tree;
  private int pid;
  private long earlierPeakKb = -1;
  private long peakKb = -1;

  Meter(boolean tree) {
    this.tree = tree;
  }

  /** Starts measuring. Any earlier, /proc would show the judge's own memory. */
  void watch(int child) {
    pid = child;
  }

  /** An execve starts the kernel's count afresh. */
  void beforeExec() {
    if (!tree) {
      sampleMemory(pid);
      earlierPeakKb = Math.max(earlierPeakKb, peakKb);
    }
  }

  void sampleMemory() {
    if (pid == 0) {
      return;
    }
    if (tree) {
      long total = 0;
      for (int member : Proc.group(pid)) {
        total += Math.max(0, Proc.statusField(member, "VmRSS:"));
      }
      peakKb = Math.max(peakKb, total);
    } else if (!sampleMemory(pid)) {
      // The first thread can end before the others, and then it shows no memory.
      for (int thread : Proc.threads(pid)) {
        sampleMemory(thread);
      }
    }
  }

  boolean sampleMemory(int thread) {
    long kb = Proc.statusField(thread, "VmHWM:");
    if (kb > 0) {
      // The latest figure wins, since the first may still be setpriv's.
      peakKb = tree ? Math.max(peakKb, kb) : kb;
    }
    return kb > 0;
  }

  /** Null if the child was never seen. */
  @Nullable Long peakKb() {
    long peak = Math.max(earlierPeakKb, peakKb);
    return peak > 0 ? peak : null;
  }

  long cpuMs() {
    if (pid == 0) {
      return 0;
    }
    if (tree) {
      return Proc.group(pid).stream().mapToLong(Proc::cpuMsWithChildren).sum();
    }
    int[] clock = new int[1];
    long[] time = new long[2];
    if (Libc.clock_getcpuclockid(pid, clock) != 0 || Libc.clock_gettime(clock[0], time) != 0) {
      return 0;
    }
    return time[0] * 1000 + time[1] / 1_000_000;
  }

  long waitedMs() {
    if (pid == 0) {
      return 0;
    }
    return tree
        ? Proc.group(pid).stream().mapToLong(Proc::waitedMs).max().orElse(0)
        : Proc.waitedMs(pid);
  }
}
