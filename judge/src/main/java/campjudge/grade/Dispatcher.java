package campjudge.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import campjudge.check.Judgement;
import campjudge.execute.Executor;
import campjudge.execute.Job;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.execute.Threads;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.store.Hash;
import campjudge.store.Packed;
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

  /** A task, and the name of its result in the store. */
  record Keyed(Task task, @Nullable Hash key) {}

  /** The key is null if a toolchain is missing, which the job itself will report. */
  Keyed keyed(Task task) throws InterruptedException {
    try {
      return new Keyed(
          task,
          Hash.ofParts(
              "report",
              executor.environment(task),
              new String(Packed.write(task, Task.class), ISO_8859_1)));
    } catch (IOException missingToolchain) {
      return new Keyed(task, null);
    }
  }

  /** The task as already done, or null. */
  @Nullable Pending recall(Keyed keyed) throws IOException {
    JobResult known = keyed.key() == null || !options.reuse() ? null : store.get(keyed.key());
    return known == null
        ? null
        : new Pending(keyed.task(), keyed.key(), CompletableFuture.completedFuture(known), true);
  }

  Executor.Batch batch() {
    return executor.batch();
  }

  Pending submit(Keyed keyed, Executor.Batch batch) {
    // Compiling ahead of the runs keeps every core supplied.
    int priority = options.priority() + (keyed.task() instanceof Task.Compile ? 1 : 0);
    Future<JobResult> report =
        batch.submit(new Job(keyed.task(), options.owner(), priority, false));
    return new Pending(keyed.task(), keyed.key(), report, false);
  }

  Done perform(Task task) throws IOException, InterruptedException {
    Keyed keyed = keyed(task);
    Pending known = recall(keyed);
    return await(known != null ? known : submit(keyed, executor::submit));
  }

  Done performAnew(Task task) throws IOException, InterruptedException {
    return await(submit(keyed(task), executor::submit));
  }

  /** Null if the first run will tell, so that only the machine that runs it compiles it. */
  @Nullable JobResult compileBeforeRuns(Task.Compile task)
      throws IOException, InterruptedException {
    if (!executor.compilesAheadOfBatches()) {
      return perform(task).report();
    }
    Pending known = recall(keyed(task));
    return known == null ? null : await(known).report();
  }

  /** Stores what a run told of its compilation. */
  void remember(Task.Compile task, JobResult report) throws IOException, InterruptedException {
    conclude(keyed(task).key(), report, isLasting(task, report));
  }

  Done await(Pending pending) throws IOException, InterruptedException {
    JobResult report = awaitOrCancel(pending.report());
    if (pending.cached()) {
      return new Done(report, true);
    }
    boolean doubtful = isDoubtful(pending.task(), report);
    if (doubtful && repeats++ >= MAX_REPEATS) {
      // It counts for now, but a later command gets to run it alone.
      return conclude(pending.key(), report, false);
    }
    if (doubtful) {
      report =
          awaitOrCancel(
              executor.submit(
                  new Job(pending.task(), options.owner(), options.priority() + 1, true)));
    }
    return conclude(pending.key(), report, isLasting(pending.task(), report));
  }

  private Done conclude(@Nullable Hash key, JobResult report, boolean lasting) throws IOException {
    if (key != null && lasting) {
      store.put(key, report);
    } else if (key != null && !options.reuse()) {
      // The result that this run was to replace must not come back.
      store.forget(key);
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
  private static boolean isLasting(Task task, JobResult report) {
    if (report instanceof JobResult.Ran ran) {
      Status status = ran.execution().status();
      return status != Status.IDLE
          && status != Status.STALLED
          && !(ran.judgement() instanceof Judgement.Failed);
    }
    return task instanceof Task.Compile && report instanceof JobResult.NotCompiled;
  }
}
