package campjudge.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** What the judge charges a CPU-heavy program, against what it uses on a stock JVM. */
final class HeavyBenchmark implements Benchmark {
  /** Each program reads a seed, so that the compiler cannot work out its answer. */
  private static final String INPUT = "2009\n";

  /** Enough for a test to follow another in a shared JVM. */
  private static final int TESTS = 2;

  @Override
  public String name() {
    return "heavy";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    rig.warmUp(
        rig.workspace().writeProblem(1, ClassBenchmark::writeTest),
        List.of(rig.workspace().program("languages/Distinct.java")));
    List<Row> rows = new ArrayList<>();
    for (Path source : rig.workspace().programs(name())) {
      rows.addAll(measure(rig, source));
    }
    return rows;
  }

  private static List<Row> measure(Rig rig, Path source) throws IOException, InterruptedException {
    PlainLoop.Program stock = rig.plainLoop().compile(source);
    String expected = new String(rig.plainLoop().output(stock, INPUT), StandardCharsets.UTF_8);
    Workspace.TestWriter writer =
        (number, input, answer) -> {
          input.write(INPUT + "\n".repeat(number));
          answer.write(expected);
        };
    BareFolder problem = rig.workspace().writeProblem(TESTS, writer);
    BareFolder single = rig.workspace().writeProblem(1, writer);
    List<Report> usual = new ArrayList<>();
    Timing.Trial usualRuns =
        () -> {
          usual.add(grade(rig, problem, source));
          return usual.get(usual.size() - 1).totalCpu().dividedBy(TESTS);
        };
    List<Duration> times =
        rig.timing()
            .inTurn(
                List.of(
                    usualRuns,
                    () -> grade(rig, single, source, "--fresh").totalCpu(),
                    () -> rig.plainLoop().cpuTime(stock, single.tests().get(0))));
    long shared = usual.stream().mapToLong(Report::sharedTests).sum();
    String measure = "CPU time of " + stock.name() + ", against a stock JVM";
    return List.of(
        Row.surcharge(
            "%s; %d of %d tests shared a JVM".formatted(measure, shared, TESTS * usual.size()),
            new Timing.Medians(times.get(0), times.get(2))),
        Row.surcharge("the same with `--fresh`", new Timing.Medians(times.get(1), times.get(2))));
  }

  private static Report grade(Rig rig, BareFolder problem, Path source, String... options)
      throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(List.of("-j", "1", "--time-limit", "10s"));
    all.addAll(List.of(options));
    return rig.judge().grade(problem, List.of(source), all.toArray(String[]::new)).require("AC");
  }
}
