package campjudge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.execute.Check;
import campjudge.execute.Executor;
import campjudge.execute.LocalExecutor;
import campjudge.execute.Task;
import campjudge.execute.Threads;
import campjudge.execute.WorkingFolder;
import campjudge.language.JudgedLimits;
import campjudge.language.Language;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.problem.Checker;
import campjudge.problem.Problem;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;

/**
 * The one way to compile and run a program: on a problem through {@link #open}, or else by itself.
 * Any number of threads may use it at once.
 */
public final class Grader {
  /** Which tests are skipped, beside those that the problem's own rules skip. */
  public enum Skipping {
    NONE,
    /** Those that can no longer change their subtask's score or verdict. */
    IN_LOST_SUBTASKS,
    AFTER_ANY_FAILURE
  }

  /**
   * How to grade.
   *
   * @param reuse whether earlier results may be used; fresh ones replace them either way
   */
  public record Options(Skipping skipping, boolean reuse, String owner, int priority) {
    public Options(Skipping skipping, boolean reuse) {
      this(skipping, reuse, "", 0);
    }

    public Options(boolean failFast, boolean reuse) {
      this(failFast ? Skipping.AFTER_ANY_FAILURE : Skipping.NONE, reuse);
    }
  }

  /** What a grader shares with all that are derived from it. */
  private record Shared(
      LocalExecutor machine, Blobs blobs, SourceReader sources, ProtocolProof proof) {}

  private final Shared shared;
  private final Executor executor;
  private final ResultStore store;
  private final Options options;

  public Grader(
      LocalExecutor machine, Blobs blobs, SourceReader sources, ResultStore store, boolean reuse) {
    this(
        new Shared(machine, blobs, sources, new ProtocolProof(blobs)),
        machine,
        store,
        new Options(Skipping.NONE, reuse));
  }

  private Grader(Shared shared, Executor executor, ResultStore store, Options options) {
    this.shared = shared;
    this.executor = executor;
    this.store = store;
    this.options = options;
  }

  public Grader with(Options other) {
    return new Grader(shared, executor, store, other);
  }

  /** The same grader with another store of results. */
  public Grader remembering(ResultStore other) {
    return new Grader(shared, executor, other, options);
  }

  /** The same grader on other machines. */
  public Grader runningOn(Executor other) {
    return new Grader(shared, other, store, options);
  }

  /** Reads no file yet. */
  public OpenProblem open(Problem problem) {
    return new OpenProblem(
        this, new StagedProblem(problem, blobs(), sources(), machine().shares()));
  }

  /** Like {@link #open}, but every test gets a fresh process, so that its time is the full one. */
  public OpenProblem openFresh(Problem problem) {
    return new OpenProblem(this, new StagedProblem(problem, blobs(), sources(), false));
  }

  public ProgramRun compile(Source source) throws IOException, InterruptedException {
    return perform(new Task.Compile(source));
  }

  /**
   * Runs a program, such as a generator, in an empty folder and keeps its output. A failure of the
   * judge is thrown.
   */
  public ProgramRun run(Source source, List<String> arguments, Hash input, JudgedLimits limits)
      throws IOException, InterruptedException {
    return perform(
            new Task.Run(
                source, arguments, input, limits, new Check.KeepOutput(), WorkingFolder.EMPTY))
        .orThrow();
  }

  /** Grades, afresh, the language's own program for adding two numbers. */
  public ProgramRun selfTest(Language language) throws IOException, InterruptedException {
    return remembering(ResultStore.NONE)
        .perform(
            comparing(
                language.selfTestSource(blobs()),
                blobs().add("2 3\n".getBytes(UTF_8)),
                blobs().add("5\n".getBytes(UTF_8))));
  }

  private static Task comparing(Source source, Hash input, Hash answer) {
    return new Task.Run(
        source,
        List.of(),
        input,
        new JudgedLimits(10_000, 256 << 20, 1 << 20),
        new Check.Compare(answer, new Checker.Lines()),
        WorkingFolder.EMPTY);
  }

  /** Does pieces of work that submit jobs, enough of them at once to keep the executor busy. */
  public <T> List<T> inParallel(List<? extends Callable<T>> work)
      throws IOException, InterruptedException {
    return Threads.inParallel(parallelism() + 2, work);
  }

  public boolean isLocal() {
    return executor.equals(machine());
  }

  public int parallelism() {
    return executor.parallelism();
  }

  public Options options() {
    return options;
  }

  public ResultStore store() {
    return store;
  }

  public Blobs blobs() {
    return shared.blobs();
  }

  public SourceReader sources() {
    return shared.sources();
  }

  /** This machine, for work that never goes to another, such as a search. */
  public LocalExecutor machine() {
    return shared.machine();
  }

  ProtocolProof proof() {
    return shared.proof();
  }

  /** Each grading has its own, which counts its repeated runs. */
  Dispatcher dispatcher() {
    return new Dispatcher(executor, store, options);
  }

  ProgramRun perform(Task task) throws IOException, InterruptedException {
    return ProgramRun.of(task, dispatcher().perform(task).report());
  }
}
