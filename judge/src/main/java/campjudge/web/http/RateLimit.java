package campjudge.web.http;

import campjudge.report.Phrase;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Lets each key act a number of times within any window of time. */
public final class RateLimit<K> {
  /** Beyond this, the key that has been idle longest is forgotten. */
  static final int MAX_KEYS = 20_000;

  private final int count;
  private final long windowNanos;
  private final LongSupplier nanoClock;
  private final Map<K, Deque<Long>> uses = new LinkedHashMap<>(16, 0.75f, true);

  public RateLimit(int count, Duration window) {
    this(count, window, System::nanoTime);
  }

  RateLimit(int count, Duration window, LongSupplier nanoClock) {
    this.count = count;
    this.windowNanos = window.toNanos();
    this.nanoClock = nanoClock;
  }

  /** Counts one use, or throws a {@link Refusal}. A refused use is not counted. */
  public synchronized void check(K key) {
    if (used(key) >= count) {
      throw refusal(key);
    }
    uses.computeIfAbsent(key, unused -> new ArrayDeque<>()).add(nanoClock.getAsLong());
    if (uses.size() > MAX_KEYS) {
      uses.remove(uses.keySet().iterator().next());
    }
  }

  /** How many uses lie within the window. */
  synchronized int used(K key) {
    Deque<Long> times = uses.get(key);
    if (times == null) {
      return 0;
    }
    long now = nanoClock.getAsLong();
    while (!times.isEmpty() && now - times.element() >= windowNanos) {
      times.remove();
    }
    return times.size();
  }

  synchronized void forget(K key) {
    uses.remove(key);
  }

  synchronized Refusal refusal(K key) {
    Deque<Long> times = uses.get(key);
    long waited = times == null || times.isEmpty() ? 0 : nanoClock.getAsLong() - times.element();
    long seconds = TimeUnit.NANOSECONDS.toSeconds(windowNanos - waited) + 1;
    return new Refusal(
        HttpStatus.TOO_MANY_REQUESTS,
        new Phrase(
            "Too many tries. Wait " + seconds + " s and try again.",
            "操作过于频繁，请 " + seconds + " 秒后再试。"));
  }
}
