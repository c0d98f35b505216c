package campjudge.web.camp;

import campjudge.execute.Threads;
import campjudge.web.data.Account;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;

/** A pool in which each account may have one piece of work, waiting or running. */
final class PerAccountPool implements AutoCloseable {
  private final ExecutorService pool;
  private final Set<Long> busy = ConcurrentHashMap.newKeySet();

  PerAccountPool(ExecutorService pool) {
    this.pool = pool;
  }

  /** Empty if the account has one already. */
  <T> Optional<CompletableFuture<T>> start(Account account, Callable<T> work) {
    if (!busy.add(account.id())) {
      return Optional.empty();
    }
    return Optional.of(
        CompletableFuture.supplyAsync(
            () -> {
              try {
                return work.call();
              } catch (Exception e) {
                throw new CompletionException(e);
              } finally {
                busy.remove(account.id());
              }
            },
            pool));
  }

  @Override
  public void close() {
    Threads.awaitEnd(pool);
  }
}
