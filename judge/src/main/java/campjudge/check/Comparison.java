package campjudge.check;

import campjudge.problem.Checker;
import campjudge.problem.StockChecker;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The built-in checkers. They stream, so memory does not grow with an output, a line or a token.
 */
public final class Comparison {
  private Comparison() {}

  /** Unless the checker is exact, the answer should have been through {@link TestText}. */
  public static Judgement compare(Checker.BuiltIn checker, Path output, Path answer)
      throws IOException {
    return compare(checker, output, answer, Cursor.BUFFER_BYTES);
  }

  static Judgement compare(Checker.BuiltIn checker, Path output, Path answer, int bufferBytes)
      throws IOException {
    Mismatch mismatch;
    try (Cursor actual = new Cursor(output, bufferBytes);
        Cursor expected = new Cursor(answer, bufferBytes)) {
      if (checker instanceof Checker.Tokens tokens) {
        mismatch = new TokenComparison(tokens, actual, expected).firstMismatch();
      } else if (checker instanceof Checker.Lines) {
        mismatch = LineComparison.firstMismatch(actual, expected);
      } else if (checker instanceof Checker.Strict) {
        mismatch = StrictComparison.firstMismatch(actual, expected);
      } else if (checker instanceof Checker.LemonLines lemon) {
        mismatch =
            StrictComparison.firstMismatchAsLemon(actual, expected, lemon.needsLastNewline());
      } else if (checker instanceof Checker.Stock stock) {
        skipByteOrderMark(output, actual);
        if (stock.checker() == StockChecker.UNCMP) {
          String complaint = UnorderedComparison.complaint(actual, expected);
          return complaint == null
              ? new Judgement.Accepted()
              : new Judgement.Wrong(complaint, null);
        }
        mismatch = new StockComparison(actual, expected).firstMismatch(stock.checker());
      } else if (checker instanceof Checker.Exact) {
        actual.skipEqual(expected);
        mismatch = actual.peek() == expected.peek() ? null : Mismatch.at(actual, expected);
      } else {
        throw new IllegalArgumentException("not a built-in checker: " + checker);
      }
    } catch (UnfitAnswerException e) {
      PlaceInFile spot = PlaceInFile.read(answer, e.offset);
      return new Judgement.Failed(
          "line "
              + spot.lineNumber()
              + " of the answer file has "
              + spot.describe(false)
              + " where the checker needs "
              + e.getMessage()
              + "; choose another checker");
    }
    return mismatch == null ? new Judgement.Accepted() : explain(output, answer, mismatch);
  }

  private static void skipByteOrderMark(Path file, Cursor cursor) throws IOException {
    if (cursor.peek() == 0xef && PlaceInFile.read(file, 0).isByteOrderMark()) {
      cursor.next();
      cursor.next();
      cursor.next();
    }
  }

  private static Judgement explain(Path output, Path answer, Mismatch mismatch) throws IOException {
    PlaceInFile actual = PlaceInFile.read(output, mismatch.output());
    PlaceInFile expected = PlaceInFile.read(answer, mismatch.answer());
    if (actual.isUtf8() && !actual.hasNul()) {
      if (expected.hasNul()) {
        return unreadableAnswer(expected, "holds NUL bytes, as UTF-16 does");
      }
      if (expected.touchesNonAscii() && !expected.isUtf8()) {
        return unreadableAnswer(expected, "is not UTF-8 (GBK, perhaps)");
      }
    }
    boolean inWord = actual.isInsideWord() || expected.isInsideWord();
    long line = actual.lineNumber();
    String got = actual.isEmptyFile() ? "no output" : actual.describe(inWord);
    String message = "line " + line + ": expected " + expected.describe(inWord) + ", got " + got;
    if (!actual.isUtf8() && expected.isUtf8() && expected.hasNonAscii()) {
      message +=
          "; the output is not UTF-8, as the answer is: save the source as UTF-8, or name its encoding, as in --encoding GBK";
    }
    return new Judgement.Wrong(message, new Difference(line, expected.excerpt(), actual.excerpt()));
  }

  private static Judgement unreadableAnswer(PlaceInFile answer, String cause) throws IOException {
    return new Judgement.Failed(
        "line " + answer.lineNumber() + " of the answer file " + cause + "; save it as UTF-8");
  }
}
