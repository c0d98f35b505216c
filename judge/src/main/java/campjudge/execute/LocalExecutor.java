package campjudge.execute;

import campjudge.check.Judgement;
import campjudge.execute.Turns.Turn;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.store.JudgeVersion;
import campjudge.store.Memo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** Runs jobs on a fixed number of this machine's cores. */
public final class LocalExecutor implements Executor {
  /** With four for each core, enough for all the submissions that are graded at one time. */
  private static final int SPARE_PROGRAMS = 32;

  /** Most compilers and checkers are done by then. Other owners do not wait for the rest. */
  private static final long TOOL_OVERDUE_MS = 2000;

  /** For what a run does before and after its program. */
  private static final long OVERHEAD_MS = 500;

  private final Host host;
  private final Languages languages;
  private final CompiledPrograms programs;

  private final boolean shares;
  private final int parallelism;
  private final Turns turns;

  /** Both drop what comes after they are closed. */
  private final ExecutorService workers =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          1,
          TimeUnit.MINUTES,
          new SynchronousQueue<>(),
          new ThreadPoolExecutor.DiscardPolicy());

  private final ScheduledThreadPoolExecutor alarms =
      new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());

  /** One that lets tests share a process. */
  public LocalExecutor(Host host, Languages languages, int parallelism, boolean reuseCompiled) {
    this(host, languages, parallelism, reuseCompiled, true);
  }

  /**
   * @param reuseCompiled whether programs that earlier commands compiled may be used
   * @param shares false to give every test a fresh process, whatever its task allows
   */
  public LocalExecutor(
      Host host, Languages languages, int parallelism, boolean reuseCompiled, boolean shares) {
    this.shares = shares;
    this.host = host;
    this.languages = languages;
    this.parallelism = parallelism;
    programs =
        new CompiledPrograms(host, languages, reuseCompiled, 4 * parallelism + SPARE_PROGRAMS);

    turns = new Turns(parallelism);
    alarms.setRemoveOnCancelPolicy(true);
    workers.execute(this::openSandbox);
  }

  /** Nearly every command needs it, so it opens while the problem is being read. */
  private void openSandbox() {
    try {
      host.sandbox();
    } catch (IOException | InterruptedException e) {
      // The first job will try again, and report it.
    }
  }

  @Override
  public Future<JobResult> submit(Job job) {
    var granted = new AtomicReference<Turn>();
    var future = new FutureTask<>(() -> carryOut(job, Objects.requireNonNull(granted.get())));
    turns.request(
        job,
        turn -> {
          granted.set(turn);
          workers.execute(
              () -> {
                try (turn) {
                  future.run();
                }
              });
        });
    return future;
  }

  private JobResult carryOut(Job job, Turn turn) throws IOException, InterruptedException {
    if (!(job.task() instanceof Task.Run run)) {
      return during(turn, TOOL_OVERDUE_MS, () -> attemptTwice(job.task()));
    }
    return job.alone()
        ? runAlone(run, turn)
        : during(turn, overdueAfter(run.judgedLimits()), () -> attemptTwice(run));
  }

  /** Whatever has to be compiled is compiled before the machine is held. */
  private JobResult runAlone(Task.Run run, Turn shared) throws IOException, InterruptedException {
    List<CompiledPrograms.Lease> leases = new ArrayList<>();
    try {
      during(shared, TOOL_OVERDUE_MS, () -> prepare(run, leases));
      try (Turn alone = shared.exchangeForAlone()) {
        return during(
            alone, run.judgedLimits().nearMissMs() + OVERHEAD_MS, () -> attemptTwice(run));
      }
    } finally {
      for (CompiledPrograms.Lease lease : leases) {
        lease.close();
      }
    }
  }

  private boolean prepare(Task.Run run, List<CompiledPrograms.Lease> leases)
      throws InterruptedException {
    try {
      for (Source source : run.programs()) {
        leases.add(programs.borrow(source));
      }
      leases.get(0).program.prepare();
      return true;
    } catch (IOException | RuntimeException e) {
      // The run meets the same trouble, and reports it.
      return false;
    }
  }

  private static long overdueAfter(JudgedLimits judgedLimits) {
    return judgedLimits.timeMs() < JudgedLimits.TOOL.timeMs()
        ? judgedLimits.nearMissMs() + OVERHEAD_MS
        : TOOL_OVERDUE_MS;
  }

  private <T> T during(Turn turn, long overdueMs, Memo.Maker<T> work)
      throws IOException, InterruptedException {
    Future<?> alarm = alarms.schedule(turn::markOverdue, overdueMs, TimeUnit.MILLISECONDS);
    try {
      return work.make();
    } finally {
      alarm.cancel(false);
    }
  }

  /** Does work that needs no slot, but must not overlap a job that runs alone. */
  public <T> T beside(Memo.Maker<T> work) throws IOException, InterruptedException {
    try (Turn turn = turns.beside()) {
      return during(turn, TOOL_OVERDUE_MS, work);
    }
  }

  /** Some faults pass: a deleted cache is made again, and a dead compiler is replaced. */
  private JobResult attemptTwice(Task task) throws InterruptedException {
    JobResult result = attempt(task);
    return result instanceof JobResult.Fault ? attempt(task) : result;
  }

  private JobResult attempt(Task task) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    try {
      if (task instanceof Task.Run run) {
        return Runner.run(host, programs, run, shares);
      }
      if (task instanceof Task.Probe probe) {
        return new OutputChecker(host, programs).probe(probe);
      }
      if (!task.source().holdsOutputs()) {
        programs.borrow(task.source()).close();
      }
      return new JobResult.Compiled();
    } catch (CompiledPrograms.Uncompilable e) {
      return e.report();
    } catch (IOException | RuntimeException e) {
      return new JobResult.Fault(Faults.reason(e));
    }
  }

  /** For a search, which runs beside the queue. The source must be known to compile. */
  public QuickRunner quickRunner(Source source, JudgedLimits judgedLimits, boolean stayWarm)
      throws IOException, InterruptedException {
    CompiledPrograms.Lease lease = beside(() -> programs.borrow(source));
    try {
      return new QuickRunner(host, this, lease, judgedLimits, stayWarm && shares);
    } catch (IOException | RuntimeException e) {
      lease.close();
      throw e;
    }
  }

  /** For a search: judges an output by a task's check, but for another input and answer. */
  public Judgement check(Task.Run task, byte[] input, Path answer, Path output)
      throws IOException, InterruptedException {
    Path file = host.workspace().newPath();
    try {
      Files.write(file, input);
      return beside(
          () ->
              new OutputChecker(host, programs)
                  .judge((Check.Judged) task.check(), task, file, answer, output));
    } finally {
      Files.deleteIfExists(file);
    }
  }

  @Override
  public String environment(Task task) throws IOException, InterruptedException {
    var environment =
        new StringBuilder(JudgeVersion.get().hex()).append(host.confined() ? "" : " unconfined");
    for (Source source : task.programs()) {
      environment
          .append('\n')
          .append(
              source.holdsOutputs()
                  ? source.language()
                  : languages.named(source.language()).toolchain());
    }
    return environment.toString();
  }

  public boolean shares() {
    return shares;
  }

  @Override
  public int parallelism() {
    return parallelism;
  }

  /** Kills whatever is running, and returns once it is gone. */
  @Override
  public void close() {
    workers.shutdownNow();
    alarms.shutdownNow();
    languages.close();
    Threads.awaitEnd(workers);
  }
}
