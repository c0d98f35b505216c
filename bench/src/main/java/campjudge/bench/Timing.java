package campjudge.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Repeats measurements and takes their medians. */
record Timing(int repeats) {
  interface Trial {
    Duration measure() throws IOException, InterruptedException;
  }

  interface Work {
    void run() throws IOException, InterruptedException;
  }

  record Medians(Duration judge, Duration baseline) {
    double baselineOverJudge() {
      return (double) baseline.toNanos() / judge.toNanos();
    }
  }

  static Trial wallTimeOf(Work work) {
    return () -> {
      long start = System.nanoTime();
      work.run();
      return Duration.ofNanos(System.nanoTime() - start);
    };
  }

  /** The sides take turns, and turns at going first, so that a drifting machine favours neither. */
  Medians alternate(Trial judge, Trial baseline) throws IOException, InterruptedException {
    List<Duration> judgeTimes = new ArrayList<>();
    List<Duration> baselineTimes = new ArrayList<>();
    for (int round = 0; round < repeats; round++) {
      if (round % 2 == 0) {
        judgeTimes.add(judge.measure());
        baselineTimes.add(baseline.measure());
      } else {
        baselineTimes.add(baseline.measure());
        judgeTimes.add(judge.measure());
      }
    }
    return new Medians(median(judgeTimes), median(baselineTimes));
  }

  Duration repeat(Trial trial) throws IOException, InterruptedException {
    List<Duration> times = new ArrayList<>();
    for (int round = 0; round < repeats; round++) {
      times.add(trial.measure());
    }
    return median(times);
  }

  static Duration median(List<Duration> times) {
    List<Duration> sorted = times.stream().sorted().toList();
    return sorted.get((sorted.size() - 1) / 2).plus(sorted.get(sorted.size() / 2)).dividedBy(2);
  }
}
