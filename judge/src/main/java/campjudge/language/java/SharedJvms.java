package campjudge.language.java;

import campjudge.language.Host;
import campjudge.language.Program.Launch;
import campjudge.language.ToolchainMessage;
import campjudge.message.JudgeException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Keeps each program's JVMs between its runs, and ends those that it seems to be done with. */
final class SharedJvms implements AutoCloseable {
  private static final long IDLE_NANOS = 2_000_000_000L;
  private static final long SWEEP_MS = 500;

  /** Enough for all the submissions that are graded at one time. */
  private static final int MAX_IDLE = 4 * Runtime.getRuntime().availableProcessors() + 8;

  /** A JVM and whose it is. */
  static final class Lease {
    final SharedJvm jvm;
    private final List<String> options;

    /** Null while it has no program. */
    private @Nullable Object owner;

    private boolean busy;
    private long since = System.nanoTime();

    private Lease(SharedJvm jvm, List<String> options) {
      this.jvm = jvm;
      this.options = options;
    }
  }

  private final Host host;
  private final ScheduledExecutorService closer =
      new ScheduledThreadPoolExecutor(
          1,
          task -> {
            var thread = new Thread(task, "jvm-closer");
            thread.setDaemon(true);
            return thread;
          });

  /** The least recently used first. */
  private final List<Lease> leases = new ArrayList<>();

  /** Held while JVMs are ended, so that closing waits for that. */
  private final Object ending = new Object();

  private boolean sweeping;
  private boolean closed;

  SharedJvms(Host host) {
    this.host = host;
  }

  /** Starts a JVM for whichever program next asks for these options, unless one is waiting. */
  synchronized void startAhead(Launch launch) throws IOException, InterruptedException {
    if (find(null, launch, false) == null) {
      start(launch);
    }
  }

  /**
   * A JVM that has run nothing but the owner's runs.
   *
   * @param patienceMs how long a run in another of its JVMs is waited for, to save a start
   */
  synchronized Lease take(Object owner, Launch launch, long patienceMs)
      throws IOException, InterruptedException {
    long deadline = System.nanoTime() + patienceMs * 1_000_000;
    Lease lease;
    while ((lease = find(owner, launch, false)) == null
        && find(owner, launch, true) != null
        && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    lease = lease != null ? lease : find(null, launch, false);
    lease = lease != null ? lease : start(launch);
    lease.owner = owner;
    lease.busy = true;
    return lease;
  }

  private @Nullable Lease find(@Nullable Object owner, Launch launch, boolean busy) {
    for (int i = leases.size() - 1; i >= 0; i--) {
      Lease lease = leases.get(i);
      if (lease.owner == owner && lease.busy == busy && lease.options.equals(launch.arguments())) {
        return lease;
      }
    }
    return null;
  }

  private Lease start(Launch launch) throws IOException, InterruptedException {
    if (closed) {
      throw new JudgeException(ToolchainMessage.STOPPING.with());
    }
    if (!sweeping) {
      sweeping = true;
      var unused =
          closer.scheduleWithFixedDelay(this::sweep, SWEEP_MS, SWEEP_MS, TimeUnit.MILLISECONDS);
    }
    var lease = new Lease(new SharedJvm(host, launch), launch.arguments());
    leases.add(lease);
    return lease;
  }

  /**
   * @param reusable false to end the JVM now
   */
  void giveBack(Lease lease, boolean reusable) throws IOException {
    synchronized (this) {
      leases.remove(lease);
      notifyAll();
      if (reusable && !closed) {
        lease.busy = false;
        lease.since = System.nanoTime();
        leases.add(lease);
        if (leases.size() > MAX_IDLE) {
          closer.execute(this::sweep);
        }
        return;
      }
    }
    lease.jvm.close();
  }

  private void sweep() {
    synchronized (ending) {
      end(removeStale());
    }
  }

  private synchronized List<Lease> removeStale() {
    List<Lease> stale = new ArrayList<>();
    List<Lease> idle = leases.stream().filter(lease -> !lease.busy).toList();
    for (int i = 0; i < idle.size(); i++) {
      if (closed
          || idle.size() - i > MAX_IDLE
          || System.nanoTime() - idle.get(i).since > IDLE_NANOS) {
        stale.add(idle.get(i));
      }
    }
    leases.removeAll(stale);
    return stale;
  }

  /** A folder that cannot be deleted now goes with the workspace. */
  private static void end(List<Lease> ended) {
    ended.forEach(lease -> lease.jvm.stop());
    ended.forEach(lease -> IOUtils.closeQuietly(lease.jvm));
  }

  /** One that is running a test ends when it is given back. */
  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    sweep();
    closer.shutdownNow();
  }
}
