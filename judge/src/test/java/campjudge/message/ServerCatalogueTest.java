package campjudge.message;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServerCatalogueTest {
  /** Areas and codes that only a terminal shows. */
  private static final Set<String> COMMANDS =
      Set.of(
          "cli",
          "cluster",
          "contest",
          "database",
          "doctor",
          "export",
          "generate",
          "report",
          "server",
          "stress",
          "summary.not-graded",
          "summary.out-holds-a-report",
          "terminal",
          "usage",
          "verify");

  @Test
  void noSentenceOnAPageNamesAnOption() throws IOException {
    assertEquals(
        List.of(),
        Sentences.in("en").keySet().stream()
            .filter(code -> !COMMANDS.contains(code))
            .filter(code -> !COMMANDS.contains(code.substring(0, code.indexOf('.'))))
            .map(code -> new Message.Coded(code, List.of()))
            .flatMap(
                message ->
                    Stream.of(
                        Catalogue.SERVER.words(message), Catalogue.CHINESE_SERVER.words(message)))
            .filter(words -> words.matches("(?s).*--[a-z].*"))
            .toList());
  }
}
