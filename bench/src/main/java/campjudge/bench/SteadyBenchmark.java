package campjudge.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.ToLongFunction;

/**
 * Counts wrong verdicts for programs well within and well over a limit, on a busy machine. Each
 * does a fixed amount of work, which is set while the machine is quiet and with a new process for
 * each test, since a shared JVM would make the same work look lighter.
 */
final class SteadyBenchmark implements Benchmark {
  private static final int RUNS = 200;
  private static final int LIMIT_MS = 500;
  private static final int LIMIT_MIB = 256;
  private static final List<String> PROGRAMS = List.of("Use.java", "use.cpp", "use.py");

  private record Case(Path program, String share, long steps, int mebibytes, String verdict) {}

  @Override
  public String name() {
    return "steady";
  }

  @Override
  @SuppressWarnings("try") // The cores only have to be busy.
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    List<Case> cases = new ArrayList<>();
    for (String name : PROGRAMS) {
      Path program = rig.workspace().program("steady/" + name);
      long within = stepsFor(rig, program, LIMIT_MS * 0.7);
      if (name.endsWith(".java")) {
        // Light enough to share a JVM, whose tests together use many times the limit.
        cases.add(new Case(program, "7% of the time", within / 10, 0, "AC"));
      }
      cases.add(new Case(program, "70% of the time", within, 0, "AC"));
      cases.add(
          new Case(program, "130% of the time", stepsFor(rig, program, LIMIT_MS * 1.3), 0, "TLE"));
      cases.add(new Case(program, "70% of the memory", 0, LIMIT_MIB * 7 / 10, "AC"));
      cases.add(new Case(program, "130% of the memory", 0, LIMIT_MIB * 13 / 10, "MLE"));
    }
    List<Row> rows = new ArrayList<>();
    try (var busy = new BusyCores()) {
      for (Case each : cases) {
        rows.add(countFlips(rig, each));
      }
    }
    return rows;
  }

  private static Row countFlips(Rig rig, Case each) throws IOException, InterruptedException {
    boolean timed = each.steps() > 0;
    Report report = grade(rig, each, RUNS, timed ? LIMIT_MS + "ms" : "2s");
    long flips = report.tests().filter(test -> !test.verdict().equals(each.verdict())).count();
    ToLongFunction<Report.Test> figure = timed ? Report.Test::cpuMs : test -> test.memoryKb() >> 10;
    LongSummaryStatistics used = report.tests().mapToLong(figure).summaryStatistics();
    return new Row(
        "`" + each.program().getFileName() + "` with " + each.share(),
        used.getMin() + "–" + used.getMax() + (timed ? " ms" : " MiB"),
        "–",
        flips
            + " of "
            + RUNS
            + " are not "
            + each.verdict()
            + "; "
            + report.sharedTests()
            + " shared a JVM");
  }

  private static long stepsFor(Rig rig, Path program, double cpuMs)
      throws IOException, InterruptedException {
    long steps = 100_000;
    for (int round = 0; round < 20; round++) {
      Report report =
          grade(rig, new Case(program, "", steps, 0, "AC"), 5, "30s", "--fresh").require("AC");
      Duration used =
          Timing.median(report.tests().map(test -> Duration.ofMillis(test.cpuMs())).toList());
      double factor = cpuMs / Math.max(1, used.toMillis());
      if (Math.abs(factor - 1) < 0.02) {
        return steps;
      }
      steps = Math.round(steps * factor);
    }
    throw new BenchmarkFailure("the machine is too noisy to set the work of " + program);
  }

  private static Report grade(Rig rig, Case each, int runs, String timeLimit, String... options)
      throws IOException, InterruptedException {
    BareFolder problem =
        rig.workspace()
            .writeProblem(
                runs,
                (number, input, answer) -> {
                  input.write(each.steps() + " " + each.mebibytes() + " " + number + "\n");
                  answer.write("done\n");
                });
    List<String> all =
        new ArrayList<>(List.of("--time-limit", timeLimit, "--memory-limit", LIMIT_MIB + "m"));
    all.addAll(List.of(options));
    return rig.judge().grade(problem, List.of(each.program()), all.toArray(String[]::new));
  }
}
