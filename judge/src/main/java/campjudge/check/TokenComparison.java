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
        output.skipEqualWordsAndAnySpaces(answer);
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
      Checker.Tolerance tolerance = rule.tolerance();
      Mismatch mismatch = tolerance == null ? compareText() : compareNumbers(tolerance);
      if (mismatch != null) {
        return mismatch;
      }
    }
  }

  /** May go on past this token, over equal text. */
  private @Nullable Mismatch compareText() throws IOException {
    while (true) {
      long start = output.offset();
      output.skipEqual(answer);
      if (output.offset() > start && output.isAfterSpace()) {
        return null;
      }
      if (!differOnlyInCase()) {
        return haveBothEnded() ? null : Mismatch.at(output, answer);
      }
      output.next();
      answer.next();
    }
  }

  /** Where one number is spelt differently the next one probably is, so this goes on to it. */
  private @Nullable Mismatch compareNumbers(Checker.Tolerance tolerance) throws IOException {
    do {
      actualNumber.reset();
      expectedNumber.reset();
      output.readEqualStart(answer, actualNumber, expectedNumber);
      while (differOnlyInCase()) {
        actualNumber.add(output.peek());
        expectedNumber.add(answer.peek());
        output.next();
        answer.next();
        output.readEqualStart(answer, actualNumber, expectedNumber);
      }
      if (haveBothEnded()) {
        return null;
      }
      Mismatch mismatch = Mismatch.at(output, answer);
      output.readWord(actualNumber);
      answer.readWord(expectedNumber);
      if (!actualNumber.isNumber()
          || !expectedNumber.isNumber()
          || !actualNumber.isWithin(tolerance, expectedNumber)) {
        return mismatch;
      }
      if (!rule.spaceSensitive()) {
        output.skipSpaces();
        answer.skipSpaces();
      }
    } while (Cursor.isWord(output.peek()) && Cursor.isWord(answer.peek()));
    return null;
  }

  private boolean haveBothEnded() throws IOException {
    return !Cursor.isWord(output.peek()) && !Cursor.isWord(answer.peek());
  }

  /** Call where the bytes differ. */
  private boolean differOnlyInCase() throws IOException {
    return Cursor.isWord(output.peek()) && fold(output.peek()) == fold(answer.peek());
  }

  private int fold(int b) {
    return !rule.caseSensitive() && b >= 'A' && b <= 'Z' ? b + ('a' - 'A') : b;
  }
}
