package campjudge.web.http;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RateLimitTest {
  private final AtomicLong clock = new AtomicLong();
  private final RateLimit<Integer> limit = new RateLimit<>(2, Duration.ofNanos(100), clock::get);

  @Test
  void eachKeyHasItsOwnSlidingWindow() {
    limit.check(1);
    clock.set(50);
    limit.check(1);
    clock.set(99);
    assertEquals(
        HttpStatus.TOO_MANY_REQUESTS, assertThrows(Refusal.class, () -> limit.check(1)).status);
    limit.check(2);
    clock.set(100);
    limit.check(1);
    assertThrows(Refusal.class, () -> limit.check(1));
  }

  @Test
  void forgetsTheKeyThatWasIdleLongest() {
    for (int key = 0; key <= RateLimit.MAX_KEYS; key++) {
      limit.check(key);
    }
    assertEquals(List.of(0, 1), List.of(limit.used(0), limit.used(1)));
  }
}
