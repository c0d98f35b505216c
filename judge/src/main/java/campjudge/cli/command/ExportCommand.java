package campjudge.cli.command;

import campjudge.author.export.Export;
import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.cli.option.LimitOptions;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.report.terminal.PackageReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write a problem as a self-contained ICPC 2025-09 zip.",
    footer = {"", "Example:", "  judge export problems/target-sudoku --out targetsudoku.zip"})
public final class ExportCommand extends HarnessCommand {
  @Parameters(paramLabel = "PROBLEM", description = "A problem in any format.")
  Path path;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.zip",
      description = "The zip to write. Only an earlier export is replaced.")
  Path out;

  @Mixin LimitOptions limits;

  @Override
  Harness open() throws IOException {
    return open(null, limits.overrides());
  }

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    if (Files.exists(out) && Files.exists(path) && Files.isSameFile(path, out)) {
      throw new BadInputException(out, CliMessage.OUT_IS_PROBLEM.with());
    }
    Problem problem = harness.problems.load(path);
    Export.Exported exported =
        new Export(problem, harness.sources, harness.languages, harness.host.blobs()).writeTo(out);
    PackageReport.printExported(
        console.out(), console.outTerminal(), exported, json, harness.host.confined());
    return ExitStatus.OK;
  }
}
