package campjudge.cli;

import campjudge.grade.GradeEvent;
import campjudge.grade.Grader;
import campjudge.grade.Submission;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.problem.Problem;
import campjudge.report.GradeJson;
import campjudge.report.GradeReport;
import campjudge.report.ProgressBar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Grade submissions on a problem's tests.",
    footer = {"", "Example:", "  judge grade problems/target-sudoku Main.java --time-limit 1.5s"})
final class GradeCommand extends HarnessCommand {
  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "A problem package or a folder of tests, zipped or not.")
  Path problemPath;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "SUBMISSION",
      description = "A source file, or a folder that is one program.")
  List<Path> paths;

  @Option(names = "--fail-fast", description = "Stop a submission at its first failed test.")
  boolean failFast;

  @Mixin LimitOptions limits;

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    Problem problem = harness.problem(problemPath, limits.overrides());
    List<Submission> submissions = new ArrayList<>();
    for (Path path : paths) {
      submissions.add(new Submission(path.toString(), harness.sources.read(path)));
    }
    List<SubmissionResult> results;
    try (ProgressBar bar =
        console.progress(problem.name(), (long) problem.tests().size() * submissions.size())) {
      results =
          harness.grader.gradeAll(
              problem,
              submissions,
              new Grader.Options(failFast, harness.reuse),
              event -> {
                if (event instanceof GradeEvent.TestFinished) {
                  bar.advance();
                }
              });
    }
    if (json) {
      GradeJson.print(console.out(), problem, results, harness.host.confined());
    } else {
      GradeReport.print(console.out(), console.outTerminal(), problem, results);
      if (!harness.host.confined()) {
        console.out().println("Graded without the sandbox.");
      }
    }
    console.out().flush();
    results.stream()
        .filter(result -> result.verdict() == Verdict.JE)
        .findFirst()
        .ifPresent(result -> console.note(result.message()));
    return results.stream()
        .mapToInt(result -> ExitStatus.of(result.verdict()))
        .max()
        .orElse(ExitStatus.OK);
  }
}
