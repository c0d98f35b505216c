package campjudge.practice.watch;

import campjudge.execute.Threads;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.Submission;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.language.Languages;
import campjudge.language.SourceReader;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.store.Blobs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Grades programs again whenever one is saved. A save cancels the grading in progress. */
public final class Watch {
  /** Hears of each grading, on other threads than the watch's own. */
  public interface Listener {
    void saved();

    /** The result of the test that failed last, or else of the first test. */
    void firstVerdict(Submission submission, TestResult test);

    void graded(Problem problem, List<Submission> submissions, List<SubmissionResult> results)
        throws InterruptedException;

    /** This save cannot be graded; the next may be. */
    void failed(Exception cause);

    boolean isListening();
  }

  /** The same text saved again this soon is one save, such as a formatter's second write. */
  private static final Duration SAME_SAVE = Duration.ofMillis(500);

  private final Grader grader;
  private final Languages languages;

  private final Supplier<Problem> problems;
  private final Listener listener;
  private final CompilerWarmUp warmUp;
  private final ExecutorService grading = Executors.newSingleThreadExecutor();
  private final Map<String, String> lastFailures = new ConcurrentHashMap<>();

  private Future<?> round = CompletableFuture.completedFuture(null);

  /** Keeps the files of the latest round. */
  private Blobs.Scope files;

  private long roundStart;
  private List<Submission> current = List.of();

  /**
   * @param problems gives the problem as it is now
   */
  public Watch(Grader grader, Languages languages, Supplier<Problem> problems, Listener listener)
      throws IOException {
    this.grader = grader;
    this.languages = languages;

    this.problems = problems;
    this.listener = listener;
    warmUp = new CompilerWarmUp(grader, languages);
    files = grader.blobs().begin(Duration.ZERO);
  }

  /** Runs until it is interrupted or nobody listens. */
  public void run(List<Path> programs) throws IOException, InterruptedException {
    try {
      boolean outputs = problems.get().kind().takesOutputs();
      var saves = new Saves(programs, file -> outputs || isSource(file));
      for (Saves.Sign sign = Saves.Sign.SAVED; listener.isListening(); sign = saves.poll()) {
        if (sign == Saves.Sign.NONE) {
          warmUp.step();
        } else {
          respond(programs, saves, sign == Saves.Sign.SAVED);
        }
      }
    } finally {
      Threads.awaitEnd(grading);
    }
  }

  private void respond(List<Path> programs, Saves saves, boolean surelySaved)
      throws IOException, InterruptedException {
    Blobs.Scope scope = grader.blobs().begin(Duration.ZERO);
    try {
      Problem now = problems.get();
      List<Submission> submissions = new ArrayList<>();
      for (Path program : programs) {
        submissions.add(new Submission(program.toString(), grader.sources().handIn(now, program)));
      }
      boolean wantedAgain =
          surelySaved && round.isDone() && System.nanoTime() - roundStart > SAME_SAVE.toNanos();
      if (submissions.equals(current) && !wantedAgain) {
        return;
      }
      cancel();
      OpenProblem problem = grader.open(now);
      for (Submission submission : submissions) {
        warmUp.compile(problem.adapt(submission.source()));
      }
      // What was read may have been half of a file.
      if (!saves.areUnderWay()) {
        current = submissions;
        Blobs.Scope earlier = files;
        files = scope;
        // Queued, since the cancelled round may still be reading them.
        grading.execute(earlier::close);
        begin(() -> grade(problem, submissions));
      }
    } catch (BadInputException | IOException | UncheckedIOException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      if (surelySaved && !saves.areUnderWay()) {
        cancel();
        begin(() -> listener.failed(e));
      }
    } finally {
      if (!scope.equals(files)) {
        scope.close();
      }
    }
  }

  private boolean isSource(Path file) {
    return languages.all().stream()
        .anyMatch(language -> language.uses(SourceReader.extension(file)));
  }

  private void cancel() {
    round.cancel(true);
    current = List.of();
  }

  private void begin(Runnable work) {
    roundStart = System.nanoTime();
    round =
        grading.submit(
            () -> {
              listener.saved();
              work.run();
            });
  }

  private void grade(OpenProblem problem, List<Submission> submissions) {
    List<Callable<SubmissionResult>> work = new ArrayList<>();
    submissions.forEach(submission -> work.add(() -> grade(problem, submission)));
    try (problem) {
      listener.graded(problem.problem(), submissions, grader.inParallel(work));
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
    } catch (IOException | RuntimeException e) {
      if (!Thread.currentThread().isInterrupted()) {
        listener.failed(e);
      }
    }
  }

  private SubmissionResult grade(OpenProblem problem, Submission submission)
      throws IOException, InterruptedException {
    List<String> names = problem.problem().tests().stream().map(TestCase::name).toList();
    int first = Math.max(0, names.indexOf(lastFailures.getOrDefault(submission.label(), "")));
    var failed = new AtomicBoolean();
    return problem.gradeStartingWith(
        first,
        test -> listener.firstVerdict(submission, test),
        submission,
        test -> {
          // Noted at once, since a save may cancel the rest.
          if (test.isFailure() && !failed.getAndSet(true)) {
            lastFailures.put(submission.label(), test.name());
          }
        });
  }
}
