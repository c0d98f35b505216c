package campjudge.check;

import campjudge.problem.Checker;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rule of the ICPC default output validator. */
final class TokenComparison {
  private final Checker.Tokens rule;
  private final Cursor output;
  private final Cursor answer;
  private final Decimal actualNumber = new Decimal();
  private final Decimal expectedNumber = new Decimal();

  TokenComparison(Checker.Tokens rule, Cursor output, Cursor answer) {
    this.rule = rule;
    this.output = output;
    this.answer = answer;
  }

  @Nullable Mismatch firstMismatch() throws IOException {
    while (true) {
      output.skipEqualWords(answer);
      if (rule.spaceSensitive()) {
        while (Cursor.isSpace(output.peek()) && output.peek() == answer.peek()) {
          output.next();
          answer.next();
        }
      } else if (Cursor.isSpace(output.peek()) || Cursor.isSpace(answer.peek())) {
        output.skipSpaces();
        answer.skipSpaces();
        continue;
      }
      int actual = output.peek();
      int expected = answer.peek();
      if (actual == Cursor.END && expected == Cursor.END) {
        return null;
      }
      if (!Cursor.isWord(actual) || !Cursor.isWord(expected)) {
        return Mismatch.at(output, answer);
      }
      Mismatch mismatch = compareToken(actual, expected);
      if (mismatch != null) {
        return mismatch;
      }
    }
  }

  private @Nullable Mismatch compareToken(int actual, int expected) throws IOException {
    Checker.Tolerance tolerance = rule.tolerance();
    actualNumber.reset();
    expectedNumber.reset();
    while (Cursor.isWord(actual) && (actual == expected || fold(actual) == fold(expected))) {
      if (tolerance != null) {
        actualNumber.add(actual);
        expectedNumber.add(expected);
      }
      actual = output.next();
      expected = answer.next();
    }
    if (!Cursor.isWord(actual) && !Cursor.isWord(expected)) {
      return null;
    }
    Mismatch mismatch = Mismatch.at(output, answer);
    boolean closeEnough =
        tolerance != null
            && finishNumber(answer, expectedNumber)
            && finishNumber(output, actualNumber)
            && actualNumber.isWithin(tolerance, expectedNumber);
    return closeEnough ? null : mismatch;
  }

  private int fold(int b) {
    return !rule.caseSensitive() && b >= 'A' && b <= 'Z' ? b + ('a' - 'A') : b;
  }

  private static boolean finishNumber(Cursor text, Decimal number) throws IOException {
    for (int b = text.peek(); Cursor.isWord(b); b = text.next()) {
      number.add(b);
    }
    return number.isNumber();
  }
}
