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

  Medians alternate(Trial judge, Trial baseline) throws IOException, InterruptedException {
    List<Duration> medians = inTurn(List.of(judge, baseline));
    return new Medians(medians.get(0), medians.get(1));
  }

  Duration repeat(Trial trial) throws IOException, InterruptedException {
    return inTurn(List.of(trial)).get(0);
  }

  /** The trials take turns, and turns at going first, so that a drifting machine favours none. */
  List<Duration> inTurn(List<Trial> trials) throws IOException, InterruptedException {
    List<List<Duration>> times = new ArrayList<>();
    trials.forEach(trial -> times.add(new ArrayList<>()));
    for (int round = 0; round < repeats; round++) {
      for (int turn = 0; turn < trials.size(); turn++) {
        int next = (round + turn) % trials.size();
        times.get(next).add(trials.get(next).measure());
      }
    }
    return times.stream().map(Timing::median).toList();
  }

  static Duration median(List<Duration> times) {
    List<Duration> sorted = times.stream().sorted().toList();
    return sorted.get((sorted.size() - 1) / 2).plus(sorted.get(sorted.size() / 2)).dividedBy(2);
  }
}
