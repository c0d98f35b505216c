package campjudge.grade;

import campjudge.check.Judgement;
import campjudge.execute.Check;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.execute.Threads;
import campjudge.execute.WorkingFolder;
import campjudge.language.JudgedLimits;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.message.Message;
import campjudge.problem.Group;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * A problem on which programs can be graded and run, by any number of threads at once. Each test
 * file is read once, and its copy stays until this is closed or unreachable.
 */
public final class OpenProblem implements AutoCloseable {
  private static final int MIN_LOOK_AHEAD = 64;

  /** So many tests go to one worker together. */
  private static final int MIN_REMOTE_LOOK_AHEAD = 256;

  /** They copy the tests while the first submission compiles. */
  private static final int COPIERS =
      Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1));

  private final Grader grader;
  private final StagedProblem staged;

  OpenProblem(Grader grader, StagedProblem staged) {
    this.grader = grader;
    this.staged = staged;
  }

  /** The same problem and files, with the options and the stored results of another grader. */
  public OpenProblem using(Grader other) {
    return new OpenProblem(other, staged);
  }

  public Problem problem() {
    return staged.problem();
  }

  /** Reads the problem's own programs, without the files that its format says to ignore. */
  public SourceReader sources() {
    return staged.sources();
  }

  /** The source as this problem compiles a submission. */
  public Source adapt(Source source) throws IOException {
    return staged.adapt(source);
  }

  /** Why the problem does not take an adapted source, if so. */
  public Optional<Message> objectionTo(Source source) throws IOException {
    return staged.objectionTo(source);
  }

  /**
   * Refuses the problem if its checker does not speak the protocol that was assumed. Grading does
   * this by itself.
   *
   * @return what is still a guess after the trial
   */
  public List<Message> prove() throws IOException, InterruptedException {
    return grader.proof().require(staged, grader.dispatcher());
  }

  /** Grades one submission. The listener hears of every test, in order. */
  public SubmissionResult grade(Submission submission, Consumer<TestResult> listener)
      throws IOException, InterruptedException {
    return grading(submission).run(listener).compact(grader.blobs());
  }

  /**
   * Grades to the same result as {@link #grade}, but runs one test before all others.
   *
   * @param first that test's index
   * @param preview hears its result at once, unless the submission does not compile
   */
  public SubmissionResult gradeStartingWith(
      int first, Consumer<TestResult> preview, Submission submission, Consumer<TestResult> listener)
      throws IOException, InterruptedException {
    Grading grading = grading(submission);
    Optional.ofNullable(grading.preview(first)).ifPresent(preview);
    return grading.run(listener).compact(grader.blobs());
  }

  /** Returns the results in the submissions' order. */
  public List<SubmissionResult> gradeAll(
      List<Submission> submissions, Consumer<TestResult> listener)
      throws IOException, InterruptedException {
    List<Callable<SubmissionResult>> work = new ArrayList<>();
    submissions.forEach(submission -> work.add(() -> grade(submission, listener)));
    ExecutorService copiers = Executors.newFixedThreadPool(COPIERS);
    try {
      problem().tests().forEach(test -> copiers.execute(() -> staged.prepare(test)));
      return grader.inParallel(work);
    } finally {
      Threads.awaitEnd(copiers);
    }
  }

  /** Grades on a test that is not the problem's own, and keeps none of its files. */
  public TestResult gradeOn(TestCase test, Submission submission)
      throws IOException, InterruptedException {
    try (OpenProblem single =
        grader.openFresh(
            problem().withScoring(new Group("", Group.Aggregation.SUM, List.of(test))))) {
      return single.grade(submission, unused -> {}).tests().get(0);
    }
  }

  private Grading grading(Submission submission) throws IOException, InterruptedException {
    prove();
    return new Grading(
        staged,
        new Submission(submission.label(), adapt(submission.source())),
        grader.dispatcher(),
        grader.options().skipping(),
        Math.max(
            grader.isLocal() ? MIN_LOOK_AHEAD : MIN_REMOTE_LOOK_AHEAD, 4 * grader.parallelism()));
  }

  /** The result of a submission that cannot even be read. */
  public SubmissionResult refuse(
      String label, Verdict verdict, Message reason, Consumer<TestResult> listener) {
    var scoring = new Scoring(problem().scoring());
    for (TestCase test : problem().tests()) {
      scoring.add(TestResult.skipped(test));
      listener.accept(TestResult.skipped(test));
    }
    return scoring.total(new Submission(label, new Source("", List.of()))).refused(verdict, reason);
  }

  /** A test's input, as submissions get it. */
  public Hash inputOf(TestCase test) throws IOException, InterruptedException {
    return staged.input(test);
  }

  /** The limits of a source on a test whose answer is short. */
  public JudgedLimits limits(TestCase test, Source source) {
    return staged.limits(test, source, 0);
  }

  /**
   * Runs a program on any input, with the arguments and the files of a test, and keeps its output.
   * A failure of the judge is thrown.
   */
  public ProgramRun run(TestCase like, Source source, Hash input, JudgedLimits limits)
      throws IOException, InterruptedException {
    return run(like, source, input, limits, new Check.KeepOutput());
  }

  /** Runs a submission on one of the tests, under its limits, and keeps its output unchecked. */
  public ProgramRun runOn(TestCase test, Source submission)
      throws IOException, InterruptedException {
    Task.Run graded = staged.task(test, adapt(submission));
    return tryOut(test, graded.source(), graded.input(), graded.judgedLimits());
  }

  /** As {@link #run}, but also keeps what a program printed before it failed. */
  public ProgramRun tryOut(TestCase like, Source source, Hash input, JudgedLimits limits)
      throws IOException, InterruptedException {
    return run(like, source, input, limits, new Check.KeepAnyOutput());
  }

  /** Tries an adapted source on one of the problem's tests, whose checker gives the verdict. */
  public ProgramRun tryOut(TestCase test, Source source) throws IOException, InterruptedException {
    prove();
    Task.Run task = staged.task(test, source);
    ProgramRun run = tryOut(test, source, task.input(), task.judgedLimits());
    if (run.verdict() != Verdict.AC || run.execution() == null || run.output() == null) {
      return run;
    }
    Blobs blobs = grader.blobs();
    Judgement judgement =
        grader
            .machine()
            .check(
                task,
                blobs.read(task.input()),
                blobs.path(((Check.Judged) task.check()).answer()),
                blobs.path(run.output()));
    TestResult result =
        Verdicts.scored(
            TestResult.of(task, new JobResult.Ran(run.execution(), judgement, null)),
            judgement,
            test.maxScore(),
            new Scoring(problem().scoring())
                .policyOf(problem().tests().indexOf(test))
                .checkerPoints());
    return new ProgramRun(result.verdict(), result.reason(), run.execution(), run.output())
        .orThrow();
  }

  private ProgramRun run(TestCase like, Source source, Hash input, JudgedLimits limits, Check keep)
      throws IOException, InterruptedException {
    return grader
        .perform(
            new Task.Run(source, like.arguments(), input, limits, keep, staged.workingFolder(like)))
        .orThrow();
  }

  /** Runs an input validator on a test, as submissions will see it. */
  public ProgramRun validate(TestCase test, Source validator, List<String> arguments)
      throws IOException, InterruptedException {
    var folder = new WorkingFolder(staged.workingFolder(test).files(), null, null, false, null);
    return grader.perform(
        new Task.Run(
            validator,
            arguments,
            inputOf(test),
            JudgedLimits.TOOL,
            new Check.KeepOutput(),
            folder));
  }

  /** Judges a source's output on this machine, by a test's checker but for another input. */
  public Judgement check(TestCase like, Source source, byte[] input, Path answer, Path output)
      throws IOException, InterruptedException {
    Hash unused = grader.blobs().add(new byte[0]);
    return grader.machine().check(staged.task(like, source, unused, unused), input, answer, output);
  }

  /** Keeps stored files for as long as the problem's own. */
  public void keep(List<Hash> files) {
    files.forEach(file -> grader.blobs().keep(file, staged));
  }

  @Override
  public void close() {
    grader.blobs().release(staged);
  }
}
