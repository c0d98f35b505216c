package campjudge.message;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a catalogue's own files, without the sentences that it takes from another. */
final class Sentences {
  private Sentences() {}

  /** Each sentence by its code. */
  static Map<String, String> in(String language) throws IOException {
    Map<String, String> sentences = new TreeMap<>();
    try (Stream<Path> files =
        Files.list(Path.of("src/main/resources/campjudge/message", language))) {
      for (Path file : files.toList()) {
        var area = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
          area.load(text);
        }
        String prefix = file.getFileName().toString().replace("properties", "");
        area.stringPropertyNames()
            .forEach(key -> sentences.put(prefix + key, area.getProperty(key)));
      }
    }
    return sentences;
  }
}
