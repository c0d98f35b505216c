package campjudge.problem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class UnitsTest {
  @Test
  void readsWhatPeopleType() {
    assertEquals(1500, Units.parseMillis("1.5s"));
    assertEquals(500, Units.parseMillis(" 500 MS "));
    assertEquals(2000, Units.parseMillis("２ｓ"));
    for (String size : List.of("256m", "256MB", "256 MiB", "262144k", "0.25g")) {
      assertEquals(256L << 20, Units.parseBytes(size));
    }
  }

  @Test
  void refusesWhatIsAmbiguousOrAbsurd() {
    assertTrue(
        assertThrows(BadInputException.class, () -> Units.parseMillis("2"))
            .getMessage()
            .contains("no unit"));
    for (String time : List.of("", "0s", "-1s", "1,5s", "1m", "1e9s", "99999999999999999999s")) {
      assertThrows(BadInputException.class, () -> Units.parseMillis(time), time);
    }
    for (String size : List.of("256", "0m", "1s", "9999999g")) {
      assertThrows(BadInputException.class, () -> Units.parseBytes(size), size);
    }
  }

  @Test
  void millisecondsSurviveBeingWrittenAsSeconds() {
    new Random(1)
        .longs(500, 1, 3_600_000)
        .forEach(
            ms ->
                assertEquals(
                    ms,
                    Units.parseMillis(
                        String.format(Locale.ROOT, "%d.%03ds", ms / 1000, ms % 1000))));
  }
}
