package campjudge.check;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Equal lines, but for blanks at line ends and empty lines at the end. */
final class LineComparison {
  private LineComparison() {}

  static @Nullable Mismatch firstMismatch(Cursor output, Cursor answer) throws IOException {
    while (true) {
      output.skipEqual(answer);
      // The lines agree up to here, so they are equal only if both rests are blank.
      long outputStart = output.offset();
      long answerStart = answer.offset();
      int actual = skipBlanks(output);
      int expected = skipBlanks(answer);
      if (actual == '\n' && expected == '\n') {
        output.next();
        answer.next();
      } else if (actual == Cursor.END || expected == Cursor.END) {
        return onlyBlankLinesLeft(output) && onlyBlankLinesLeft(answer)
            ? null
            : Mismatch.at(output, answer);
      } else if (actual == '\n' || expected == '\n') {
        // Where one line is over, the other's next word says more than the space before it.
        return Mismatch.at(output, answer);
      } else {
        return new Mismatch(outputStart, answerStart);
      }
    }
  }

  private static int skipBlanks(Cursor text) throws IOException {
    int b = text.peek();
    while (b == ' ' || b == '\t' || b == '\r') {
      b = text.next();
    }
    return b;
  }

  private static boolean onlyBlankLinesLeft(Cursor text) throws IOException {
    while (skipBlanks(text) == '\n') {
      text.next();
    }
    return text.peek() == Cursor.END;
  }
}
