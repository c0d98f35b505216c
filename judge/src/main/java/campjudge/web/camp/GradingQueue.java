package campjudge.web.camp;

import campjudge.execute.Faults;
import campjudge.execute.Threads;
import campjudge.grade.Grader;
import campjudge.grade.GroupResult;
import campjudge.grade.Submission;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.problem.TestCase;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.data.Rounds;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Grades what the database says is waiting. Students take turns, one submission each at a time, and
 * rejudges have the cores that they leave idle. Nothing here needs to survive a restart.
 */
public final class GradingQueue implements AutoCloseable {
  private static final long RETRY_MS = 2000;

  /** Time enough to put a new copy of a problem in place of one that was deleted. */
  private static final int RETRIES_WHILE_ABSENT = 5;

  /** Tests gather before they are shown, since a page's update costs as much as several of them. */
  private static final long MIN_GATHER_MS = 150;

  private static final long MAX_GATHER_MS = 1500;

  private final Attempts attempts;
  private final Rounds rounds;
  private final Catalog catalog;
  private final Grader grader;
  private final Uploads uploads;
  private final Consumer<Message> log;
  private final ExecutorService workers;
  private final int slots;

  /** Rejudges wait in so many lines, under negative ids, which no account has. */
  private final int rejudgeLines;

  /** In the order of their next turn. */
  private final Map<Long, Deque<Long>> lines = new LinkedHashMap<>();

  private final Set<Long> busyLines = new HashSet<>();
  private final Map<Long, Progress> progress = new ConcurrentHashMap<>();
  private volatile boolean closed;

  /** One waiting submission's tests so far. */
  private static final class Progress {
    final AtomicInteger absences = new AtomicInteger();
    volatile Attempts.@Nullable Graded partial;
    volatile CompletableFuture<Void> change = new CompletableFuture<>();
    private final List<TestResult> tests = new ArrayList<>();
    private boolean unshown;

    /** The tests that come within a short time are shown together. */
    synchronized void add(
        TestResult test, long gatherMs, Function<List<TestResult>, Attempts.Graded> view) {
      tests.add(test);
      if (!unshown) {
        unshown = true;
        CompletableFuture.delayedExecutor(gatherMs, TimeUnit.MILLISECONDS, Runnable::run)
            .execute(() -> show(view));
      }
    }

    private synchronized void show(Function<List<TestResult>, Attempts.Graded> view) {
      if (unshown) {
        unshown = false;
        partial = view.apply(tests);
        announce();
      }
    }

    synchronized void clear() {
      tests.clear();
      unshown = false;
      partial = null;
    }

    synchronized void announce() {
      CompletableFuture<Void> last = change;
      change = new CompletableFuture<>();
      last.complete(null);
    }
  }

  GradingQueue(
      Attempts attempts,
      Rounds rounds,
      Catalog catalog,
      Grader grader,
      Uploads uploads,
      Consumer<Message> log) {
    this.attempts = attempts;
    this.rounds = rounds;
    this.catalog = catalog;
    this.grader = grader;
    this.uploads = uploads;
    this.log = log;
    // Enough that a few slow submissions do not hold every slot.
    slots = 2 * grader.parallelism() + 4;
    rejudgeLines = grader.parallelism() + 1;
    workers = Executors.newFixedThreadPool(slots + rejudgeLines);
  }

  synchronized void add(Attempt attempt) {
    if (progress.putIfAbsent(attempt.id(), new Progress()) == null) {
      enqueue(
          attempt.mark() == null ? attempt.author().id() : -1 - attempt.id() % rejudgeLines,
          attempt.id());
    }
  }

  private synchronized void enqueue(long line, long id) {
    lines.computeIfAbsent(line, unused -> new ArrayDeque<>()).add(id);
    dispatch();
  }

  /** The tests decided so far, with no verdict or score of its own yet. */
  Optional<Attempts.Graded> partial(long id) {
    return Optional.ofNullable(progress.get(id)).map(known -> known.partial);
  }

  /** Completes at the submission's next tests or result; at once if it is not waiting. */
  public CompletableFuture<Void> nextChange(long id) {
    Progress known = progress.get(id);
    CompletableFuture<Void> change = known == null ? null : known.change.copy();
    return change == null || !progress.containsKey(id)
        ? CompletableFuture.completedFuture(null)
        : change;
  }

  public int size() {
    return progress.size();
  }

  private void dispatch() {
    long busyStudents = busyLines.stream().filter(line -> line >= 0).count();
    for (long line : List.copyOf(lines.keySet())) {
      if (!closed && (line < 0 || busyStudents < slots) && busyLines.add(line)) {
        busyStudents += line < 0 ? 0 : 1;
        long id = Objects.requireNonNull(lines.get(line)).remove();
        workers.execute(() -> work(line, id));
      }
    }
  }

  private void work(long line, long id) {
    boolean settled = false;
    try {
      Attempt attempt = attempts.withId(id).orElseThrow();
      settled = grader.blobs().during(() -> grade(attempt, line < 0)) && settle(id);
    } catch (InterruptedException stopping) {
      // It stays waiting in the database, for the next start.
    } catch (IOException | RuntimeException e) {
      log.accept(CampMessage.WILL_RETRY.with(id, Faults.reason(e)));
    } finally {
      if (!settled) {
        Objects.requireNonNull(progress.get(id)).clear();
        // It waits outside its line, so that it holds up neither a slot nor its author's others.
        CompletableFuture.delayedExecutor(RETRY_MS, TimeUnit.MILLISECONDS)
            .execute(() -> enqueue(line, id));
      }
      release(line);
    }
  }

  /** False if a rejudge was asked for while it was being graded. */
  private synchronized boolean settle(long id) {
    if (attempts.withId(id).orElseThrow().waiting()) {
      return false;
    }
    Objects.requireNonNull(progress.remove(id)).announce();
    return true;
  }

  private synchronized void release(long line) {
    busyLines.remove(line);
    Deque<Long> waiting = Objects.requireNonNull(lines.remove(line));
    if (!waiting.isEmpty()) {
      lines.put(line, waiting);
    }
    dispatch();
  }

  /** False if its problem is unreadable or changing, as while the coach copies files into it. */
  private boolean grade(Attempt attempt, boolean rejudge) throws InterruptedException {
    Progress known = Objects.requireNonNull(progress.get(attempt.id()));
    Catalog.Ready ready = catalog.current(attempt.problem()).orElse(null);
    if (ready == null) {
      if (catalog.holds(attempt.problem())
          || Optional.ofNullable(attempt.round())
              .flatMap(rounds::withId)
              .filter(round -> round.isRunning(Instant.now()))
              .isPresent()
          || known.absences.incrementAndGet() <= RETRIES_WHILE_ABSENT) {
        return false;
      }
      Message cause = CampMessage.PROBLEM_GONE.with();
      finish(
          attempt,
          new Attempts.Graded(unscored(attempt, Verdict.JE, cause, List.of()), List.of()),
          List.of());
      return true;
    }
    // What a program prints on a sample is shown, and it could print a secret grader.
    List<String> samples =
        ready.problem().tests().stream()
            .filter(test -> test.sample() && !ready.handouts().hasSecretGrader())
            .map(TestCase::name)
            .toList();
    Function<List<TestResult>, Attempts.Graded> view =
        tests ->
            new Attempts.Graded(unscored(attempt, Verdict.SKIP, Message.none(), tests), samples);
    Consumer<TestResult> listener = test -> known.add(test, gatherMs(), view);
    var options =
        new Grader.Options(
            Grader.Skipping.NONE,
            grader.options().reuse() && attempt.wanted() == 1,
            attempt.author().name(),
            rejudge ? -2 : 0);
    byte[] source = attempts.source(attempt.id());
    SubmissionResult result;
    try {
      var submission =
          new Submission(
              attempt.fileName(), uploads.read(ready.problem(), attempt.fileName(), source));
      result = ready.open().using(grader.with(options)).grade(submission, listener);
    } catch (IOException | RuntimeException e) {
      result = ready.open().refuse(attempt.fileName(), Verdict.JE, Faults.reason(e), unused -> {});
    }
    if (closed) {
      throw new InterruptedException();
    }
    // Tests are read as they are needed, so an edit meanwhile may have mixed two versions.
    if (!catalog.current(attempt.problem()).equals(Optional.of(ready))) {
      return false;
    }
    finish(
        attempt,
        new Attempts.Graded(result, samples),
        attempt.round() == null ? List.of() : Subtasks.of(ready.problem().scoring(), result));
    return true;
  }

  /** The longer the queue, the more of the machine goes to grading. A verdict is never delayed. */
  private long gatherMs() {
    return Math.min(MAX_GATHER_MS, MIN_GATHER_MS * Math.max(1, size() / grader.parallelism()));
  }

  private static SubmissionResult unscored(
      Attempt attempt, Verdict verdict, Message reason, List<TestResult> tests) {
    return new SubmissionResult(
        attempt.fileName(), "", verdict, 0, 0, reason, List.copyOf(tests), List.of());
  }

  private void finish(Attempt attempt, Attempts.Graded graded, List<GroupResult> subtasks) {
    SubmissionResult result = graded.result();
    if (result.verdict() == Verdict.JE) {
      log.accept(CampMessage.JUDGE_ERROR.with(attempt.id(), attempt.problem(), result.reason()));
    }
    attempts.finish(attempt, graded, subtasks);
  }

  @Override
  public void close() {
    closed = true;
    Threads.awaitEnd(workers);
  }
}
