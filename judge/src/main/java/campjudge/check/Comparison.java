package campjudge.check;

import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.StockChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The built-in checkers. But for {@link DmojComparison} they stream, so memory does not grow with
 * an output, a line or a token.
 */
public final class Comparison {
  private Comparison() {}

  /** Unless the checker is exact, the answer should have been through {@link TestText}. */
  public static Judgement compare(Checker.BuiltIn checker, Path output, Path answer)
      throws IOException {
    return compare(checker, output, new Answer(answer));
  }

  public static Judgement compare(Checker.BuiltIn checker, Path output, Answer answer)
      throws IOException {
    return compare(checker, output, answer, Cursor.BUFFER_BYTES);
  }

  static Judgement compare(Checker.BuiltIn checker, Path output, Path answer, int bufferBytes)
      throws IOException {
    return compare(checker, output, new Answer(answer), bufferBytes);
  }

  private static Judgement compare(
      Checker.BuiltIn checker, Path output, Answer known, int bufferBytes) throws IOException {
    Path answer = known.file();
    if (checker instanceof Checker.Dmoj dmoj) {
      return DmojComparison.compare(dmoj, output, answer, bufferBytes);
    }
    Mismatch mismatch;
    try (Cursor actual = new Cursor(output, bufferBytes);
        Cursor expected = new Cursor(answer, bufferBytes)) {
      if (checker instanceof Checker.Tokens tokens) {
        mismatch = new TokenComparison(tokens, actual, expected).firstMismatch();
      } else if (checker instanceof Checker.Lines) {
        mismatch = LineComparison.firstMismatch(actual, expected);
      } else if (checker instanceof Checker.WordLines rule) {
        mismatch = WordLineComparison.firstMismatch(rule, actual, expected);
      } else if (checker instanceof Checker.Strict) {
        mismatch = StrictComparison.firstMismatch(actual, expected);
      } else if (checker instanceof Checker.LemonLines lemon) {
        mismatch =
            StrictComparison.firstMismatchAsLemon(actual, expected, lemon.needsLastNewline());
      } else if (checker instanceof Checker.Stock stock) {
        skipByteOrderMark(output, actual);
        if (stock.checker() == StockChecker.UNCMP) {
          Message complaint = UnorderedComparison.complaint(actual, expected);
          return complaint == null
              ? new Judgement.Accepted()
              : new Judgement.Wrong(complaint, null);
        }
        Answer large = Files.size(answer) > bufferBytes ? known : null;
        mismatch = new StockComparison(actual, expected, large).firstMismatch(stock.checker());
      } else if (checker instanceof Checker.Exact) {
        actual.skipEqual(expected);
        mismatch = actual.peek() == expected.peek() ? null : Mismatch.at(actual, expected);
      } else {
        throw new IllegalArgumentException("not a built-in checker: " + checker);
      }
    } catch (UnfitAnswerException e) {
      PlaceInFile spot = PlaceInFile.read(answer, e.offset);
      return new Judgement.Failed(
          CheckMessage.UNFIT_ANSWER.with(spot.lineNumber(), spot.describe(false), e.needed.with()));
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
        return new Judgement.Failed(CheckMessage.ANSWER_HAS_NUL.with(expected.lineNumber()));
      }
      if (expected.touchesNonAscii() && !expected.isUtf8()) {
        return new Judgement.Failed(CheckMessage.ANSWER_NOT_UTF8.with(expected.lineNumber()));
      }
    }
    boolean inWord = actual.isInsideWord() || expected.isInsideWord();
    long line = actual.lineNumber();
    Message got = actual.isEmptyFile() ? CheckMessage.NO_OUTPUT.with() : actual.describe(inWord);
    Message reason = CheckMessage.DIFFERS.with(line, expected.describe(inWord), got);
    if (!actual.isUtf8() && expected.isUtf8() && expected.hasNonAscii()) {
      reason = Message.clauses(List.of(reason, CheckMessage.OUTPUT_NOT_UTF8.with()));
    }
    return new Judgement.Wrong(reason, new Difference(line, expected.excerpt(), actual.excerpt()));
  }
}
