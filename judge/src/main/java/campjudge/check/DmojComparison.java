package campjudge.check;

import campjudge.message.Message;
import campjudge.problem.Checker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * DMOJ's built-in checkers, but for its standard one. They hold one line of each file at a time,
 * except those that sort.
 */
final class DmojComparison {
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

  private DmojComparison() {}

  static Judgement compare(Checker.Dmoj checker, Path outputFile, Path answerFile, int bufferBytes)
      throws IOException {
    try (var output = new Cursor(outputFile, bufferBytes);
        var answer = new Cursor(answerFile, bufferBytes)) {
      output.skipEqual(answer);
      if (output.peek() == Cursor.END && answer.peek() == Cursor.END && answer.isAtLineStart()) {
        return new Judgement.Accepted();
      }
    }
    try (var output = new DmojLines(outputFile, checker, false, bufferBytes);
        var answer = new DmojLines(answerFile, checker, true, bufferBytes)) {
      return switch (checker.rule()) {
        case IDENTICAL -> inOrder(output, answer, String::equals);
        case RSTRIPPED, RSTRIPPED_FILTERED ->
            inOrder(output, answer, DmojComparison::equalButForEnds);
        case FLOATS, FLOATS_ABSOLUTE, FLOATS_RELATIVE ->
            inOrder(output, answer, (got, wanted) -> areClose(checker, words(got), words(wanted)));
        case SORTED_LINES -> inAnyOrder(sorted(output, true).equals(sorted(answer, true)));
        case SORTED_WORDS -> inAnyOrder(sorted(output, false).equals(sorted(answer, false)));
        case EASY -> inAnyOrder(Arrays.equals(letters(output), letters(answer)));
        case LINE_COUNT -> lineCount(output, answer);
      };
    }
  }

  private static Judgement inOrder(
      DmojLines output, DmojLines answer, BiPredicate<String, String> same) throws IOException {
    for (long number = 1; ; number++) {
      String got = output.next();
      String wanted = answer.next();
      if (got == null && wanted == null) {
        return new Judgement.Accepted();
      }
      if (got == null || wanted == null) {
        return new Judgement.Wrong(
            (got == null ? ComparisonMessage.MISSING_LINES : ComparisonMessage.EXTRA_LINES).with(),
            null);
      }
      if (!got.equals(wanted) && !same.test(got, wanted)) {
        return new Judgement.Wrong(ComparisonMessage.LINE_DIFFERS.with(number), null);
      }
    }
  }

  private static Judgement inAnyOrder(boolean same) {
    return same
        ? new Judgement.Accepted()
        : new Judgement.Wrong(ComparisonMessage.NO_ORDER_FITS.with(), null);
  }

  private static Judgement lineCount(DmojLines output, DmojLines answer) throws IOException {
    long right = 0;
    long all = 0;
    for (String wanted; (wanted = answer.next()) != null; all++) {
      String got = output.next();
      right +=
          got != null && (got.equals(wanted) || stripped(got).equals(stripped(wanted))) ? 1 : 0;
    }
    if (output.next() != null) {
      return new Judgement.Wrong(ComparisonMessage.EXTRA_LINES.with(), null);
    }
    Message count = ComparisonMessage.LINES_RIGHT.with(right, all);
    if (right == all) {
      return new Judgement.Accepted();
    }
    return right == 0
        ? new Judgement.Wrong(count, null)
        : new Judgement.Points((double) right / all, false, count, null);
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

  private static List<String> words(String text) {
    return SPACES.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  /** The lines, each with single spaces; or else the words. */
  private static List<String> sorted(DmojLines text, boolean byLine) throws IOException {
    List<String> items = new ArrayList<>();
    for (String line; (line = text.next()) != null; ) {
      items.addAll(byLine ? List.of(String.join(" ", words(line))) : words(line));
    }
    items.sort(null);
    return items;
  }

  private static long[] letters(DmojLines text) throws IOException {
    long[] counts = new long[256];
    for (String line; (line = text.next()) != null; ) {
      line.chars()
          .filter(Cursor::isWord)
          .forEach(c -> counts[c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c]++);
    }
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
