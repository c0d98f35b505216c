package campjudge.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AdjustedTest {
  @Test
  void adjustmentsAddUpInAnyOrderWithinTheRange() {
    var random = new Random(1);
    for (int trial = 0; trial < 1000; trial++) {
      int tenths = random.nextInt(1001);
      double before = tenths / 10.0;
      List<Adjustment> all = new ArrayList<>();
      for (int left = random.nextInt(4); left >= 0; left--) {
        int change = random.nextInt(1601) - 800;
        tenths += change;
        all.add(new Adjustment(change / 10.0, "why"));
      }
      Collections.shuffle(all, random);
      Adjusted adjusted = Adjusted.of(before, 100, all).orElseThrow();
      assertEquals(Math.max(0, Math.min(1000, tenths)) / 10.0, adjusted.after(), all::toString);
      assertEquals(tenths < 0 || tenths > 1000, adjusted.isCapped(), all::toString);
    }
  }

  @Test
  void aBonusNeverLowersAScore() {
    List<Adjustment> bonus = List.of(new Adjustment(5, "why"));
    assertEquals(120, Adjusted.of(120, 100, bonus).orElseThrow().after());
    assertEquals(125, Adjusted.of(120, Double.POSITIVE_INFINITY, bonus).orElseThrow().after());
  }
}
