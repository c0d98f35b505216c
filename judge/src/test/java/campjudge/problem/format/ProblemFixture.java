package campjudge.problem.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A problem's folder for a test to fill, with room beside it. */
abstract class ProblemFixture {
  @TempDir Path outside;
  Path root;

  @BeforeEach
  void makeRoot() throws IOException {
    root = Files.createDirectory(outside.resolve("my problem"));
  }

  Path write(String name, String text) throws IOException {
    Path file = root.resolve(name).normalize();
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  void pairs(String... names) throws IOException {
    for (String name : names) {
      write(name + ".in", "1\n");
      write(name + ".ans", "2\n");
    }
  }

  Problem read() {
    return Problems.read(root, Overrides.NONE);
  }

  List<String> names() {
    return read().tests().stream().map(TestCase::name).toList();
  }

  void assertRefused(String... phrases) {
    assertRefused(this::read, phrases);
  }

  static void assertRefused(Runnable action, String... phrases) {
    String message = assertThrows(BadInputException.class, action::run).getMessage();
    assertEquals(1, message.lines().count(), message);
    for (String phrase : phrases) {
      assertTrue(message.contains(phrase), message);
    }
  }
}
