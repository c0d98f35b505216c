package campjudge.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimingTest {
  private final StringBuilder order = new StringBuilder();

  @Test
  void sidesTakeTurnsAtGoingFirstAndOutliersDoNotCount() throws Exception {
    Timing.Medians medians =
        new Timing(3).alternate(trial('j', 900, 10, 20), trial('b', 50, 1, 60));
    assertEquals("jbbjjb", order.toString());
    assertEquals(new Row("m", "0.020 s", "0.050 s", "2.50× as fast"), Row.speedUp("m", medians));
    assertEquals("-60.0% CPU", Row.surcharge("m", medians).result());
  }

  @Test
  void anEvenCountAveragesTheMiddlePair() throws Exception {
    assertEquals(Duration.ofMillis(25), new Timing(4).repeat(trial('j', 30, 10, 99, 20)));
  }

  private Timing.Trial trial(char label, Integer... millis) {
    Iterator<Integer> times = List.of(millis).iterator();
    return () -> {
      order.append(label);
      return Duration.ofMillis(times.next());
    };
  }
}
