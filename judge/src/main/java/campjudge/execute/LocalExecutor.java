package campjudge.execute;

import campjudge.check.Judgement;
import campjudge.language.Allowance;
import campjudge.language.Host;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.store.JudgeVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Runs jobs on a fixed number of this machine's cores. */
public final class LocalExecutor implements Executor {
  /** With four for each core, enough for all the submissions that are graded at one time. */
  private static final int SPARE_PROGRAMS = 32;

  private final Host host;
  private final Languages languages;
  private final Programs programs;
  private final Runner runner;
  private final int parallelism;
  private final FairQueue<Runnable> queue = new FairQueue<>();
  private final ReadWriteLock machine = new ReentrantReadWriteLock(true);
  private final ExecutorService workers;

  /**
   * @param reuseCompiled whether programs that earlier commands compiled may be used
   */
  public LocalExecutor(Host host, Languages languages, int parallelism, boolean reuseCompiled) {
    this.host = host;
    this.languages = languages;
    this.parallelism = parallelism;
    programs = new Programs(host, languages, reuseCompiled, 4 * parallelism + SPARE_PROGRAMS);
    runner = new Runner(host, programs);
    workers = Executors.newFixedThreadPool(parallelism);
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
  public Future<Report> submit(Job job) {
    var future = new FutureTask<>(() -> carryOut(job));
    queue.add(future, job.owner(), job.priority());
    // Which job a worker takes is decided only when one is free.
    workers.execute(() -> queue.take().run());
    return future;
  }

  private Report carryOut(Job job) throws InterruptedException {
    Lock turn = job.alone() ? machine.writeLock() : machine.readLock();
    turn.lockInterruptibly();
    try {
      Report report = attempt(job.task());
      // Some faults pass: a deleted cache is made again, and a dead compiler is replaced.
      return report instanceof Report.Fault ? attempt(job.task()) : report;
    } finally {
      turn.unlock();
    }
  }

  private Report attempt(Task task) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    try {
      if (task instanceof Task.Run run) {
        return runner.run(run);
      }
      if (task instanceof Task.Probe probe) {
        return new Jury(host, programs).probe(probe);
      }
      programs.borrow(task.source()).close();
      return new Report.Compiled();
    } catch (Programs.Uncompilable e) {
      return e.report();
    } catch (IOException | RuntimeException e) {
      return new Report.Fault(Faults.describe(e));
    }
  }

  /** For a search, which runs beside the queue. The source must be known to compile. */
  public QuickRunner quickRunner(Source source, Allowance allowance, boolean stayWarm)
      throws IOException, InterruptedException {
    Programs.Loan loan = programs.borrow(source);
    try {
      return new QuickRunner(host, loan, allowance, stayWarm);
    } catch (IOException | InterruptedException | RuntimeException e) {
      loan.close();
      throw e;
    }
  }

  /** For a search: judges an output by a task's check, but for another input and answer. */
  public Judgement check(Task.Run task, byte[] input, Path answer, Path output)
      throws IOException, InterruptedException {
    Path file = host.workspace().newPath();
    try {
      return new Jury(host, programs)
          .judge(task.check(), task, Files.write(file, input), answer, output);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  @Override
  public String environment(Task task) throws IOException, InterruptedException {
    var environment =
        new StringBuilder(JudgeVersion.get().hex()).append(host.confined() ? "" : " unconfined");
    for (Source source : task.programs()) {
      environment.append('\n').append(languages.named(source.language()).toolchain());
    }
    return environment.toString();
  }

  @Override
  public int parallelism() {
    return parallelism;
  }

  /** Kills whatever is running, and returns once it is gone. */
  @Override
  public void close() {
    workers.shutdownNow();
    languages.close();
    Threads.awaitEnd(workers);
  }
}
