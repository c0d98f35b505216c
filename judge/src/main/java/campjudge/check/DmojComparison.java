package campjudge.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import campjudge.message.Message;
import campjudge.problem.Checker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** DMOJ's built-in checkers, but for its standard one. They hold both files in memory. */
final class DmojComparison {
  private static final Pattern LINE_END = Pattern.compile("[\r\n]");
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

  private DmojComparison() {}

  static Judgement compare(Checker.Dmoj checker, Path outputFile, Path answerFile)
      throws IOException {
    String output = Files.readString(outputFile, ISO_8859_1);
    String saved = Files.readString(answerFile, ISO_8859_1);
    String answer = saved.isEmpty() || saved.endsWith("\n") ? saved : saved + "\n";
    return switch (checker.rule()) {
      case IDENTICAL -> inOrder(pieces(output, "\n"), pieces(answer, "\n"), String::equals);
      case RSTRIPPED ->
          inOrder(
              pieces(output, LINE_END.pattern()),
              pieces(answer, LINE_END.pattern()),
              DmojComparison::equalButForEnds);
      case RSTRIPPED_FILTERED ->
          inOrder(lines(output), lines(answer), DmojComparison::equalButForEnds);
      case FLOATS, FLOATS_ABSOLUTE, FLOATS_RELATIVE ->
          inOrder(
              lines(output),
              lines(answer),
              (got, wanted) -> areClose(checker, words(got), words(wanted)));
      case SORTED_LINES -> inAnyOrder(sortedLines(output).equals(sortedLines(answer)));
      case SORTED_WORDS ->
          inAnyOrder(
              words(output).stream()
                  .sorted()
                  .toList()
                  .equals(words(answer).stream().sorted().toList()));
      case EASY -> inAnyOrder(Arrays.equals(letters(output), letters(answer)));
      case LINE_COUNT -> lineCount(lines(output), lines(answer));
    };
  }

  private static Judgement inOrder(
      List<String> output, List<String> answer, BiPredicate<String, String> same) {
    int common = Math.min(output.size(), answer.size());
    for (int i = 0; i < common; i++) {
      if (!same.test(output.get(i), answer.get(i))) {
        return new Judgement.Wrong(ComparisonMessage.LINE_DIFFERS.with(i + 1), null);
      }
    }
    return output.size() == answer.size()
        ? new Judgement.Accepted()
        : new Judgement.Wrong(
            (output.size() > common
                    ? ComparisonMessage.EXTRA_LINES
                    : ComparisonMessage.MISSING_LINES)
                .with(),
            null);
  }

  private static Judgement inAnyOrder(boolean same) {
    return same
        ? new Judgement.Accepted()
        : new Judgement.Wrong(ComparisonMessage.NO_ORDER_FITS.with(), null);
  }

  private static Judgement lineCount(List<String> output, List<String> answer) {
    if (output.size() > answer.size()) {
      return new Judgement.Wrong(ComparisonMessage.EXTRA_LINES.with(), null);
    }
    long right =
        IntStream.range(0, output.size())
            .filter(i -> stripped(output.get(i)).equals(stripped(answer.get(i))))
            .count();
    Message count = ComparisonMessage.LINES_RIGHT.with(right, answer.size());
    if (right == answer.size()) {
      return new Judgement.Accepted();
    }
    return right == 0
        ? new Judgement.Wrong(count, null)
        : new Judgement.Points((double) right / answer.size(), false, count, null);
  }

  private static boolean areClose(Checker.Dmoj checker, List<String> output, List<String> answer) {
    return output.size() == answer.size()
        && IntStream.range(0, answer.size())
            .allMatch(i -> isClose(checker, output.get(i), answer.get(i)));
  }

  private static boolean isClose(Checker.Dmoj checker, String output, String answer) {
    if (output.equals(answer)) {
      return true;
    }
    if (!NUMBER.matcher(output).matches() || !NUMBER.matcher(answer).matches()) {
      return false;
    }
    double got = Double.parseDouble(output);
    double wanted = Double.parseDouble(answer);
    double error = Math.pow(10, -checker.precision());
    double one = wanted * (1 - error);
    double other = wanted * (1 + error);
    return switch (checker.rule()) {
      case FLOATS_ABSOLUTE -> Math.abs(got - wanted) <= error;
      case FLOATS_RELATIVE -> Math.min(one, other) <= got && got <= Math.max(one, other);
      default ->
          Math.abs(got - wanted) <= error
              || (Math.abs(wanted) >= error && Math.abs(1 - got / wanted) <= error);
    };
  }

  private static List<String> pieces(String text, String separator) {
    return List.of(text.split(separator, -1));
  }

  /** Those that are not empty. A line of spaces is not empty. */
  private static List<String> lines(String text) {
    return LINE_END.splitAsStream(text).filter(line -> !line.isEmpty()).toList();
  }

  private static List<String> words(String text) {
    return SPACES.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  private static List<String> sortedLines(String text) {
    return lines(text).stream().map(line -> String.join(" ", words(line))).sorted().toList();
  }

  private static int[] letters(String text) {
    int[] counts = new int[256];
    text.chars()
        .filter(Cursor::isWord)
        .forEach(c -> counts[c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c]++);
    return counts;
  }

  private static boolean equalButForEnds(String output, String answer) {
    return withoutEnd(output).equals(withoutEnd(answer));
  }

  private static String withoutEnd(String line) {
    int end = line.length();
    while (end > 0 && Cursor.isSpace(line.charAt(end - 1))) {
      end--;
    }
    return line.substring(0, end);
  }

  private static String stripped(String line) {
    return withoutEnd(line).replaceFirst("^\\s+", "");
  }
}
