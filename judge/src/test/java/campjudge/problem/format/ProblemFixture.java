package campjudge.problem.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A problem's folder for a test to fill, with room beside it. */
public abstract class ProblemFixture {
  @TempDir public Path outside;
  public Path root;

  @BeforeEach
  void makeRoot() throws IOException {
    root = Files.createDirectory(outside.resolve("my problem"));
  }

  public Path write(String name, String text) throws IOException {
    Path file = root.resolve(name).normalize();
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  public void pairs(String... names) throws IOException {
    for (String name : names) {
      write(name + ".in", "1\n");
      write(name + ".ans", "2\n");
    }
  }

  public Problem read() {
    return Problems.read(root, Overrides.NONE, SomeLanguages.USUAL);
  }

  public List<String> names() {
    return read().tests().stream().map(TestCase::name).toList();
  }

  public Checker checker() {
    return read().tests().get(0).checker();
  }

  public static Checker external(Path source, Protocol protocol) {
    return new Checker.External(List.of(new Tool(source)), protocol, List.of());
  }

  /** The scoring tree on one line, such as {@code SUM[1=50 2=50]}. */
  public String outline() {
    return outline(read().scoring());
  }

  private static String outline(Scored node) {
    if (node instanceof Group group) {
      return group.aggregation()
          + (group.policy().stopsAtFailure() ? "!" : "")
          + group.requires().stream().map(name -> "<" + name + ">").collect(Collectors.joining())
          + group.children().stream()
              .map(ProblemFixture::outline)
              .collect(Collectors.joining(" ", "[", "]"));
    }
    return node.name() + "=" + Math.round(node.maxScore());
  }

  /** Damages the text at random; each result has to be read, or refused in one line. */
  public void assertSurvivesDamage(String name, String text) throws IOException {
    Random random = new Random(7);
    String noise = ":-[]{}<>/&%|=.'\"#, \t\n\0019";
    int refused = 0;
    for (int round = 0; round < 500; round++) {
      int at = random.nextInt(text.length());
      char slip = noise.charAt(random.nextInt(noise.length()));
      write(name, text.substring(0, at) + slip + text.substring(at + random.nextInt(2)));
      try {
        assertTrue(Double.isFinite(read().scoring().maxScore()));
      } catch (BadInputException e) {
        assertEquals(1, e.getMessage().lines().count(), e.getMessage());
        refused++;
      }
    }
    assertTrue(refused > 0);
  }

  public void assertRefused(String... phrases) {
    assertRefused(this::read, phrases);
  }

  public static void assertRefused(Runnable action, String... phrases) {
    String message = assertThrows(BadInputException.class, action::run).getMessage();
    assertEquals(1, message.lines().count(), message);
    for (String phrase : phrases) {
      assertTrue(message.contains(phrase), message);
    }
  }

  protected static List<String> guesses(Problem problem) {
    return problem.guesses().stream().map(Object::toString).toList();
  }
}
