package campjudge.cli.command;

import campjudge.author.generate.Generation;
import campjudge.author.generate.Template;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.problem.format.Problems;
import campjudge.report.terminal.PackageReport;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Make a small working problem to start from, with its tests.",
    footer = {"", "Example:", "  judge init maxrun"})
public final class InitCommand extends HarnessCommand {
  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  Path folder;

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    Template.writeTo(folder);
    harness
        .generation()
        .generate(
            Problems.recipe(folder, null, harness.languages), Generation.Mode.WRITE, () -> {});
    PackageReport.printStarted(console.out(), folder, json, harness.host.confined());
    return ExitStatus.OK;
  }
}
