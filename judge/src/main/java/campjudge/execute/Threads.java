package campjudge.execute;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Stops pools of threads. */
public final class Threads {
  private static final int PATIENCE_SECONDS = 10;

  private Threads() {}

  /** Interrupts the pool's threads and waits for them, even if the caller is being interrupted. */
  public static void awaitEnd(ExecutorService pool) {
    pool.shutdownNow();
    boolean interrupted = Thread.interrupted();
    try {
      pool.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Waits for a result, and throws what the work threw. */
  public static <T> T await(Future<T> future) throws IOException, InterruptedException {
    try {
      return future.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException io) {
        throw io;
      }
      if (e.getCause() instanceof InterruptedException stopped) {
        throw stopped;
      }
      throw e.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(e.getCause());
    }
  }

  /**
   * Does pieces of work that mostly wait for jobs, a few at a time, and returns their results in
   * order.
   */
  public static <T> List<T> inParallel(int atOnce, List<? extends Callable<T>> work)
      throws IOException, InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(atOnce);
    try {
      List<Future<T>> futures = work.stream().map(piece -> pool.submit(piece)).toList();
      List<T> results = new ArrayList<>();
      for (Future<T> future : futures) {
        results.add(await(future));
      }
      return results;
    } finally {
      awaitEnd(pool);
    }
  }
}
