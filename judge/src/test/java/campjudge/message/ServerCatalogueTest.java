package campjudge.message;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServerCatalogueTest {
  /** Areas that only a terminal shows. */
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
          "terminal",
          "usage",
          "verify");

  @Test
  void noSentenceOnAPageNamesAnOption() throws IOException {
    List<String> naming = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/main/resources/campjudge/message/en"))) {
      for (Path file : files.toList()) {
        String area = file.getFileName().toString().replace(".properties", "");
        var sentences = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
          sentences.load(text);
        }
        sentences.stringPropertyNames().stream()
            .map(key -> Catalogue.SERVER.words(new Message.Coded(area + "." + key, List.of())))
            .filter(words -> !COMMANDS.contains(area) && words.matches("(?s).*--[a-z].*"))
            .forEach(naming::add);
      }
    }
    assertEquals(List.of(), naming);
  }
}
