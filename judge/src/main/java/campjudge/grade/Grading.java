package campjudge.grade;

import campjudge.check.Judgement;
import campjudge.execute.Report;
import campjudge.execute.Task;
import campjudge.grade.Dispatcher.Done;
import campjudge.grade.Dispatcher.Pending;
import campjudge.language.Execution;
import campjudge.problem.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes one submission through a problem's tests. They run in parallel but are decided in order, so
 * that what is skipped never depends on timing.
 */
final class Grading {
  private final StagedProblem staged;
  private final Submission submission;
  private final Dispatcher dispatcher;
  private final boolean failFast;
  private final int lookAhead;
  private final List<TestCase> tests;
  private final Map<Integer, Pending> started = new HashMap<>();

  private int nextToStart;
  private @Nullable Ruling compilation;
  private boolean failed;

  Grading(
      StagedProblem staged,
      Submission submission,
      Dispatcher dispatcher,
      boolean failFast,
      int lookAhead) {
    this.staged = staged;
    this.submission = submission;
    this.dispatcher = dispatcher;
    this.failFast = failFast;
    this.lookAhead = lookAhead;
    tests = staged.problem().tests();
  }

  SubmissionResult run(Consumer<TestResult> listener) throws IOException, InterruptedException {
    List<TestResult> results = new ArrayList<>();
    try {
      for (int index = 0; index < tests.size(); index++) {
        TestResult result = decide(index);
        failed |= result.verdict() != Verdict.AC;
        results.add(result);
        listener.accept(result);
      }
    } finally {
      started.values().forEach(Pending::cancel);
    }
    return compilation != null && compilation.verdict() != Verdict.AC
        ? Scoring.result(staged.problem(), submission, compilation, results)
        : Scoring.total(staged.problem(), submission, results);
  }

  private TestResult decide(int index) throws IOException, InterruptedException {
    TestCase test = tests.get(index);
    Pending pending =
        isSkipped() ? null : started.containsKey(index) ? started.get(index) : start(index);
    if (pending == null) {
      return new TestResult(test.name(), Verdict.SKIP, 0, null, false, "", Evidence.NONE);
    }
    if (!pending.cached()) {
      for (nextToStart = Math.max(nextToStart, index + 1);
          nextToStart < Math.min(tests.size(), index + lookAhead);
          nextToStart++) {
        start(nextToStart);
      }
    }
    Done done = dispatcher.await(pending);
    started.remove(index);
    return resultOf(test, (Task.Run) pending.task(), done);
  }

  private boolean isSkipped() {
    return (failFast && failed) || (compilation != null && compilation.verdict() != Verdict.AC);
  }

  /** Returns null if the submission turns out not to compile. */
  private @Nullable Pending start(int index) throws IOException, InterruptedException {
    Task task = staged.task(tests.get(index), submission.source());
    Pending pending = dispatcher.recall(task);
    if (pending == null) {
      if (compilation == null) {
        var compile = new Task.Compile(submission.source());
        compilation = Ruling.of(compile, dispatcher.perform(compile).report());
      }
      if (compilation.verdict() != Verdict.AC) {
        return null;
      }
      pending = dispatcher.submit(task);
    }
    started.put(index, pending);
    return pending;
  }

  private TestResult resultOf(TestCase test, Task.Run task, Done done)
      throws IOException, InterruptedException {
    Ruling ruling = Ruling.of(task, done.report());
    if (!(done.report() instanceof Report.Ran ran)) {
      // It compiled before, so even a failure to compile now is ours.
      return new TestResult(
          test.name(), Verdict.JE, 0, null, false, ruling.message(), Evidence.NONE);
    }
    Execution execution = ran.execution();
    if (ruling.verdict() == Verdict.AC) {
      return new TestResult(
          test.name(),
          Verdict.AC,
          test.maxScore(),
          execution.usage(),
          done.cached(),
          "",
          Evidence.NONE);
    }
    boolean mayBeParsing = ruling.verdict() == Verdict.WA || ruling.verdict() == Verdict.RE;
    String hint =
        mayBeParsing && staged.hasTrailingSpaces(task.input())
            ? " (this test's input has trailing spaces)"
            : "";
    var evidence =
        new Evidence(
            staged.smallInput(task.input()),
            ran.judgement() instanceof Judgement.Wrong wrong ? wrong.difference() : null,
            execution.crashSite(),
            execution.errors());
    return new TestResult(
        test.name(),
        ruling.verdict(),
        0,
        execution.usage(),
        done.cached(),
        ruling.message() + hint,
        evidence);
  }
}
