package campjudge.sandbox;

import campjudge.message.JudgeException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A sandboxed child that stays alive and answers requests over its standard streams. */
public final class LongLivedChild implements AutoCloseable {
  /** CPU and wall time without end: each exchange has a deadline of its own instead. */
  public static final long FOR_EVER_MS = 1L << 40;

  private static final long CPU_CHECK_MS = 10;

  private static final ScheduledThreadPoolExecutor ALARMS =
      new ScheduledThreadPoolExecutor(
          1,
          task -> {
            var thread = new Thread(task, "child-alarms");
            thread.setDaemon(true);
            return thread;
          });

  static {
    ALARMS.setRemoveOnCancelPolicy(true);
  }

  /** Writes one request and reads its reply. */
  public interface Exchange<T> {
    T talk(DataOutputStream requests, DataInputStream replies) throws IOException;
  }

  /** The child ended in the middle of an exchange. */
  public static final class Died extends JudgeException {
    private static final long serialVersionUID = 1L;
    private final transient Outcome outcome;

    Died(Outcome outcome) {
      super(SandboxMessage.CHILD_ENDED.with(outcome.ending(), outcome.errors().strip()));
      this.outcome = outcome;
    }

    public Outcome outcome() {
      return outcome;
    }
  }

  private final DataOutputStream requests;
  private final DataInputStream replies;
  private final FutureTask<Outcome> life;
  private final Thread supervisor;
  private volatile int pid;
  private volatile boolean ranOutOfCpu;

  /**
   * @param command makes the command, given its input and its output
   */
  public LongLivedChild(Sandbox sandbox, BiFunction<Endpoint, Endpoint, Command> command)
      throws IOException {
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    try (Descriptor toChild = in.writeEnd();
        Descriptor fromChild = out.readEnd()) {
      requests =
          new DataOutputStream(
              new BufferedOutputStream(new FileOutputStream(toChild.reopenName())));
      replies = new DataInputStream(new BufferedInputStream(fromChild.newReader()));
    }
    Command started =
        command.apply(new Endpoint.PipeEnd(in.readEnd()), new Endpoint.PipeEnd(out.writeEnd()));
    life = new FutureTask<>(() -> sandbox.run(started, () -> false, child -> pid = child));
    supervisor = new Thread(life, "child-supervisor");
    supervisor.setDaemon(true);
    supervisor.start();
  }

  /** After any exception the child is gone, and this object is only good for closing. */
  public <T> T exchange(long timeoutMs, Exchange<T> exchange)
      throws IOException, InterruptedException, TimeoutException {
    ScheduledFuture<?> alarm =
        ALARMS.schedule(supervisor::interrupt, timeoutMs, TimeUnit.MILLISECONDS);
    try {
      T reply = exchange.talk(requests, replies);
      if (!alarm.cancel(false)) {
        throw new TimeoutException();
      }
      return reply;
    } catch (IOException broken) {
      try {
        throw new Died(life.get());
      } catch (ExecutionException e) {
        if (e.getCause() instanceof InterruptedException) {
          throw new TimeoutException();
        }
        throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
      } finally {
        alarm.cancel(false);
      }
    }
  }

  /** Also ends the child, as a timeout, once the exchange has cost it this much CPU time. */
  public <T> T exchange(long timeoutMs, long cpuMs, Exchange<T> exchange)
      throws IOException, InterruptedException, TimeoutException {
    long allowed = cpuMs() + cpuMs;
    ScheduledFuture<?> watch =
        ALARMS.scheduleWithFixedDelay(
            () -> {
              if (cpuMs() > allowed) {
                ranOutOfCpu = true;
                stop();
              }
            },
            cpuMs / 2,
            CPU_CHECK_MS,
            TimeUnit.MILLISECONDS);
    try {
      return exchange(timeoutMs, exchange);
    } finally {
      watch.cancel(false);
    }
  }

  public boolean ranOutOfCpu() {
    return ranOutOfCpu;
  }

  /** So far; 0 unless it is running. */
  public long cpuMs() {
    return meter().cpuMs();
  }

  /** Only for a child that has replied. Null unless it is running. */
  public @Nullable Long peakKb() {
    UsageMeter meter = meter();
    meter.noteExecuted();
    meter.sampleMemory();
    return meter.peakKb();
  }

  private UsageMeter meter() {
    var meter = new UsageMeter(false);
    meter.watch(pid);
    return meter;
  }

  /** Has the child killed, without waiting for that. */
  public void stop() {
    supervisor.interrupt();
  }

  @Override
  public void close() {
    stop();
    if (Supervisor.joinFully(supervisor)) {
      Thread.currentThread().interrupt();
    }
    IOUtils.closeQuietly(requests, replies);
  }
}
