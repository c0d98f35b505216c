package campjudge.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.Checker;
import campjudge.problem.StockChecker;
import campjudge.store.Blobs;
import campjudge.store.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each short cut gives what the long way gives. */
class FastPathsTest {
  private static final List<String> ODD =
      List.of(
          ("0 -0 00 01 +1 - 1- --1 1. .5 . -. 1.2.3 1e3 1e 1e999999999 x nan 9223372036854775807"
                  + " 9223372036854775808 -9223372036854775809 999999999999999999 1.0000001 no")
              .split(" ", -1));
  private static final List<String> GAPS = List.of(" ", "\n", "\r\n", "  ", " \n", "\n ", "\n\n");

  @TempDir Path folder;
  private final Random random = new Random(17);

  @Test
  void skippingEqualTextChangesNoStockJudgement() throws IOException {
    List<StockChecker> checkers =
        List.of(StockChecker.NCMP, StockChecker.RCMP6, StockChecker.RNCMP, StockChecker.NYESNO);
    Set<Class<?>> seen = new HashSet<>();
    for (int round = 0; round < 2000; round++) {
      StockChecker stock = pick(checkers);
      writePair(stock == StockChecker.NYESNO ? List.of("YES", "no") : List.of("1", "-20", "345"));
      var checker = new Checker.Stock(stock);
      // An answer that fits the buffer is read token by token.
      Judgement slow = compare(checker, Cursor.BUFFER_BYTES);
      assertEquals(slow, compare(checker, 1 + random.nextInt(80)), "round " + round);
      seen.add(slow.getClass());
    }
    assertEquals(3, seen.size());
  }

  @Test
  void skippingEqualTextChangesNoJudgementOfWordsByLine() throws IOException {
    for (int round = 0; round < 500; round++) {
      writePair(List.of("a", "bc", "def"));
      var checker = new Checker.WordLines(random.nextBoolean());
      assertEquals(compare(checker, 1), compare(checker, 2 + random.nextInt(200)));
    }
  }

  @Test
  void dmojsLinesAreThoseOfTheWholeText() throws IOException {
    for (int round = 0; round < 500; round++) {
      String text = text("a \r\n", random.nextInt(12));
      boolean isAnswer = random.nextBoolean();
      String whole = isAnswer && !text.isEmpty() && !text.endsWith("\n") ? text + "\n" : text;
      var checker = new Checker.Dmoj(Checker.Dmoj.Rule.RSTRIPPED, 0);
      try (var lines = new DmojLines(write("answer", text), checker, isAnswer, 1 + round % 9)) {
        for (String line : whole.split("[\r\n]", -1)) {
          assertEquals(line, lines.next());
        }
        assertNull(lines.next());
      }
    }
  }

  @Test
  void plainNumbersAreNumbers() throws IOException {
    int recognised = 0;
    for (int round = 0; round < 2000; round++) {
      String word = round < ODD.size() ? ODD.get(round) : text("0019-.+e", 1 + random.nextInt(4));
      Path file = write("answer", "7 " + word + text(" \n", random.nextInt(2)));
      var token = new Token();
      token.add(word.getBytes(ISO_8859_1), 0, word.length());
      for (Token.Kind kind : List.of(Token.Kind.INT64, Token.Kind.NUMBER)) {
        assertEquals(token.is(kind), new Answer(file).holdsOnly(kind), word);
        recognised += PlainNumbers.fill(file, kind) ? 1 : 0;
      }
    }
    assertTrue(recognised > 500);
  }

  @Test
  void aStoredFileIsCleanedAsAStreamIs() throws IOException {
    try (Workspace workspace = Workspace.createIn(folder)) {
      var blobs = new Blobs(workspace);
      for (int round = 0; round < 500; round++) {
        String text =
            pick(List.of("", "", "\u00ef\u00bb\u00bf", "\u00ff\u00fe", "\u00fe\u00ff"))
                + text("1 \n\u008d\u000c\u000e", random.nextInt(70))
                + text("\r\n\u001a", random.nextInt(3))
                + text("1\n", random.nextInt(2) * 40);
        Path file = write("answer", text);
        try (InputStream in = TestText.open(file)) {
          byte[] clean = in.readAllBytes();
          assertArrayEquals(clean, blobs.read(TestText.clean(blobs, blobs.addFile(file))));
          assertArrayEquals(clean, blobs.read(TestText.store(blobs, file, false)));
        }
      }
    }
  }

  private void writePair(List<String> usual) throws IOException {
    var output = new StringBuilder();
    var answer = new StringBuilder();
    for (int i = random.nextInt(60); i >= 0; i--) {
      String word = pick(random.nextInt(60) == 0 ? ODD : usual);
      String gap = i == 0 && random.nextBoolean() ? "" : pick(GAPS);
      answer.append(word).append(gap);
      output.append(random.nextInt(60) == 0 ? word + pick(List.of("0", ".0", " 1")) : word);
      output.append(random.nextInt(20) == 0 ? pick(GAPS) : gap);
    }
    output.setLength(random.nextInt(10) == 0 ? random.nextInt(output.length()) : output.length());
    write("output", output.toString());
    write("answer", answer.toString());
  }

  private Judgement compare(Checker.BuiltIn checker, int buffer) throws IOException {
    return Comparison.compare(checker, folder.resolve("output"), folder.resolve("answer"), buffer);
  }

  private Path write(String name, String text) throws IOException {
    Files.deleteIfExists(folder.resolve(name));
    return Files.writeString(folder.resolve(name), text, ISO_8859_1);
  }

  private String text(String letters, int length) {
    var text = new StringBuilder();
    random.ints(length, 0, letters.length()).forEach(i -> text.append(letters.charAt(i)));
    return text.toString();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
