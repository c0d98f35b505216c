package campjudge.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What the judge charges a CPU-heavy program, against what it uses on a stock JVM. */
final class HeavyBenchmark implements Benchmark {
  /** Each program reads a seed, so that the compiler cannot work out its answer. */
  private static final String INPUT = "2009\n";

  @Override
  public String name() {
    return "heavy";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    List<Row> rows = new ArrayList<>();
    for (Path source : rig.workspace().programs(name())) {
      rows.add(measure(rig, source));
    }
    return rows;
  }

  private static Row measure(Rig rig, Path source) throws IOException, InterruptedException {
    PlainLoop.Program stock = rig.plainLoop().compile(source);
    String expected = new String(rig.plainLoop().output(stock, INPUT), StandardCharsets.UTF_8);
    BareFolder problem =
        rig.workspace()
            .writeProblem(
                1,
                (number, input, answer) -> {
                  input.write(INPUT);
                  answer.write(expected);
                });
    Timing.Trial charged =
        () -> {
          Report report =
              rig.judge().grade(problem, List.of(source), "-j", "1", "--time-limit", "10s");
          report.require("AC");
          return report.totalCpu();
        };
    Timing.Trial used = () -> rig.plainLoop().cpuTime(stock, problem.tests().get(0));
    charged.measure();
    return Row.surcharge(
        "CPU time of " + stock.name() + ", against a stock JVM",
        rig.timing().alternate(charged, used));
  }
}
