package campjudge.web.data;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemAccessTest {
  /** Each state is a problem's files: a letter for each text and a digit for each input. */
  @ParameterizedTest
  @CsvSource({
    "a123 b123, 0, true",
    "a123 a456, 0, true",
    "a123 b124, 0, true",
    "a123 b1234, 0, true",
    "123 124, 0, true",
    "a a123, 0, true",
    "a1 b2, 0, false",
    "a123456 b783456, 0, false",
    "a123 ab12345, 0, false",
    "123 145, 0, false",
    "a123 456, 0, false",
    "a123 a456 b456, 1, false",
    "a123 a456 b456, 11, true",
    "a123 b456 a123, 11, false"
  })
  void onlyAnEditLeavesAProblemOpen(
      String states, int minutesApart, boolean open, @TempDir Path folder) throws IOException {
    try (Database database = Database.open(folder)) {
      var access = new ProblemAccess(database);
      String[] each = states.split(" ", -1);
      access.openFirst(Map.of("p", print(each[0])));
      Instant now = Instant.now();
      for (String state : each) {
        now = now.plusSeconds(60L * minutesApart);
        access.note("p", print(state), List.of(), now);
      }
      assertEquals(open, access.isOpen("p", List.of(), now));
    }
  }

  private static Fingerprint print(String files) {
    return new Fingerprint(
        marks(files.replaceAll("\\d", "")), Set.of(), marks(files.replaceAll("\\D", "")));
  }

  private static Set<String> marks(String files) {
    return files.chars().mapToObj(Character::toString).collect(Collectors.toSet());
  }
}
