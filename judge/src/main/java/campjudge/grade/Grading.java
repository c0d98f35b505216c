package campjudge.grade;

import campjudge.check.Judgement;
import campjudge.execute.Executor;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.grade.Dispatcher.Done;
import campjudge.grade.Dispatcher.Pending;
import campjudge.language.Execution;
import campjudge.language.OutputsMessage;
import campjudge.message.Message;
import campjudge.problem.Group;
import campjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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
  private final Scoring scoring;

  /** The last first, since cancelling one that runs would start the next. */
  private final Map<Integer, Pending> started = new TreeMap<>(Comparator.reverseOrder());

  private final Map<Integer, TestResult> early = new HashMap<>();

  /** The finished runs of each test that is in several subtasks, by its input. */
  private final Map<Path, Map<Task, Done>> repeated = new HashMap<>();

  private int nextToStart;
  private @Nullable TestResult compilation;
  private boolean compileAsked;
  private boolean failed;
  private Message note = Message.none();

  Grading(
      StagedProblem staged,
      Submission submission,
      Dispatcher dispatcher,
      Grader.Skipping skipping,
      int lookAhead)
      throws IOException, InterruptedException {
    this.staged = staged;
    this.submission = submission;
    this.dispatcher = dispatcher;
    failFast = skipping == Grader.Skipping.AFTER_ANY_FAILURE;
    this.lookAhead = lookAhead;
    tests = staged.problem().tests();
    scoring = new Scoring(staged.problem().scoring(), skipping == Grader.Skipping.IN_LOST_SUBTASKS);
    Set<Path> inputs = new HashSet<>();
    for (TestCase test : tests) {
      if (!inputs.add(test.input())) {
        repeated.put(test.input(), new HashMap<>());
      }
    }
    Optional<Message> objection =
        staged.problem().kind().takesOutputs() && !submission.source().holdsOutputs()
            ? Optional.of(OutputsMessage.PROGRAM.with(staged.outputs().example()))
            : staged.objectionTo(submission.source());
    if (objection.isPresent()) {
      compilation = TestResult.of(Verdict.CE, objection.get());
    } else if (submission.source().holdsOutputs()) {
      compilation = TestResult.of(Verdict.AC, Message.none());
      skipMissingSamples();
    }
  }

  /** Nobody is asked to hand in the output of a sample that scores nothing. */
  private void skipMissingSamples() throws IOException, InterruptedException {
    for (int index = 0; index < tests.size(); index++) {
      TestCase test = tests.get(index);
      if (test.sample()
          && test.maxScore() == 0
          && !repeated.containsKey(test.input())
          && staged.outputs().outputFor(test, submission.source()).isEmpty()) {
        early.put(index, TestResult.skipped(test));
      }
    }
  }

  /** Runs a test before its turn, when it may still be skipped. Null if nothing compiles. */
  @Nullable TestResult preview(int index) throws IOException, InterruptedException {
    Pending pending;
    try (Executor.Batch batch = dispatcher.batch()) {
      pending = isRefused() || early.containsKey(index) ? null : start(index, batch);
    }
    if (pending == null) {
      return null;
    }
    TestResult result = finish(index, pending);
    early.put(index, result);
    return isRefused() ? null : result;
  }

  SubmissionResult run(Consumer<TestResult> listener) throws IOException, InterruptedException {
    Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
    int skips = 0;
    try {
      for (int index = 0; index < tests.size(); index++) {
        TestResult result = decide(index).after(seen);
        failed |= result.verdict() != Verdict.AC && result.verdict() != Verdict.SKIP;
        scoring.add(result, new CustomGraders(staged, dispatcher));
        if (skips != scoring.skipCount() || (failFast && failed) || isRefused()) {
          skips = scoring.skipCount();
          cancelSkipped();
        }
        listener.accept(result);
      }
    } finally {
      started.values().forEach(Pending::cancel);
    }
    SubmissionResult result = scoring.total(submission);
    if (compilation != null && isRefused()) {
      result = result.refused(compilation.verdict(), compilation.reason());
    }
    // Each failed test has the warning among its hints.
    boolean warns =
        result.verdict() == Verdict.CE
            || (result.verdict() == Verdict.AC && submission.source().holdsOutputs());
    return result.noting(warns ? submission.source().warning() : note);
  }

  private void cancelSkipped() {
    for (int index : List.copyOf(started.keySet())) {
      if (isSkipped(index)) {
        Objects.requireNonNull(started.remove(index)).cancel();
        if (repeated.containsKey(tests.get(index).input())) {
          // Another subtask may still want it.
          nextToStart = 0;
        }
      }
    }
  }

  private TestResult decide(int index) throws IOException, InterruptedException {
    TestCase test = tests.get(index);
    if (early.containsKey(index) && !isSkipped(index)) {
      return early.get(index);
    }
    Map<Task, Done> runs = repeated.getOrDefault(test.input(), Map.of());
    if (!runs.isEmpty() && !isSkipped(index) && !started.containsKey(index)) {
      Task.Run task = staged.task(test, submission.source());
      Done done = runs.get(task);
      if (done != null) {
        return resultOf(test, scoring.policyOf(index), task, done);
      }
    }
    Pending pending = isSkipped(index) ? null : startFrom(index);
    return pending == null ? TestResult.skipped(test) : finish(index, pending);
  }

  /** Starts a test and, when few are left under way, many of those after it. */
  private @Nullable Pending startFrom(int index) throws IOException, InterruptedException {
    try (Executor.Batch batch = dispatcher.batch()) {
      Pending pending = started.containsKey(index) ? started.get(index) : start(index, batch);
      if (pending == null || pending.cached() || nextToStart > index + lookAhead / 2) {
        return pending;
      }
      for (nextToStart = Math.max(nextToStart, index + 1);
          nextToStart < Math.min(tests.size(), index + lookAhead);
          nextToStart++) {
        if (!isSkipped(nextToStart)
            && !early.containsKey(nextToStart)
            && !isUnderWay(nextToStart)) {
          start(nextToStart, batch);
        }
      }
      return pending;
    }
  }

  /** Whether the test has been started, in this subtask or another. */
  private boolean isUnderWay(int index) {
    Path input = tests.get(index).input();
    Map<Task, Done> runs = repeated.get(input);
    return runs == null
        ? started.containsKey(index)
        : !runs.isEmpty()
            || started.keySet().stream().anyMatch(other -> tests.get(other).input().equals(input));
  }

  private TestResult finish(int index, Pending pending) throws IOException, InterruptedException {
    Done done = dispatcher.await(pending);
    started.remove(index);
    if (compilation == null && !done.cached()) {
      var compile = new Task.Compile(submission.source());
      JobResult report =
          done.report() instanceof JobResult.Ran ? new JobResult.Compiled() : done.report();
      dispatcher.remember(compile, report);
      compilation = TestResult.of(compile, report);
      if (isRefused()) {
        return TestResult.skipped(tests.get(index));
      }
    }
    Optional.ofNullable(repeated.get(tests.get(index).input()))
        .ifPresent(runs -> runs.put(pending.task(), done));
    return resultOf(tests.get(index), scoring.policyOf(index), (Task.Run) pending.task(), done);
  }

  private boolean isSkipped(int index) {
    return (failFast && failed) || isRefused() || scoring.skips(index);
  }

  private boolean isRefused() {
    return compilation != null && compilation.verdict() != Verdict.AC;
  }

  /** Returns null if the submission turns out not to compile. */
  private @Nullable Pending start(int index, Executor.Batch batch)
      throws IOException, InterruptedException {
    Dispatcher.Keyed task = dispatcher.keyed(staged.task(tests.get(index), submission.source()));
    Pending pending = dispatcher.recall(task);
    if (pending == null) {
      if (!compileAsked && compilation == null) {
        compileAsked = true;
        var compile = new Task.Compile(submission.source());
        JobResult report = dispatcher.compileBeforeRuns(compile);
        compilation = report == null ? null : TestResult.of(compile, report);
      }
      if (isRefused()) {
        return null;
      }
      pending = dispatcher.submit(task, batch);
    }
    started.put(index, pending);
    return pending;
  }

  private TestResult resultOf(TestCase test, Group.Policy policy, Task.Run task, Done done)
      throws IOException, InterruptedException {
    TestResult result = TestResult.of(task, done.report());
    if (!(done.report() instanceof JobResult.Ran ran)) {
      // It compiled before, so even a failure to compile now is ours.
      return TestResult.notRun(test, Verdict.JE, result.reason());
    }
    Execution execution = ran.execution();
    note = execution.note().isEmpty() ? note : execution.note();
    result = Verdicts.scored(result, ran.judgement(), test.maxScore(), policy.checkerPoints());
    boolean accepted = result.verdict() == Verdict.AC;
    return new TestResult(
        test.name(),
        result.verdict(),
        result.score(),
        execution.usage(),
        done.cached(),
        accepted ? result.reason() : withHints(result, task, execution),
        accepted ? Evidence.NONE : evidence(task, ran),
        ran.origin());
  }

  /** The reason for a failure, followed by its likely causes. */
  private Message withHints(TestResult result, Task.Run task, Execution execution)
      throws IOException, InterruptedException {
    if (result.verdict() == Verdict.JE) {
      return result.reason();
    }
    List<Message> clauses = new ArrayList<>(List.of(result.reason()));
    clauses.addAll(execution.hints());
    clauses.add(submission.source().warning());
    Message reason = Message.clauses(clauses);
    boolean mayBeParsing =
        !submission.source().holdsOutputs()
            && (result.verdict() == Verdict.WA || result.verdict() == Verdict.RE);
    Message oddity = mayBeParsing ? staged.oddityOf(task.input()) : Message.none();

    return oddity.isEmpty() ? reason : VerdictMessage.WITH_REMARK.with(reason, oddity);
  }

  private Evidence evidence(Task.Run task, JobResult.Ran ran) throws IOException {
    String input = staged.startOf(task.input());
    boolean whole = staged.isSmall(task.input());
    return new Evidence(
        whole ? input : null,
        ran.judgement() instanceof Judgement.Wrong wrong ? wrong.difference() : null,
        ran.execution().crashSite(),
        ran.execution().errors(),
        whole ? null : input);
  }
}
