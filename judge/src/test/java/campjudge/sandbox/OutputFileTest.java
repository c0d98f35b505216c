package campjudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import campjudge.message.JudgeException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  private static ByteBuffer direct(String text) {
    return ByteBuffer.allocateDirect(64).put(text.getBytes(UTF_8)).flip();
  }

  @Test
  void nothingIsLeftOfAnEarlierOutput(@TempDir Path folder) throws IOException {
    Path path = Files.writeString(folder.resolve("output"), "a longer, earlier output\n");
    try (var file = new OutputFile(path)) {
      file.take(direct("1 "));
      file.take(direct("2\n"));
    }
    assertEquals("1 2\n", Files.readString(path));
  }

  @Test
  void aFullDiskIsTheJudgesFailure() throws IOException {
    try (var file = new OutputFile(Path.of("/dev/full"))) {
      assertThrows(JudgeException.class, () -> file.take(direct("1\n")));
    }
  }
}
