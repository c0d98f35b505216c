package campjudge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.check.Judgement;
import campjudge.execute.Executor;
import campjudge.execute.Job;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.execute.Threads;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.store.Hash;
import campjudge.store.Json;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Gets one submission's tasks done: from the store if they were done before, else by the executor,
 * and once more alone if a busy machine may have decided the outcome.
 */
final class Dispatcher {
  private static final int MAX_REPEATS = 3;

  /** A task's final report. */
  record Done(JobResult report, boolean cached) {}

  /** A task that was started. */
  record Pending(Task task, @Nullable Hash key, Future<JobResult> report, boolean cached) {
    void cancel() {
      report.cancel(true);
    }
  }

  private final Executor executor;
  private final ResultStore store;
  private final Grader.Options options;
  private int repeats;

  Dispatcher(Executor executor, ResultStore store, Grader.Options options) {
    this.executor = executor;
    this.store = store;
    this.options = options;
  }

  /** The task as already done, or null. */
  @Nullable Pending recall(Task task) throws IOException, InterruptedException {
    Hash key = options.reuse() ? keyOf(task) : null;
    JobResult known = key == null ? null : store.get(key);
    return known == null
        ? null
        : new Pending(task, key, CompletableFuture.completedFuture(known), true);
  }

  Pending submit(Task task) throws InterruptedException {
    // Compiling ahead of the runs keeps every core supplied.
    int priority = options.priority() + (task instanceof Task.Compile ? 1 : 0);
    Future<JobResult> report = executor.submit(new Job(task, options.owner(), priority, false));
    return new Pending(task, keyOf(task), report, false);
  }

  Done perform(Task task) throws IOException, InterruptedException {
    Pending known = recall(task);
    return await(known != null ? known : submit(task));
  }

  Done await(Pending pending) throws IOException, InterruptedException {
    JobResult report = awaitOrCancel(pending.report());
    if (pending.cached()) {
      return new Done(report, true);
    }
    boolean doubtful = isDoubtful(pending.task(), report);
    if (doubtful && repeats++ >= MAX_REPEATS) {
      // It counts for now, but a later command gets to run it alone.
      return conclude(pending, report, false);
    }
    if (doubtful) {
      report =
          awaitOrCancel(
              executor.submit(
                  new Job(pending.task(), options.owner(), options.priority() + 1, true)));
    }
    return conclude(pending, report, isLasting(report));
  }

  private Done conclude(Pending pending, JobResult report, boolean lasting) throws IOException {
    if (pending.key() != null && lasting) {
      store.put(pending.key(), report);
    } else if (pending.key() != null && !options.reuse()) {
      // The result that this run was to replace must not come back.
      store.forget(pending.key());
    }
    return new Done(report, false);
  }

  private static JobResult awaitOrCancel(Future<JobResult> report)
      throws IOException, InterruptedException {
    try {
      return Threads.await(report);
    } finally {
      report.cancel(true);
    }
  }

  /** Null if a toolchain is missing, which the job itself will report. */
  private @Nullable Hash keyOf(Task task) throws InterruptedException {
    try {
      return Hash.ofParts(
          "report", executor.environment(task), new String(Json.write(task), UTF_8));
    } catch (IOException missingToolchain) {
      return null;
    }
  }

  private static boolean isDoubtful(Task task, JobResult report) {
    if (!(task instanceof Task.Run run && report instanceof JobResult.Ran ran)) {
      return false;
    }
    Execution execution = ran.execution();
    return execution.status() == Status.STALLED
        || (execution.status() == Status.OUT_OF_TIME
            && execution.usage().cpuMs() <= run.judgedLimits().nearMissMs());
  }

  /** Whether the same task would end the same way on another day. */
  private static boolean isLasting(JobResult report) {
    if (report instanceof JobResult.Ran ran) {
      Status status = ran.execution().status();
      return status != Status.IDLE
          && status != Status.STALLED
          && !(ran.judgement() instanceof Judgement.Failed);
    }
    return report instanceof JobResult.NotCompiled;
  }
}
