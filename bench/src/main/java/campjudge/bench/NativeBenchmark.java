package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** C++ end to end, the judge's cost for each native test, and that of an interactive exchange. */
final class NativeBenchmark implements Benchmark {
  private static final int MANY_TESTS = 5000;
  private static final int EXCHANGES = 200_000;

  @Override
  public String name() {
    return "native";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    return List.of(typical(rig), overhead(rig), interactive(rig));
  }

  private static Row typical(Rig rig) throws IOException, InterruptedException {
    BareFolder problem = rig.workspace().writeProblem(20, ClassBenchmark::writeTest);
    return Row.speedUp(
        "wall time for one `bits/stdc++.h` submission × 20 tests, against `g++ -O2` and a loop",
        rig.race(problem, List.of(rig.workspace().program("native/typical.cpp"))));
  }

  private static Row overhead(Rig rig) throws IOException, InterruptedException {
    BareFolder problem =
        rig.workspace()
            .writeProblem(
                MANY_TESTS,
                (number, input, answer) -> {
                  input.write(number + "\n");
                  answer.write(number + "\n");
                });
    Timing.Medians wall = rig.race(problem, List.of(rig.workspace().program("native/echo.cpp")));
    long coreNanos =
        wall.judge().minus(wall.baseline()).toNanos() * Runtime.getRuntime().availableProcessors();
    return Row.of(
        "wall time for " + MANY_TESTS + " tiny tests, against `g++ -O2` and a loop",
        wall,
        String.format(
            Locale.ROOT, "%+.2f ms of a core for each test", coreNanos / 1e6 / MANY_TESTS));
  }

  private static Row interactive(Rig rig) throws IOException, InterruptedException {
    Path program = rig.workspace().program("native/echo.cpp");
    Path interactor = rig.workspace().program("native/interactor.cpp");
    Path root = Files.createTempDirectory(rig.workspace().scratch(), "interactive");
    Files.writeString(
        root.resolve("problem.yaml"),
        "problem_format_version: 2025-09\nname: Echo\nuuid: 0\ntype: interactive\nlimits: {time_limit: 30}\n");
    Files.copy(
        interactor,
        Files.createDirectory(root.resolve("output_validator")).resolve("interactor.cpp"));
    Path tests = Files.createDirectories(root.resolve("data/secret"));
    var test =
        new BareFolder.Test(
            Files.writeString(tests.resolve("1.in"), EXCHANGES + "\n"),
            Files.writeString(tests.resolve("1.ans"), ""));
    var problem = new BareFolder(root, List.of(test));

    String fifo = root.resolve(".fifo").toString();
    Commands.output(Commands.of(List.of("mkfifo", fifo)));
    ProcessBuilder joined =
        Commands.of(
            List.of(
                "sh",
                "-c",
                "\"$1\" <\"$0\" | \"$2\" \"$3\" >\"$0\"",
                fifo,
                rig.plainLoop().compile(program).command().get(0),
                rig.plainLoop().compile(interactor).command().get(0),
                test.input().toString()));
    Timing.Medians wall =
        rig.timing()
            .alternate(
                () ->
                    Duration.ofMillis(
                        rig.judge()
                            .grade(problem, List.of(program))
                            .require("AC")
                            .tests()
                            .mapToLong(Report.Test::wallMs)
                            .sum()),
                Timing.wallTimeOf(() -> Commands.output(joined, Set.of(42))));
    return Row.of(
        "wall time of "
            + EXCHANGES
            + " interactive exchanges, against two processes joined by pipes",
        wall,
        String.format(Locale.ROOT, "%.2f× the cost", 1 / wall.baselineOverJudge()));
  }
}
