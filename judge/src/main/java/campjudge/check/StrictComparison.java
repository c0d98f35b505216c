package campjudge.check;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Equal lines, blanks included, however the lines are ended. */
final class StrictComparison {
  private StrictComparison() {}

  /** Only the last newline may be missing. */
  static @Nullable Mismatch firstMismatch(Cursor output, Cursor answer) throws IOException {
    Mismatch here = skipEqualLines(output, answer);
    return endsAsDoes(output, answer) || endsAsDoes(answer, output) ? null : here;
  }

  /** Whitespace may follow the answer's lines, and its empty last lines may be missing. */
  static @Nullable Mismatch firstMismatchButForTheEnd(Cursor output, Cursor answer)
      throws IOException {
    Mismatch here = skipEqualLines(output, answer);
    if (output.peek() == Cursor.END) {
      while (skipReturns(answer) == '\n') {
        answer.next();
      }
    } else if (answer.isAtLineStart() || output.peek() == '\n') {
      if (answer.peek() == '\n') {
        answer.next();
      }
      output.skipSpaces();
    }
    return output.peek() == Cursor.END && answer.peek() == Cursor.END ? null : here;
  }

  /** Empty lines may follow the answer's, and each text may begin with one. */
  static @Nullable Mismatch firstMismatchAsLemon(
      Cursor output, Cursor answer, boolean needsLastNewline) throws IOException {
    skipNewline(output);
    skipNewline(answer);
    Mismatch here = skipEqualLines(output, answer);
    if (!needsLastNewline && output.peek() == Cursor.END && !output.isAtLineStart()) {
      skipNewline(answer);
    }
    while (answer.peek() == Cursor.END && skipReturns(output) == '\n') {
      output.next();
    }
    return output.peek() == Cursor.END && answer.peek() == Cursor.END ? null : here;
  }

  private static void skipNewline(Cursor text) throws IOException {
    if (skipReturns(text) == '\n') {
      text.next();
    }
  }

  /** Returns where the texts part, and leaves the cursors past any CRs there. */
  private static Mismatch skipEqualLines(Cursor output, Cursor answer) throws IOException {
    while (true) {
      output.skipEqual(answer);
      Mismatch here = Mismatch.at(output, answer);
      int actual = skipReturns(output);
      int expected = skipReturns(answer);
      if (actual != '\n' || expected != '\n') {
        return here;
      }
      output.next();
      answer.next();
    }
  }

  private static boolean endsAsDoes(Cursor shorter, Cursor longer) throws IOException {
    if (shorter.peek() != Cursor.END) {
      return false;
    }
    if (longer.peek() == Cursor.END) {
      return shorter.isAtLineStart() == longer.isAtLineStart();
    }
    return longer.peek() == '\n' && !shorter.isAtLineStart() && longer.next() == Cursor.END;
  }

  private static int skipReturns(Cursor text) throws IOException {
    int b = text.peek();
    while (b == '\r') {
      b = text.next();
    }
    return b;
  }
}
