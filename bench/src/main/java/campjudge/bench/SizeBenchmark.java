package campjudge.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** Very many tests and very large ones, in a folder and in a zip. */
final class SizeBenchmark implements Benchmark {
  private static final int MANY_TESTS = 5000;
  private static final int LARGE_TESTS = 4;

  /** Each has nine digits and a separator. */
  private static final int NUMBERS = 10_000_000;

  @Override
  public String name() {
    return "size";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder many =
        rig.workspace()
            .writeProblem(MANY_TESTS, (number, in, answer) -> echo(number, 1, in, answer));
    BareFolder large =
        rig.workspace()
            .writeProblem(LARGE_TESTS, (number, in, answer) -> echo(number, NUMBERS, in, answer));
    List<Row> rows = new ArrayList<>(measure(rig, "5,000 tiny tests", many));
    rows.addAll(measure(rig, LARGE_TESTS + " tests with 100 MB in and out", large));
    return rows;
  }

  /**
   * The answer differs from the input by a last space, so that the judge cannot store them once.
   */
  private static void echo(int seed, int count, Writer input, Writer answer) throws IOException {
    var random = new SplittableRandom(seed);
    for (int i = 0; i < count; i++) {
      String number = Integer.toString(random.nextInt(100_000_000, 1_000_000_000));
      input.append(number).append('\n');
      answer.append(number).append(i + 1 < count ? "\n" : " \n");
    }
  }

  private static List<Row> measure(Rig rig, String what, BareFolder problem)
      throws IOException, InterruptedException {
    List<Path> program = List.of(rig.workspace().program("large/copy.c"));
    Timing.Medians folder = rig.race(problem, program);
    long coreNanos =
        folder.judge().minus(folder.baseline()).toNanos()
            * Runtime.getRuntime().availableProcessors();
    String jar = rig.plainLoop().jdk().tool("jar");
    Path zip = Path.of(problem.path() + ".zip");
    Commands.output(
        Commands.of(List.of(jar, "cMf", zip.toString(), "-C", problem.path().toString(), ".")));
    Timing.Medians zipped =
        rig.timing()
            .alternate(
                Timing.wallTimeOf(
                    () ->
                        rig.judge()
                            .grade(new BareFolder(zip, problem.tests()), program)
                            .require("AC")),
                Timing.wallTimeOf(
                    () -> {
                      Commands.output(
                          Commands.of(List.of(jar, "xf", zip.toString()))
                              .directory(problem.path().toFile()));
                      rig.plainLoop().grade(problem, program);
                    }));
    return List.of(
        Row.of(
            what + ", against the plain loop",
            folder,
            String.format(
                Locale.ROOT,
                "%+.1f ms of a core for each test",
                coreNanos / 1e6 / problem.tests().size())),
        Row.speedUp("the same in a zip, against `jar xf` and the plain loop", zipped));
  }
}
