package campjudge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestTextTest {
  @TempDir Path folder;

  @Test
  void filesSavedOnWindowsReadAsCleanOnes() throws IOException {
    for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
      assertEquals("1 \n中😀\n", clean("\uFEFF1 \r\n中😀".getBytes(charset)), charset);
      assertEquals("", clean("\uFEFF".getBytes(charset)), charset);
    }
    assertEquals("", clean(new byte[0]));
    assertEquals("1\n", clean(new byte[] {'1'}));
  }

  @Test
  void lineEndsAndEndMarksOfOtherSystemsGo() throws IOException {
    for (String text :
        List.of(
            "1\r\r2\r", "1\r\r2", "1\r\r\n\r\r\n2\r\r\n", "1\r\n\r\n2\r\n\u001a", "1\n\n2\u001a")) {
      assertEquals("1\n\n2\n", clean(text.getBytes(UTF_8)));
    }
    assertEquals("1\n".repeat(50_000), clean("1\r".repeat(50_000).getBytes(UTF_8)));
    assertEquals("a\rb\u001a\n", clean("a\rb\u001a\n".getBytes(UTF_8)));
  }

  @Test
  void agreesWithReplacingInMemory() throws IOException {
    Random random = new Random(7);
    for (int round = 0; round < 200; round++) {
      StringBuilder text = new StringBuilder("\n");
      for (int i = random.nextInt(round % 4 == 0 ? 100_000 : 8); i >= 0; i--) {
        text.append("\r\n 7\u001a".charAt(random.nextInt(5)));
      }
      String whole = text.toString().replaceFirst("\u001a\\z", "");
      whole += whole.endsWith("\n") ? "" : "\n";
      assertEquals(whole.replaceAll("\r+\n", "\n"), clean(text.toString().getBytes(UTF_8)));
    }
  }

  private String clean(byte[] bytes) throws IOException {
    try (InputStream in = TestText.open(Files.write(Files.createTempFile(folder, "", ""), bytes))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
