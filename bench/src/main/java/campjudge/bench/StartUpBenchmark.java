package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The commands that someone waits for at a prompt, from the start of the launcher. */
final class StartUpBenchmark implements Benchmark {
  @Override
  public String name() {
    return "startup";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder problem = rig.workspace().writeProblem(20, ClassBenchmark::writeTest);
    Path program = rig.workspace().program("class/ScannerPrintf.java");
    Timing.Medians cold = rig.race(problem, List.of(program));
    List<String> grade = List.of("grade", problem.path().toString(), program.toString());
    Timing.Trial firstUse =
        Timing.wallTimeOf(
            () ->
                rig.judge()
                    .withCache(Files.createTempDirectory(rig.workspace().scratch(), "cache"))
                    .succeed(grade));
    return List.of(
        Row.withoutBaseline("`judge --help`", rig.time(List.of("--help")), ""),
        Row.speedUp("one cold `Scanner` submission × 20 tests, against the plain loop", cold),
        Row.withoutBaseline("the same again, from the cache", rig.time(grade), ""),
        Row.withoutBaseline(
            "the same on first use, which prepares the JDK", rig.timing().repeat(firstUse), ""));
  }
}
