package campjudge.cli;

import campjudge.author.Generation;
import campjudge.author.Template;
import campjudge.problem.format.Problems;
import campjudge.report.PackageReport;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Make a small working problem to start from, with its tests.",
    footer = {"", "Example:", "  judge init maxrun"})
final class InitCommand extends HarnessCommand {
  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  Path folder;

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    Template.writeTo(folder);
    new Generation(harness.grader, harness.sources, harness.languages, harness.host, harness.reuse)
        .generate(Problems.recipe(folder, null), Generation.Mode.WRITE, () -> {});
    PackageReport.printStarted(console.out(), folder, json, harness.host.confined());
    return ExitStatus.OK;
  }
}
