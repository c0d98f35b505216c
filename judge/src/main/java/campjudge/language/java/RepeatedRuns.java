package campjudge.language.java;

import campjudge.language.Compilation;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.JudgedLimits;
import campjudge.language.Program.Case;
import campjudge.language.Program.Launch;
import campjudge.language.java.SharedJvm.Ending;
import campjudge.language.java.child.StandIns;
import campjudge.message.Message;
import campjudge.sandbox.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** One program's runs in shared JVMs, and the rules by which such a run may count for a test. */
final class RepeatedRuns {
  /** Tests that a fresh process had to decide after all, before the program stops sharing. */
  private static final int MAX_WASTED = 3;

  /** About what another JVM would cost. */
  private static final long PATIENCE_MS = 60;

  /** Tests that take longer than this gain more from a second core than a second JVM costs. */
  private static final long BRIEF_MS = 20;

  /** What a JVM holds before it runs anything. */
  private static final long JVM_OWN_KB = 40 << 10;

  private final SharedJvms jvms;
  private final Compilation.Built classes;

  /** A JVM that has seen a test never runs a search's inputs, whose outputs may be shown. */
  private final Object tests = new Object();

  private final Object search = new Object();
  private final AtomicInteger wasted = new AtomicInteger();
  private volatile long lastCpuMs;
  private volatile boolean heavy;

  RepeatedRuns(SharedJvms jvms, Compilation.Built classes) {
    this.jvms = jvms;
    this.classes = classes;
  }

  boolean mayRunTests() {
    return classes.shareable() && wasted.get() < MAX_WASTED;
  }

  /** Whether a test used up the time of a short run. */
  boolean provedHeavy() {
    return heavy;
  }

  void countWasted() {
    wasted.incrementAndGet();
  }

  /**
   * Runs a test.
   *
   * @param shortMs the CPU time within which the JVM must have started and done this run
   * @return empty unless it finished, and so far from every limit that a fresh JVM would have too
   */
  Optional<Execution> runTest(Launch launch, Case test, long shortMs)
      throws IOException, InterruptedException {
    JudgedLimits limits = test.limits();
    SharedJvms.Lease lease = jvms.take(tests, launch, lastCpuMs <= BRIEF_MS ? PATIENCE_MS : 0);
    SharedJvm jvm = lease.jvm;
    boolean reusable = false;
    try {
      if (!mayRunTests()) {
        return Optional.empty();
      }
      Ending ending = jvm.run(classes, test, shortMs).orElse(null);
      if (ending == null || jvm.startCpuMs() + ending.usage().cpuMs() > shortMs) {
        heavy |= ending != null || jvm.ranOutOfCpu();
        wasted.set(MAX_WASTED);
        return Optional.empty();
      }
      Usage usage = ending.usage();
      Long peakKb = usage.memoryKb();
      lastCpuMs = usage.cpuMs();
      long printed =
          Files.size(test.output()) + (limits.counting().standardError() ? ending.errorBytes() : 0);
      // The total includes all the compiling that made this run fast.
      long spareMs = limits.timeMs() / 2 - jvm.totalCpuMs();
      if (ending.status() != 0
          || peakKb == null
          || spareMs < 0
          || printed >= Math.min(limits.outputBytes(), launch.killLimits().outputBytes())) {
        countWasted();
        return Optional.empty();
      }
      // Its peak would be shown for every later test.
      boolean grown = peakKb > JVM_OWN_KB + limits.memoryBytes() / 1024 / 4;
      reusable =
          ending.clean() && !grown && spareMs > Math.min(shortMs, 4 * usage.cpuMs() + BRIEF_MS);
      return Optional.of(new Execution(Status.FINISHED, 0, usage, Message.none(), ""));
    } finally {
      jvms.giveBack(lease, reusable);
    }
  }

  /** For any program, since nothing that a search finds is believed until it is run afresh. */
  Optional<Execution> runInSearch(Launch launch, Case input)
      throws IOException, InterruptedException {
    SharedJvms.Lease lease = jvms.take(search, launch, 0);
    Optional<Ending> ending = Optional.empty();
    try {
      ending = lease.jvm.run(classes, input, input.limits().timeMs());
      return ending.map(
          ended ->
              new Execution(
                  ended.status() == 0 ? Status.FINISHED : Status.CRASHED,
                  ended.status() == StandIns.CRASHED ? null : ended.status(),
                  ended.usage(),
                  Message.none(),
                  ""));
    } finally {
      jvms.giveBack(lease, ending.isPresent() && ending.get().clean());
    }
  }
}
