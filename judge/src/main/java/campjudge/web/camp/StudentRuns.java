package campjudge.web.camp;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.execute.Check;
import campjudge.execute.Faults;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.grade.Grader;
import campjudge.grade.ResultStore;
import campjudge.grade.Ruling;
import campjudge.grade.Submission;
import campjudge.grade.Verdict;
import campjudge.language.Execution;
import campjudge.language.JudgedLimits;
import campjudge.practice.Workshop;
import campjudge.practice.stress.Counterexample;
import campjudge.practice.stress.Failure;
import campjudge.practice.stress.FreshTrial;
import campjudge.practice.stress.Reduction;
import campjudge.practice.stress.Search;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.Recipe;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.web.data.Account;
import campjudge.web.data.Attempt;
import java.io.IOException;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.time.Duration;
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
   * How a run on a student's own input ended.
   *
   * @param execution null unless it ran
   */
  public record Run(Ruling ruling, @Nullable Execution execution, Excerpt output) {}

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
  private final Consumer<String> log;
  private final Grader grader;
  private final PerAccountPool runs = new PerAccountPool(Executors.newCachedThreadPool());
  private final PerAccountPool searches = new PerAccountPool(Executors.newSingleThreadExecutor());

  StudentRuns(Camp camp, Consumer<String> log) {
    this.camp = camp;
    this.log = log;
    grader = camp.shop.grader().remembering(ResultStore.NONE);
  }

  /** Empty if the student's last run has not ended. */
  public Optional<CompletableFuture<Run>> run(
      Account student, Catalog.Ready problem, String fileName, byte[] source, String input)
      throws IOException {
    String name = Uploads.plainName(fileName);
    camp.uploads.check(name, source);
    return runs.start(
        student,
        () -> camp.shop.blobs().during(() -> runNow(student, problem, name, source, input)));
  }

  private Run runNow(
      Account student, Catalog.Ready problem, String fileName, byte[] source, String typed)
      throws InterruptedException {
    try {
      var submission = new Submission(fileName, camp.uploads.read(fileName, source));
      Blobs blobs = camp.shop.blobs();
      TestCase last = FreshTrial.lastTest(problem.problem());
      TestCase model =
          harmlessModel(problem.problem())
              .orElse(
                  new TestCase(
                      last.name(), last.input(), null, false, 0, last.limits(), last.checker()));
      Hash input =
          blobs.add(
              typed.lines().map(line -> line + "\n").collect(Collectors.joining()).getBytes(UTF_8));
      Task.Run graded =
          problem.staged().task(model, problem.staged().adapt(submission).source(), input, input);
      var task =
          new Task.Run(
              graded.source(),
              graded.arguments(),
              input,
              new JudgedLimits(
                  graded.judgedLimits().timeMs(),
                  graded.judgedLimits().memoryBytes(),
                  MAX_OUTPUT_BYTES),
              new Check.Keep(),
              graded.workingFolder());
      JobResult report = grader.dispatcher(optionsFor(student)).perform(task).report();
      Ruling ruling = Ruling.of(task, report);
      if (ruling.verdict() == Verdict.JE) {
        throw new IOException(ruling.message());
      }
      return report instanceof JobResult.Ran ran
          ? new Run(
              ruling,
              ran.execution(),
              ran.output() == null
                  ? Excerpt.EMPTY
                  : Excerpt.of(Files.newInputStream(blobs.path(ran.output()))))
          : new Run(ruling, null, Excerpt.EMPTY);
    } catch (IOException | BadInputException e) {
      log.accept("a run on " + problem.name() + ": " + Faults.describe(e));
      return new Run(new Ruling(Verdict.JE, ""), null, Excerpt.EMPTY);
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
                    ? camp.shop.blobs().during(() -> search(student, attempt))
                    : new Unavailable();
            // A round may have begun meanwhile.
            return camp.visibilityFor(student).allowsStress(attempt.problem())
                ? ending
                : new Unavailable();
          } catch (IOException | RuntimeException e) {
            log.accept("cannot stress " + attempt.problem() + ": " + Faults.describe(e));
            return new Unavailable();
          }
        });
  }

  private Stress search(Account student, Attempt attempt) throws IOException, InterruptedException {
    Catalog.Ready ready = camp.catalog.find(attempt.problem()).orElseThrow();
    StressPlan plan = plan(ready).orElseThrow();
    Workshop shop = camp.shop;
    var freshTrial =
        new FreshTrial(
            new Workshop(
                grader,
                shop.machine(),
                shop.sources(),
                shop.blobs(),
                optionsFor(student),
                1,
                shop.stayWarm()),
            ready.problem(),
            plan.model(),
            new Submission(
                attempt.fileName(),
                camp.uploads.read(attempt.fileName(), camp.attempts.source(attempt.id()))),
            plan.reference());
    if (freshTrial.compileError().isPresent()) {
      return new Unavailable();
    }
    var secrets = new SecretInputs(ready.problem());
    long tried = 0;
    for (Duration left = SEARCH_TIME; left.compareTo(Duration.ZERO) > 0; ) {
      Search.Ended ended =
          new Search(
                  freshTrial,
                  plan.generator(),
                  new Search.Bounds(RANDOM.nextLong(), Long.MAX_VALUE, left))
              .run(() -> {});
      tried += ended.runs();
      left = left.minus(ended.time());
      Failure first = ended.found() == null ? null : ended.found().failure();
      if (first != null && !secrets.include(shop.blobs().path(first.input()))) {
        Failure smallest = Reduction.shrink(freshTrial, first, SHRINK_TIME);
        return new Found(
            Counterexample.of(
                freshTrial,
                first,
                secrets.include(shop.blobs().path(smallest.input())) ? first : smallest));
      }
    }
    return new NothingFound(tried);
  }

  private Optional<StressPlan> plan(Catalog.Ready ready) {
    Recipe.Generated generator = ready.stress().generator();
    if (generator == null || !ready.problem().kind().runsOnTypedInput()) {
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

  private static Grader.Options optionsFor(Account student) {
    return new Grader.Options(false, false, student.name(), 0);
  }

  @Override
  public void close() {
    runs.close();
    searches.close();
  }
}
