package campjudge.web.camp;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.execute.Faults;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.ProgramRun;
import campjudge.grade.ResultStore;
import campjudge.grade.Submission;
import campjudge.grade.Verdict;
import campjudge.language.Execution;
import campjudge.language.JudgedLimits;
import campjudge.language.Language;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.practice.stress.Counterexample;
import campjudge.practice.stress.Failure;
import campjudge.practice.stress.FreshTrial;
import campjudge.practice.stress.Reduction;
import campjudge.practice.stress.Search;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.setter.Recipe;
import campjudge.store.Blobs;
import campjudge.web.data.Account;
import campjudge.web.data.Attempt;
import java.io.IOException;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What students try out beside their submissions: their own input, and a search for a failing one.
 */
public final class StudentRuns implements AutoCloseable {
  public static final int MAX_INPUT_BYTES = 256_000;

  private static final int MAX_OUTPUT_BYTES = 1 << 20;
  private static final Duration SEARCH_TIME = Duration.ofSeconds(10);
  private static final Duration SHRINK_TIME = Duration.ofSeconds(10);
  private static final SecureRandom RANDOM = new SecureRandom();

  /**
   * How a run on a sample or on a student's own input ended.
   *
   * @param execution null unless it ran
   * @param answer null unless it ran on a sample
   */
  public record Run(
      Verdict verdict,
      Message reason,
      @Nullable Execution execution,
      Excerpt output,
      @Nullable Excerpt answer) {
    public boolean endedEarly() {
      return execution != null && execution.status() != Execution.Status.FINISHED;
    }
  }

  /** What a program is run on. */
  public sealed interface Input {}

  /** A student's own. */
  public record Typed(String text) implements Input {}

  /** A test that the student may see, with as much of its answer as a page shows. */
  public record Sample(TestCase test, Excerpt input, Excerpt answer) implements Input {}

  /** How a search ended. */
  public sealed interface Stress {}

  /** An input that may be shown. */
  public record Found(Counterexample example) implements Stress {}

  /** Every input passed, or those that failed may not be shown. */
  public record NothingFound(long runs) implements Stress {}

  /** The reason may quote the problem's own programs, so only the server's log has it. */
  public record Unavailable() implements Stress {}

  private record StressPlan(Recipe.Generated generator, Tool reference, TestCase model) {}

  private final Camp camp;
  private final Consumer<Message> log;
  private final Blobs blobs;
  private final PerAccountPool runs = new PerAccountPool(Executors.newCachedThreadPool());
  private final PerAccountPool searches = new PerAccountPool(Executors.newSingleThreadExecutor());

  StudentRuns(Camp camp, Consumer<Message> log) {
    this.camp = camp;
    this.log = log;
    blobs = camp.grader.blobs();
  }

  /** Whether a run can be offered in a language that the problem takes. */
  public static boolean offersRun(Visibility to, Catalog.Ready ready, Language language) {
    return ready.problem().kind().runsOnTypedInput()
        && (!needsSampleGrader(to, ready)
            || (ready.handouts().hasGrader()
                && ready
                    .handouts()
                    .over(ready.problem())
                    .rules()
                    .takes(language.name(), language.family())));
  }

  /** Whoever may see the secret tests may run the secret grader, where there is no sample one. */
  private static boolean needsSampleGrader(Visibility to, Catalog.Ready ready) {
    return ready.handouts().hasSecretGrader()
        && (ready.handouts().hasGrader() || !to.showsSecretTests(ready.name()));
  }

  /** Empty if the student's last run has not ended. */
  public Optional<CompletableFuture<Run>> run(
      Account student, Catalog.Ready problem, String fileName, byte[] source, Input input)
      throws IOException {
    String name = Uploads.plainName(fileName);
    camp.uploads.check(problem.problem(), name, source);
    return runs.start(
        student, () -> blobs.during(() -> runNow(student, problem, name, source, input)));
  }

  private Run runNow(
      Account student, Catalog.Ready problem, String fileName, byte[] source, Input input)
      throws InterruptedException {
    Visibility to = camp.visibilityFor(student);
    boolean sample = needsSampleGrader(to, problem);
    try (OpenProblem own =
        sample ? graderFor(student).open(problem.handouts().over(problem.problem())) : null) {
      Source submission = camp.uploads.read(problem.problem(), fileName, source);
      if (!offersRun(to, problem, camp.languages.named(submission.language()))) {
        return new Run(
            Verdict.SKIP,
            CampMessage.NO_SAMPLE_GRADER.with(submission.language()),
            null,
            Excerpt.EMPTY,
            null);
      }

      OpenProblem open = own != null ? own : problem.open().using(graderFor(student));
      Source adapted = open.adapt(submission);
      ProgramRun run =
          input instanceof Sample chosen
              ? open.tryOut(chosen.test(), adapted)
              : runOn((Typed) input, open, adapted);
      return new Run(
          run.verdict(),
          run.reason(),
          run.execution(),
          run.output() == null
              ? Excerpt.EMPTY
              : Excerpt.of(Files.newInputStream(blobs.path(run.output()))),
          input instanceof Sample chosen ? chosen.answer() : null);
    } catch (IOException | BadInputException e) {
      log.accept(CampMessage.RUN_FAILED.with(problem.name(), Faults.reason(e)));
      return new Run(Verdict.JE, Message.none(), null, Excerpt.EMPTY, null);
    }
  }

  private ProgramRun runOn(Typed typed, OpenProblem open, Source source)
      throws IOException, InterruptedException {
    TestCase last = FreshTrial.lastTest(open.problem());
    TestCase model =
        harmlessModel(open.problem())
            .orElse(
                new TestCase(
                    last.name(), last.input(), null, false, 0, last.limits(), last.checker()));
    String text = typed.text().lines().map(line -> line + "\n").collect(Collectors.joining());
    JudgedLimits graded = open.limits(model, source);
    return open.tryOut(
        model,
        source,
        blobs.add(text.getBytes(UTF_8)),
        new JudgedLimits(graded.timeMs(), graded.memoryBytes(), MAX_OUTPUT_BYTES));
  }

  /** A language's compiler and flags on a problem; empty if only a cluster's workers know them. */
  public String compilerOf(Catalog.Ready problem, Language language) {
    try {
      Source empty = new Source(language.name(), List.of());
      return camp.grader.isLocal() ? language.describe(empty.under(problem.problem().rules())) : "";
    } catch (IOException | BadInputException broken) {
      // The page is still needed; a submission will bring the fault to the coach.
      return "";
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
      return "";
    }
  }

  public boolean offersStress(Visibility to, Attempt attempt) {
    return to.allowsStress(attempt.problem())
        && camp.catalog.find(attempt.problem()).flatMap(this::plan).isPresent();
  }

  /** Empty if the student's last search has not ended. */
  public Optional<CompletableFuture<Stress>> stress(Account student, Attempt attempt) {
    return searches.start(
        student,
        () -> {
          try {
            Stress ending =
                offersStress(camp.visibilityFor(student), attempt)
                    ? blobs.during(() -> search(student, attempt))
                    : new Unavailable();
            // A round may have begun meanwhile.
            return camp.visibilityFor(student).allowsStress(attempt.problem())
                ? ending
                : new Unavailable();
          } catch (IOException | RuntimeException e) {
            log.accept(CampMessage.STRESS_FAILED.with(attempt.problem(), Faults.reason(e)));
            return new Unavailable();
          }
        });
  }

  private Stress search(Account student, Attempt attempt) throws IOException, InterruptedException {
    Catalog.Ready ready = camp.catalog.find(attempt.problem()).orElseThrow();
    StressPlan plan = plan(ready).orElseThrow();
    var submission =
        new Submission(
            attempt.fileName(),
            camp.uploads.read(
                ready.problem(), attempt.fileName(), camp.attempts.source(attempt.id())));
    try (var freshTrial =
        new FreshTrial(
            graderFor(student),
            ready.problem(),
            plan.model(),
            submission,
            plan.reference(),
            true)) {
      return search(freshTrial, plan, new SecretInputs(ready.problem()));
    }
  }

  private Stress search(FreshTrial freshTrial, StressPlan plan, SecretInputs secrets)
      throws IOException, InterruptedException {
    if (freshTrial.compileError().isPresent()) {
      return new Unavailable();
    }

    long tried = 0;
    for (Duration left = SEARCH_TIME; left.compareTo(Duration.ZERO) > 0; ) {
      Search.Ended ended =
          new Search(
                  freshTrial,
                  plan.generator(),
                  new Search.Bounds(RANDOM.nextLong(), Long.MAX_VALUE, left))
              .run(camp.grader.machine().parallelism(), () -> {});
      tried += ended.runs();
      left = left.minus(ended.time());
      Failure first = ended.found() == null ? null : ended.found().failure();
      if (first != null && !secrets.include(blobs.path(first.input()))) {
        Failure smallest = Reduction.shrink(freshTrial, first, SHRINK_TIME);
        return new Found(
            Counterexample.of(
                freshTrial,
                first,
                secrets.include(blobs.path(smallest.input())) ? first : smallest));
      }
    }
    return new NothingFound(tried);
  }

  private Optional<StressPlan> plan(Catalog.Ready ready) {
    Recipe.Generated generator = ready.stress().generator();
    if (generator == null
        || !ready.problem().kind().runsOnTypedInput()
        || ready.handouts().hasSecretGrader()) {
      return Optional.empty();
    }
    return FreshTrial.referenceOf(ready.problem(), ready.stress(), camp.languages)
        .flatMap(
            reference ->
                harmlessModel(ready.problem())
                    .map(model -> new StressPlan(generator, reference, model)));
  }

  /**
   * A test to imitate. A program could print a secret test's arguments and files, so it has none.
   */
  private static Optional<TestCase> harmlessModel(Problem problem) {
    return problem.tests().stream()
        .filter(test -> test.sample() || (test.arguments().isEmpty() && test.files() == null))
        .reduce((earlier, later) -> later);
  }

  private Grader graderFor(Account student) {
    return camp.grader
        .remembering(ResultStore.NONE)
        .with(new Grader.Options(Grader.Skipping.NONE, false, student.name(), 0));
  }

  @Override
  public void close() {
    runs.close();
    searches.close();
  }
}
