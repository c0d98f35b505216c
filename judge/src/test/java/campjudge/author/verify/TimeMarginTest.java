package campjudge.author.verify;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.author.verify.TimeMargin.Timed;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TimeMarginTest {
  private static TimeMargin margin(long acceptedMs, long tooSlowMs) {
    return new TimeMargin(
        2000, new Timed("a", "1", acceptedMs, false), new Timed("b", "1", tooSlowMs, false));
  }

  @Test
  void theSuggestionIsTheRoundestLimitThatKeepsBothFactors() {
    assertEquals(Optional.of(1000L), margin(300, 3000).suggestedMs());
    assertEquals(Optional.of(1500L), margin(700, 2400).suggestedMs());
    assertEquals(Optional.of(1600L), margin(760, 2400).suggestedMs());
    assertEquals(Optional.empty(), margin(900, 2400).suggestedMs());
  }

  @Test
  void aLimitIsSafeOnlyWithRoomOnBothSides() {
    assertTrue(margin(1000, 3000).safe());
    assertFalse(margin(1001, 3000).safe());
    assertFalse(margin(1000, 2999).safe());
  }
}
