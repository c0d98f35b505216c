package campjudge.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Compares two 200 MB outputs in a judge whose heap is smaller than either. */
final class CompareBenchmark implements Benchmark {
  /** Each number has nine digits and a separator. */
  private static final int NUMBERS = 20_000_000;

  private static final int FIRST_NUMBER = 100_000_000;

  @Override
  public String name() {
    return "compare";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    return List.of(measure(rig, "short lines", '\n'), measure(rig, "one line", ' '));
  }

  private static Row measure(Rig rig, String shape, char separator)
      throws IOException, InterruptedException {
    BareFolder problem =
        rig.workspace()
            .writeProblem(
                1,
                (number, input, answer) -> {
                  input.write(FIRST_NUMBER + " " + NUMBERS + " " + (int) separator + "\n");
                  for (int i = 0; i < NUMBERS; i++) {
                    answer.append(Integer.toString(FIRST_NUMBER + i)).append(separator);
                  }
                });
    // Only a comparison that reads to the very end can tell the two programs apart.
    grade(rig, problem, "compare/WrongAtTheEnd.java").require("WA");
    Duration wall =
        rig.timing()
            .repeat(
                Timing.wallTimeOf(() -> grade(rig, problem, "compare/Count.java").require("AC")));
    return Row.withoutBaseline(
        "wall time to grade 200 MB of output as " + shape, wall, "fits in a 128 MB heap");
  }

  private static Report grade(Rig rig, BareFolder problem, String program)
      throws IOException, InterruptedException {
    return rig.judge()
        .withJavaOptions("-Xmx128m")
        .grade(problem, List.of(rig.workspace().program(program)), "--time-limit", "30s");
  }
}
