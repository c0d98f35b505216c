package campjudge.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Checker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherJudgesComparisonTest {
  @TempDir Path folder;

  private Judgement judge(Checker.BuiltIn checker, String output, String answer)
      throws IOException {
    return Comparison.compare(
        checker,
        Files.writeString(folder.resolve("out"), output.replace('/', '\n')),
        Files.writeString(folder.resolve("ans"), answer.replace('/', '\n')),
        3);
  }

  private static List<String> lines(String text, boolean asDiff) {
    return Stream.of(text.split("/", -1))
        .filter(line -> !line.isBlank())
        .map(line -> (asDiff ? line.stripTrailing() : line.strip()).replaceAll("\\s+", " "))
        .toList();
  }

  private static String text(Random random) {
    return random
        .ints(random.nextInt(7), 0, 6)
        .mapToObj(i -> "ab \t//".substring(i, i + 1))
        .collect(Collectors.joining());
  }

  @Test
  void wordLinesAgreeWithAPlainReading() throws IOException {
    var random = new Random(5);
    for (int round = 0; round < 3000; round++) {
      String output = text(random);
      String answer = text(random);
      boolean asDiff = random.nextBoolean();
      assertEquals(
          lines(output, asDiff).equals(lines(answer, asDiff)),
          judge(new Checker.WordLines(asDiff), output, answer) instanceof Judgement.Accepted,
          output + "|" + answer);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "IDENTICAL, a/, a, true",
    "IDENTICAL, a, a/, false",
    "RSTRIPPED, a /b/, a/b/, true",
    "RSTRIPPED, a/b, a/b/, false",
    "RSTRIPPED_FILTERED, a//b, a/b/, true",
    "FLOATS, 1005 x, 1000 x/, true",
    "FLOATS, 1/2, 1 2/, false",
    "FLOATS, nan, 1/, false",
    "FLOATS_ABSOLUTE, 1005, 1000/, false",
    "FLOATS_ABSOLUTE, 1e-3, 0/, true",
    "FLOATS_RELATIVE, 0.001, 0/, false",
    "FLOATS_RELATIVE, -1005, -1000/, true",
    "SORTED_LINES, c/a  b, a b/c/, true",
    "SORTED_LINES, b a, a b/, false",
    "SORTED_WORDS, b/a, a b/, true",
    "EASY, B a, ab/, true",
    "EASY, aab, ab/, false",
    "LINE_COUNT, a/b/c, a/b/, false"
  })
  void dmojsRules(Checker.Dmoj.Rule rule, String output, String answer, boolean accepted)
      throws IOException {
    assertEquals(
        accepted, judge(new Checker.Dmoj(rule, 2), output, answer) instanceof Judgement.Accepted);
  }

  @Test
  void lineCountGivesTheShareOfRightLines() throws IOException {
    var checker = new Checker.Dmoj(Checker.Dmoj.Rule.LINE_COUNT, 0);
    assertEquals(0.25, ((Judgement.Points) judge(checker, " a/x", "a/b/c/d/")).amount());
  }
}
