package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The setter's commands, on a new problem and on a bundled one. */
final class SettingBenchmark implements Benchmark {
  @Override
  public String name() {
    return "setting";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    Path scratch = rig.workspace().scratch();
    String sudoku = rig.workspace().program("../../problems/target-sudoku").normalize().toString();
    List<Row> rows = new ArrayList<>();
    rows.add(Row.withoutBaseline("`doctor`", rig.time(List.of("doctor")), ""));
    Timing.Trial init =
        Timing.wallTimeOf(
            () ->
                rig.judge()
                    .succeed(
                        List.of("init", Files.createTempDirectory(scratch, "new") + "/maxrun")));
    rows.add(Row.withoutBaseline("`init`", rig.timing().repeat(init), ""));
    for (String command :
        List.of("generate --check --no-cache", "generate --check", "verify --no-cache", "verify")) {
      List<String> arguments = new ArrayList<>(List.of(command.split(" ")));
      arguments.add(sudoku);
      rows.add(Row.withoutBaseline("`" + command + "` on target sudoku", rig.time(arguments), ""));
    }
    Timing.Trial export =
        Timing.wallTimeOf(
            () ->
                rig.judge()
                    .succeed(
                        List.of(
                            "export",
                            sudoku,
                            "--out",
                            Files.createTempDirectory(scratch, "zip") + "/sudoku.zip")));
    rows.add(Row.withoutBaseline("`export` of target sudoku", rig.timing().repeat(export), ""));
    return rows;
  }
}
