package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The cost of an exchange between a program and an interactor. */
final class InteractionBenchmark implements Benchmark {
  private static final int EXCHANGES = 200_000;

  @Override
  public String name() {
    return "interaction";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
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
    return List.of(
        Row.of(
            "wall time of "
                + EXCHANGES
                + " interactive exchanges, against two processes joined by pipes",
            wall,
            String.format(Locale.ROOT, "%.2f× the cost", 1 / wall.baselineOverJudge())));
  }
}
