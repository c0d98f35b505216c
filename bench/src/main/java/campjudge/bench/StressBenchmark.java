package campjudge.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Inputs a second with generator, reference and submission in Java, warm and in fresh processes.
 */
final class StressBenchmark implements Benchmark {
  private static final int WARM_RUNS = 5000;
  private static final int FRESH_RUNS = 150;

  private record Ended(String verdict, long runs) {}

  @Override
  public String name() {
    return "stress";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    timeForEach(rig, 1);
    Timing.Medians each =
        rig.timing()
            .alternate(
                () -> timeForEach(rig, WARM_RUNS), () -> timeForEach(rig, FRESH_RUNS, "--fresh"));
    return List.of(
        new Row(
            "small inputs a second, start-up included, against `--fresh`",
            rate(each.judge()),
            rate(each.baseline()),
            String.format(Locale.ROOT, "%.1f× as many", each.baselineOverJudge())));
  }

  private static Duration timeForEach(Rig rig, int runs, String... options)
      throws IOException, InterruptedException {
    Workspace workspace = rig.workspace();
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "stress",
                "--json",
                "--runs",
                String.valueOf(runs),
                workspace.program("class/ScannerPrintf.java").toString(),
                "--generator",
                workspace.program("stress/Numbers.java").toString(),
                "--reference",
                workspace.program("class/ReaderTreeMap.java").toString()));
    arguments.addAll(List.of(options));
    return Timing.wallTimeOf(
            () -> {
              if (!rig.judge().json(arguments, Ended.class).equals(new Ended("AC", runs))) {
                throw new BenchmarkFailure("the stress test did not pass all its runs");
              }
            })
        .measure()
        .dividedBy(runs);
  }

  private static String rate(Duration each) {
    return Math.round(1e9 / each.toNanos()) + "/s";
  }
}
