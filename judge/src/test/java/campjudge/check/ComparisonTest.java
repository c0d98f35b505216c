package campjudge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.Checker;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
  private static final Checker.BuiltIn LINES = new Checker.Lines();
  private static final Checker.BuiltIn EXACT = new Checker.Exact();
  private static final Checker.BuiltIn TOKENS = new Checker.Tokens(true, false, null);
  private static final Checker.BuiltIn FLOAT =
      new Checker.Tokens(true, false, new Checker.Tolerance(1e-6, 1e-6));
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");
  private static final Pattern PIECE = Pattern.compile("\\s+|\\S+");
  private static final String[] PARTS = {
    " ", " ", "\n", "\n", "\r\n", "\t", "\f", "0", "1", "5", ".", "-", "+", "e1 ", "E-1 ", "a", "A",
    "中"
  };

  @TempDir Path folder;

  @Test
  void messagesNameTheFirstDifference() throws IOException {
    assertEquals(
        new Judgement.Wrong(
            CheckMessage.DIFFERS.with(1, "2858", "2851"), new Difference(1, "2858", "2851")),
        compare(LINES, "2851\r\n", "2858\n"));
    assertEquals("line 2: expected 12, got 123", message(LINES, "0\n123\n", "0\n12 3\n"));
    assertEquals("line 1: expected 3, got end of line", message(LINES, "1 2\n3\n", "1 2 3\n"));
    assertEquals("line 1: expected 2, got a space", message(LINES, "1  2\n", "1 2\n"));
    assertEquals("line 1: expected 7, got no output", message(TOKENS, "", "7\n"));
    assertEquals("line 3: expected end of output, got x", message(TOKENS, "7\n\nx", "7\n"));
    assertEquals("line 2: expected 8, got end of output", message(LINES, "7\n", "7\n8\n"));
    assertEquals("line 1: expected 是的, got 是吗", message(LINES, "是吗\n", "是的\n"));
    assertEquals(
        "line 1: expected a carriage return (CR), got end of line", message(EXACT, "7\n", "7\r\n"));
  }

  @Test
  void longTokensAreShownAroundTheDifference() throws IOException {
    String same = "中".repeat(100_000);
    String shown = "…" + "中".repeat(8);
    assertEquals(
        "line 1: expected " + shown + "b, got " + shown + "a",
        message(TOKENS, same + "a\n", same + "b\n"));
  }

  @Test
  void onlyDecimalNumbersAreNumbers() throws IOException {
    for (String output :
        List.of(
            "NaN",
            "inf",
            "Infinity",
            "1f",
            "1d",
            "0x1p0",
            "1e",
            "1.0000021",
            "1e400000000",
            "1e-400000000",
            "1e99999999999999999999")) {
      assertInstanceOf(Judgement.Wrong.class, compare(FLOAT, output, "1\n"), output);
    }
    for (String output :
        List.of("1.", "+1", ".1e1", "0.999999", "1.000001", "1." + "0".repeat(200_000) + "1")) {
      assertEquals(new Judgement.Accepted(), compare(FLOAT, output, "1\n"));
    }
    assertEquals(
        new Judgement.Accepted(),
        compare(FLOAT, "-0.000 0.100001 NaN 1e-400000000", "0 0.1 NaN 0\n"));
    assertInstanceOf(Judgement.Wrong.class, compare(FLOAT, "2e400", "1e400\n"));
    assertInstanceOf(Judgement.Wrong.class, compare(FLOAT, "1e400000000", "0\n"));
    assertInstanceOf(Judgement.Wrong.class, compare(TOKENS, "1.0", "1\n"));
  }

  @Test
  void answerInAnotherEncodingIsTheTestsFault() throws IOException {
    for (Checker.BuiltIn checker : List.of(LINES, TOKENS, EXACT)) {
      for (String charset : List.of("GBK", "UTF-16LE", "UTF-16BE")) {
        Judgement judgement =
            compare(checker, "5 无解\n".getBytes(UTF_8), "5 无解\n".getBytes(charset), 64);
        assertTrue(
            assertInstanceOf(Judgement.Failed.class, judgement)
                .reason()
                .toString()
                .contains("UTF-8"));
      }
    }
    byte[] gbk = "5 无解\n".getBytes("GBK");
    assertInstanceOf(Judgement.Wrong.class, compare(LINES, "6 无解\n".getBytes(UTF_8), gbk, 64));
    assertInstanceOf(Judgement.Wrong.class, compare(LINES, gbk, "5 无解\n".getBytes(UTF_8), 64));
    assertEquals(new Judgement.Accepted(), compare(LINES, gbk, gbk, 64));
  }

  @Test
  void agreesWithASimpleOracleAtAnyBufferSize() throws IOException {
    Random random = new Random(2009);
    int accepted = 0;
    int rounds = 8000;
    for (int round = 0; round < rounds; round++) {
      List<String> parts = new ArrayList<>();
      for (int i = random.nextInt(10); i > 0; i--) {
        parts.add(PARTS[random.nextInt(PARTS.length)]);
      }
      String answer = String.join("", parts);
      for (int i = random.nextInt(3); i > 0; i--) {
        int place = random.nextInt(parts.size() + 1);
        if (place < parts.size() && random.nextBoolean()) {
          parts.remove(place);
        }
        parts.add(place, PARTS[random.nextInt(PARTS.length)]);
      }
      String output = String.join("", parts);
      Checker.BuiltIn checker = randomChecker(random);
      Judgement judgement =
          compare(checker, output.getBytes(UTF_8), answer.getBytes(UTF_8), 1 + random.nextInt(12));
      boolean right = oracle(checker, output, answer);
      Class<?> expected = right ? Judgement.Accepted.class : Judgement.Wrong.class;
      assertEquals(expected, judgement.getClass(), checker + " [" + output + "] [" + answer + "]");
      accepted += right ? 1 : 0;
    }
    assertTrue(accepted > rounds / 4 && accepted < rounds * 3 / 4);
  }

  /**
   * Texts long enough for the paths that read eight bytes at once, with at most one real change.
   */
  @Test
  void respacedTextsAgreeWithTheOracle() throws IOException {
    Random random = new Random(1106);
    String[] gaps = {" ", " ", "\n", "\r\n", " \n", "\t\u000b\f", " ".repeat(11)};
    // Each is next to a space in the code table, or is one with its top bit set.
    String[] oddBytes = {"\b", "\u000e", "\u001f", "!", "à", "É", "A", "e", " ", "0"};
    int accepted = 0;
    int rounds = 4000;
    for (int round = 0; round < rounds; round++) {
      var output = new StringBuilder();
      var answer = new StringBuilder();
      for (int left = random.nextInt(30); left > 0; left--) {
        String word =
            new BigDecimal(new BigInteger(1 + random.nextInt(80), random), random.nextInt(4))
                .toPlainString();
        output.append(word).append(gaps[random.nextInt(gaps.length)]);
        answer.append(word).append(gaps[random.nextInt(3)]);
      }
      if (random.nextBoolean()) {
        StringBuilder changed = random.nextBoolean() ? output : answer;
        int at = random.nextInt(changed.length() + 1);
        String odd = oddBytes[random.nextInt(oddBytes.length)];
        changed.replace(at, at + random.nextInt(2), odd.equals("e") ? "e1 " : odd);
      }
      Checker.BuiltIn checker = random.nextBoolean() ? TOKENS : FLOAT;
      Judgement judgement =
          compare(
              checker,
              output.toString().getBytes(UTF_8),
              answer.toString().getBytes(UTF_8),
              1 + random.nextInt(200));
      boolean right = oracle(checker, output.toString(), answer.toString());
      Class<?> expected = right ? Judgement.Accepted.class : Judgement.Wrong.class;
      assertEquals(expected, judgement.getClass(), checker + " [" + output + "] [" + answer + "]");
      accepted += right ? 1 : 0;
    }
    assertTrue(accepted > rounds / 4 && accepted < rounds * 3 / 4);
  }

  @Test
  void numbersRoundAsJavaRoundsThem() {
    Random random = new Random(754);
    var decimal = new Decimal();
    for (int round = 0; round < 20_000; round++) {
      var number =
          new BigDecimal(new BigInteger(1 + random.nextInt(90), random), random.nextInt(30) - 3);
      byte[] text =
          (random.nextBoolean() ? number.toString() : "00" + number.toPlainString())
              .getBytes(UTF_8);
      int cut = random.nextInt(text.length);
      decimal.reset();
      decimal.add(text, 0, cut);
      decimal.add(text, cut, text.length);
      assertEquals(
          Double.parseDouble(number.toString()), decimal.nearestDouble(), number.toString());
    }
  }

  private static Checker.BuiltIn randomChecker(Random random) {
    Checker.Tolerance tolerance =
        new Checker.Tolerance(random.nextInt(3) * 0.5, random.nextInt(3) * 0.5);
    return switch (random.nextInt(6)) {
      case 0 -> EXACT;
      case 1, 2 -> LINES;
      default ->
          new Checker.Tokens(
              random.nextBoolean(),
              random.nextInt(3) == 0,
              random.nextInt(3) == 0 ? null : tolerance);
    };
  }

  private static boolean oracle(Checker.BuiltIn checker, String output, String answer) {
    if (checker instanceof Checker.Tokens rule) {
      List<String> actual = pieces(output, rule);
      List<String> expected = pieces(answer, rule);
      return actual.size() == expected.size()
          && IntStream.range(0, actual.size())
              .allMatch(i -> samePiece(rule, actual.get(i), expected.get(i)));
    }
    return checker.equals(EXACT) ? output.equals(answer) : trimmed(output).equals(trimmed(answer));
  }

  private static String trimmed(String text) {
    return (text + "\n").replaceAll("[ \t\r]+\n", "\n").replaceAll("\n+\\z", "");
  }

  private static List<String> pieces(String text, Checker.Tokens rule) {
    return PIECE
        .matcher(text)
        .results()
        .map(match -> match.group())
        .filter(piece -> rule.spaceSensitive() || !piece.matches("\\s+"))
        .toList();
  }

  private static boolean samePiece(Checker.Tokens rule, String actual, String expected) {
    if (rule.tolerance() == null || !NUMBER.matcher(expected).matches()) {
      return rule.caseSensitive() ? actual.equals(expected) : actual.equalsIgnoreCase(expected);
    }
    if (!NUMBER.matcher(actual).matches()) {
      return false;
    }
    BigDecimal value = new BigDecimal(expected);
    BigDecimal bound =
        BigDecimal.valueOf(rule.tolerance().relative())
            .multiply(value.abs())
            .max(BigDecimal.valueOf(rule.tolerance().absolute()));
    return new BigDecimal(actual).subtract(value).abs().compareTo(bound) <= 0;
  }

  private String message(Checker.BuiltIn checker, String output, String answer) throws IOException {
    return assertInstanceOf(Judgement.Wrong.class, compare(checker, output, answer))
        .reason()
        .toString();
  }

  private Judgement compare(Checker.BuiltIn checker, String output, String answer)
      throws IOException {
    return compare(checker, output.getBytes(UTF_8), answer.getBytes(UTF_8), Cursor.BUFFER_BYTES);
  }

  private Judgement compare(Checker.BuiltIn checker, byte[] output, byte[] answer, int bufferBytes)
      throws IOException {
    // Some file systems flush a file that is truncated and rewritten, which is slow.
    Files.deleteIfExists(folder.resolve("output"));
    Files.deleteIfExists(folder.resolve("answer"));
    return Comparison.compare(
        checker,
        Files.write(folder.resolve("output"), output),
        Files.write(folder.resolve("answer"), answer),
        bufferBytes);
  }
}
