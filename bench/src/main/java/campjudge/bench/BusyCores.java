package campjudge.bench;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Keeps every core busy, and its caches full of other data, until it is closed. */
final class BusyCores implements AutoCloseable {
  private static final int LONGS_EACH = 4 << 20;

  private final ExecutorService pool = Executors.newCachedThreadPool();

  BusyCores() {
    for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
      pool.execute(BusyCores::churn);
    }
  }

  private static void churn() {
    long[] memory = new long[LONGS_EACH];
    while (!Thread.currentThread().isInterrupted()) {
      for (int i = 0; i < memory.length; i++) {
        memory[i] += i;
      }
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
