package campjudge.cli.command;

import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.cli.option.ShrinkOptions;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.Submission;
import campjudge.grade.SubmissionResult;
import campjudge.practice.watch.Watch;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.report.terminal.ProgressBar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = "Grade submissions on a problem's tests.",
    footer = {
      "",
      "Examples:",
      "  judge grade problems/target-sudoku Main.java --time-limit 1.5s",
      "  judge grade problems/target-sudoku Main.java --watch"
    })
public final class GradeCommand extends DistributableCommand {
  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "A problem package or a folder of tests, zipped or not.")
  Path problemPath;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "SUBMISSION",
      description =
          "A source file, or a folder that is one program. For an output-only problem, a folder or a zip of outputs.")
  List<Path> paths;

  @Option(names = "--fail-fast", description = "Stop a submission at its first failed test.")
  boolean failFast;

  @Option(
      names = "--watch",
      description = "Grade again on every save, the last failing test first, until Ctrl-C.")
  boolean watch;

  @Option(
      names = "--shrink",
      description = "Shrink a failed test to a small input that still fails.")
  boolean shrink;

  @Mixin ShrinkOptions shrinking;
  @Spec CommandSpec spec;

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    if (shrink) {
      shrinking.prepare();
    } else {
      refuseShrinkOptions();
    }
    Problem problem = harness.problems.load(problemPath);
    Grader grader = harness.grader.with(new Grader.Options(skipping(), harness.reuse));
    var output = new GradeOutput(harness, console, json, shrink ? shrinking : null);
    if (watch) {
      try {
        new Watch(grader, harness.languages, () -> reread(problem, harness), output).run(paths);
      } catch (InterruptedException ctrlC) {
        return ExitStatus.INTERRUPTED;
      }
      return ExitStatus.JUDGE_FAULT;
    }
    List<Submission> submissions = new ArrayList<>();
    for (Path path : paths) {
      submissions.add(new Submission(path.toString(), harness.sources.handIn(problem, path)));
    }
    List<SubmissionResult> results;
    try (OpenProblem open = grader.open(problem);
        ProgressBar bar =
            console.progress(problem.name(), (long) problem.tests().size() * submissions.size())) {
      results = open.gradeAll(submissions, test -> bar.advance());
    }
    output.graded(problem, submissions, results);
    return results.stream()
        .mapToInt(result -> ExitStatus.of(result.verdict()))
        .max()
        .orElse(ExitStatus.OK);
  }

  private Grader.Skipping skipping() {
    if (failFast) {
      return Grader.Skipping.AFTER_ANY_FAILURE;
    }
    return json || shrink || watch ? Grader.Skipping.NONE : Grader.Skipping.IN_LOST_SUBTASKS;
  }

  private void refuseShrinkOptions() {
    for (OptionSpec option : Objects.requireNonNull(spec.mixins().get("shrinking")).options()) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option.longestName())) {
        throw new BadInputException(CliMessage.NEEDS_SHRINK.with(option.longestName()));
      }
    }
  }

  /** Tests may be added while watching. Unpacking a zip or deriving a limit is not done again. */
  private Problem reread(Problem first, Harness harness) {
    return harness.problems.reread(problemPath, first);
  }
}
