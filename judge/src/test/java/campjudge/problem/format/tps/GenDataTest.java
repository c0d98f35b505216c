package campjudge.problem.format.tps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import campjudge.problem.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenDataTest {
  @TempDir Path folder;

  @Test
  void testsAreNamedAndIncludedAsTpsDoes() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("data"),
            """
            \uFEFF@subtask a\r
            gen 1\r
            @testset extra
            gen 2
            @testset idle
            gen 3
             # note
            @subtask b
            gen 4
            @include extra a
            """);
    assertEquals("a 0-01\nb 0-01\nb 1-01\nb extra-01\n", new GenData(file, false).mapping());
    assertEquals("a 01\nb 01\nb 02\nb 04\n", new GenData(file, true).mapping());
    assertEquals(3, new GenData(file, false).commands().size());
  }

  @Test
  void quotedWordsComeBackWhole() {
    var random = new Random(16);
    for (int round = 0; round < 500; round++) {
      List<String> words = new ArrayList<>();
      var line = new StringBuilder();
      for (int i = random.nextInt(4); i >= 0; i--) {
        var word = new StringBuilder();
        random.ints(random.nextInt(5), 0, 7).forEach(c -> word.append("a \t'\"\\#".charAt(c)));
        String text = word.toString();
        words.add(text);
        line.append(
            random.nextBoolean()
                ? "'" + text.replace("'", "'\\''") + "' "
                : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"\t");
      }
      assertEquals(words, GenData.words(line.toString()), line.toString());
    }
    assertThrows(BadInputException.class, () -> GenData.words("gen 'open"));
  }
}
