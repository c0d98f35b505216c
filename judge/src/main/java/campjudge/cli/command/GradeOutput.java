package campjudge.cli.command;

import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.Harness;
import campjudge.cli.option.ShrinkOptions;
import campjudge.grade.Submission;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.practice.stress.FailedTests;
import campjudge.practice.stress.FreshTrial;
import campjudge.practice.stress.Reduction;
import campjudge.practice.watch.Watch;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.report.Shrunk;
import campjudge.report.json.GradeJson;
import campjudge.report.terminal.GradeReport;
import campjudge.report.terminal.WatchReport;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows what {@code judge grade} found, once or on every save, and shrinks failures if asked. */
record GradeOutput(
    Harness harness, Console console, boolean json, @Nullable ShrinkOptions shrinking)
    implements Watch.Listener {

  @Override
  public void saved() {
    if (!json) {
      WatchReport.printHeading(
          console.out(), console.outTerminal(), LocalTime.now(ZoneId.systemDefault()));
    }
  }

  @Override
  public void firstVerdict(Submission submission, TestResult test) {
    if (!json) {
      WatchReport.printFirstVerdict(console.out(), console.outTerminal(), submission.label(), test);
    }
  }

  @Override
  public void graded(Problem problem, List<Submission> submissions, List<SubmissionResult> results)
      throws InterruptedException {
    PrintStream out = console.out();
    if (!json) {
      GradeReport.print(out, console.outTerminal(), problem, results);
      if (!harness.host.confined()) {
        console.say(CliMessage.GRADED_WITHOUT_SANDBOX.with());
      }
    }
    Map<Integer, Shrunk> shrunk = new HashMap<>();
    for (int i = 0; shrinking != null && i < results.size(); i++) {
      Optional<TestCase> failed = FailedTests.smallest(problem, results.get(i));
      if (failed.isPresent()) {
        out.flush();
        Shrunk outcome = shrink(shrinking, problem, submissions.get(i), failed.get());
        shrunk.put(i, outcome);
        if (!json) {
          outcome.print(out, console.outTerminal(), submissions.get(i).label());
        }
      }
    }
    if (json) {
      GradeJson.print(out, problem, results, shrunk, harness.host.confined());
    }
    out.flush();
    results.stream()
        .filter(result -> result.verdict() == Verdict.JE)
        .findFirst()
        .ifPresent(result -> console.note(result.reason()));
  }

  private Shrunk shrink(
      ShrinkOptions options, Problem problem, Submission submission, TestCase test)
      throws InterruptedException {
    try {
      Tool reference = options.reference(harness, problem);
      var freshTrial =
          new FreshTrial(
              harness.grader, problem, test, submission, reference, harness.executor.shares());
      return new Shrunk.Found(
          test.name(),
          options.shrink(
              harness, freshTrial, Reduction.reproduce(freshTrial), Path.of(submission.label())));
    } catch (BadInputException | IOException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      return new Shrunk.Impossible(harness.problems.reason(e));
    }
  }

  @Override
  public void failed(Exception cause) {
    console.note(harness.problems.reason(cause));
  }

  @Override
  public boolean isListening() {
    return !console.out().checkError();
  }
}
