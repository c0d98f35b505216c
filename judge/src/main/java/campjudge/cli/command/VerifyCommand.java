package campjudge.cli.command;

import campjudge.author.verify.Verification;
import campjudge.author.verify.Verified;
import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.problem.Problem;
import campjudge.problem.setter.SetterFiles;
import campjudge.report.json.VerifyJson;
import campjudge.report.terminal.ProgressBar;
import campjudge.report.terminal.VerifyReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Run a problem's input validators and sample submissions, and report surprises and how good its tests are.",
    footer = {"", "Example:", "  judge verify problems/target-sudoku"})
public final class VerifyCommand extends DistributableCommand {
  @Parameters(arity = "1..*", paramLabel = "PROBLEM", description = "A problem package.")
  List<Path> paths;

  @Override
  int run(Harness harness, Console console) throws InterruptedException {

    List<Verified> problems = new ArrayList<>();
    ProblemLoop loop =
        ProblemLoop.over(
            paths,
            harness,
            console,
            path -> {
              Verified verified = verify(harness, console, harness.problems.load(path));
              problems.add(verified);
              if (!json) {
                VerifyReport.print(console.out(), console.outTerminal(), verified);
              }
              return ExitStatus.of(verified.status());
            });
    if (json) {
      VerifyJson.print(console.out(), problems, loop.refused(), harness.host.confined());
    } else if (!harness.host.confined()) {
      console.say(CliMessage.VERIFIED_WITHOUT_SANDBOX.with());
    }
    return loop.status();
  }

  private static Verified verify(Harness harness, Console console, Problem problem)
      throws IOException, InterruptedException {
    SetterFiles setterFiles = problem.setterFiles();
    try (ProgressBar bar =
        console.progress(
            problem.name(),
            (long) setterFiles.validators().size() + setterFiles.submissions().size())) {
      return new Verification(harness.grader).verify(problem, bar::advance);
    }
  }
}
