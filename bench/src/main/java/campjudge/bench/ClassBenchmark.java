package campjudge.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Grades a class's light Java submissions, end to end, beside the plain loop.
 *
 * <p>The problem: read n and then n positive integers; print their sum and their maximum on one
 * line, and the distinct values in rising order on the next.
 */
final class ClassBenchmark implements Benchmark {
  private static final int TESTS = 20;

  @Override
  public String name() {
    return "class";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder problem = rig.workspace().writeProblem(TESTS, ClassBenchmark::writeTest);
    List<Path> submissions = rig.workspace().programs(name());

    String measure =
        "wall time for %d submissions × %d tests, against the plain loop"
            .formatted(submissions.size(), TESTS);
    return List.of(Row.speedUp(measure, rig.race(problem, submissions)));
  }

  /** Sizes rise from 5 to 100. Every other test has small values, so that some of them repeat. */
  static void writeTest(int number, Writer input, Writer answer) throws IOException {
    writeTest(number, number, input, answer);
  }

  static void writeTest(long seed, int number, Writer input, Writer answer) throws IOException {
    Random random = new Random(seed);
    int limit = number % 2 == 0 ? 1_000_000 : 50;
    int[] values = IntStream.generate(() -> 1 + random.nextInt(limit)).limit(5L * number).toArray();
    input.write(values.length + "\n" + line(IntStream.of(values)));
    IntSummaryStatistics summary = IntStream.of(values).summaryStatistics();
    answer.write(summary.getSum() + " " + summary.getMax() + "\n");
    answer.write(line(IntStream.of(values).distinct().sorted()));
  }

  private static String line(IntStream values) {
    return values.mapToObj(Integer::toString).collect(Collectors.joining(" ", "", "\n"));
  }
}
