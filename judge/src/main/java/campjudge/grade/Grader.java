package campjudge.grade;

import campjudge.execute.Executor;
import campjudge.execute.Threads;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.store.Blobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Grades submissions. Any number of threads may use it at once. */
public final class Grader {
  private static final int MIN_LOOK_AHEAD = 64;

  /** They copy the tests while the first submission compiles. */
  private static final int COPIERS =
      Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1));

  /**
   * How to grade.
   *
   * @param failFast whether to stop a submission at its first failure
   * @param reuse whether earlier results may be used; fresh ones replace them either way
   */
  public record Options(boolean failFast, boolean reuse, String owner, int priority) {
    public Options(boolean failFast, boolean reuse) {
      this(failFast, reuse, "", 0);
    }
  }

  private final Executor executor;
  private final Blobs blobs;
  private final SourceReader sources;
  private final ResultStore store;
  private final ProtocolProof proof;

  public Grader(Executor executor, Blobs blobs, SourceReader sources, ResultStore store) {
    this(executor, blobs, sources, store, new ProtocolProof(blobs));
  }

  private Grader(
      Executor executor,
      Blobs blobs,
      SourceReader sources,
      ResultStore store,
      ProtocolProof proof) {
    this.proof = proof;
    this.sources = sources;
    this.executor = executor;
    this.blobs = blobs;
    this.store = store;
  }

  /**
   * Prepares a problem for grading. Each test file is read once, however many submissions use it.
   */
  public StagedProblem stage(Problem problem) {
    return new StagedProblem(problem, blobs, sources);
  }

  /**
   * Refuses the problem if its checker does not speak the protocol that was assumed. Grading does
   * this by itself.
   *
   * @return what is still a guess after the trial
   */
  public List<String> prove(StagedProblem problem, Options options)
      throws IOException, InterruptedException {
    return proof.require(problem, dispatcher(options));
  }

  /** Grades one submission. The listener hears of every test, in order. */
  public SubmissionResult grade(
      StagedProblem problem, Submission submission, Options options, Consumer<TestResult> listener)
      throws IOException, InterruptedException {
    return grading(problem, submission, options).run(listener).compact(blobs);
  }

  /**
   * Grades to the same result as {@link #grade}, but runs one test before all others.
   *
   * @param first that test's index
   * @param preview hears its result at once, unless the submission does not compile
   */
  public SubmissionResult gradeStartingWith(
      int first,
      Consumer<TestResult> preview,
      StagedProblem problem,
      Submission submission,
      Options options,
      Consumer<TestResult> listener)
      throws IOException, InterruptedException {
    Grading grading = grading(problem, submission, options);
    Optional.ofNullable(grading.preview(first)).ifPresent(preview);
    return grading.run(listener).compact(blobs);
  }

  private Grading grading(StagedProblem problem, Submission submission, Options options)
      throws IOException, InterruptedException {
    prove(problem, options);
    int lookAhead = Math.max(MIN_LOOK_AHEAD, 4 * executor.parallelism());
    return new Grading(
        problem, problem.adapt(submission), dispatcher(options), options.failFast(), lookAhead);
  }

  /** The result of a submission that cannot even be read. */
  public SubmissionResult refuse(
      StagedProblem problem, String label, Ruling ruling, Consumer<TestResult> listener) {
    var scoring = new Scoring(problem.problem().scoring());
    for (TestCase test : problem.problem().tests()) {
      scoring.add(TestResult.skipped(test));
      listener.accept(TestResult.skipped(test));
    }
    return scoring.total(new Submission(label, new Source("", List.of())), ruling);
  }

  /** The same grader with another memory. */
  public Grader remembering(ResultStore other) {
    return new Grader(executor, blobs, sources, other, proof);
  }

  /** The same grader on other machines. */
  public Grader runningOn(Executor other) {
    return new Grader(other, blobs, sources, store, proof);
  }

  public int parallelism() {
    return executor.parallelism();
  }

  public ResultStore store() {
    return store;
  }

  /** Returns the results in the submissions' order. */
  public List<SubmissionResult> gradeAll(
      Problem problem, List<Submission> submissions, Options options, Consumer<GradeEvent> listener)
      throws IOException, InterruptedException {
    StagedProblem staged = stage(problem);
    List<Callable<SubmissionResult>> work = new ArrayList<>();
    for (Submission submission : submissions) {
      int index = work.size();
      work.add(
          () -> {
            SubmissionResult result =
                grade(
                    staged,
                    submission,
                    options,
                    test -> listener.accept(new GradeEvent.TestFinished(index, test)));
            listener.accept(new GradeEvent.SubmissionFinished(index, result));
            return result;
          });
    }
    ExecutorService copiers = Executors.newFixedThreadPool(COPIERS);
    try {
      problem.tests().forEach(test -> copiers.execute(() -> staged.prepare(test)));
      return inParallel(work);
    } finally {
      Threads.awaitEnd(copiers);
    }
  }

  /** Does pieces of work that submit jobs, enough of them at once to keep the executor busy. */
  public <T> List<T> inParallel(List<? extends Callable<T>> work)
      throws IOException, InterruptedException {
    return Threads.inParallel(executor.parallelism() + 2, work);
  }

  /** For running programs that are not being graded, such as generators. One thread's only. */
  public Dispatcher dispatcher(Options options) {
    return new Dispatcher(executor, store, options);
  }
}
