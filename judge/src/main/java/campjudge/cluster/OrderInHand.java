package campjudge.cluster;

import campjudge.cluster.Packet.Order;
import campjudge.cluster.Packet.Result;
import campjudge.execute.JobResult;
import campjudge.execute.Threads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A worker's progress through an order. Only {@link #recall} is for other threads. */
final class OrderInHand {
  /** Results gather for this long, since a message costs about as much as a light test. */
  private static final long REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  /** So much work is worth another compilation elsewhere. */
  private static final long SLOW_MS = 1000;

  final Order order;
  private final Map<Long, Future<JobResult>> open = new LinkedHashMap<>();
  private final Set<Long> recalled = ConcurrentHashMap.newKeySet();
  private final long start = System.nanoTime();
  private long lastReport = start;
  private int answered;
  private long cpuMs;

  OrderInHand(Order order) {
    this.order = order;
  }

  synchronized void add(long ticket, Future<JobResult> report) {
    open.put(ticket, report);
  }

  synchronized void recall(List<Long> tickets) {
    recalled.addAll(tickets);
    // The last first, or stopping one would start the next.
    for (int i = tickets.size() - 1; i >= 0; i--) {
      Future<JobResult> report = open.get(tickets.get(i));
      if (report != null) {
        report.cancel(true);
      }
    }
  }

  boolean isRecalled(long ticket) {
    return recalled.contains(ticket);
  }

  boolean isDone() {
    return answered == order.items().size();
  }

  boolean isReportDue() {
    return System.nanoTime() - lastReport >= REPORT_NANOS;
  }

  /** Waits until all jobs have ended, or a report is due. */
  void await() throws InterruptedException {
    for (Future<JobResult> report : open.values()) {
      try {
        report.get(lastReport + REPORT_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS);
      } catch (TimeoutException due) {
        return;
      } catch (ExecutionException | CancellationException ended) {
        // It is dealt with when the results are taken.
      }
    }
  }

  /** The jobs that have ended since the last call. */
  synchronized List<Result> takeResults() throws IOException, InterruptedException {
    List<Result> results = new ArrayList<>();
    for (Map.Entry<Long, Future<JobResult>> job : open.entrySet()) {
      Future<JobResult> future = job.getValue();
      if (future.isDone()) {
        JobResult report = future.isCancelled() ? null : Threads.await(future);
        cpuMs += report instanceof JobResult.Ran ran ? ran.execution().usage().cpuMs() : 0;
        results.add(new Result(job.getKey(), report));
      }
    }
    results.forEach(result -> open.remove(result.ticket()));
    answered += results.size();
    lastReport = System.nanoTime();
    return results;
  }

  /** Whether what is left looks like much work. */
  boolean isSlow() {
    int left = order.items().size() - answered;
    return answered == 0
        ? TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) >= SLOW_MS / 2
        : cpuMs * left >= SLOW_MS * answered
            || TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) >= 3 * SLOW_MS;
  }

  /** Stops whatever is left. */
  synchronized void abandon() {
    recall(List.copyOf(open.keySet()));
  }
}
