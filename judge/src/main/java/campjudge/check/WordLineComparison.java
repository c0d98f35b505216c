package campjudge.check;

import campjudge.problem.Checker;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Equal words on the same lines, where blank lines do not count. */
final class WordLineComparison {
  /** What a run of white space amounts to. */
  private enum Gap {
    NONE,
    SPACE,
    NEW_LINE,
    INDENTED_LINE,
    END
  }

  private WordLineComparison() {}

  static @Nullable Mismatch firstMismatch(Checker.WordLines rule, Cursor output, Cursor answer)
      throws IOException {
    while (true) {
      Mismatch here = Mismatch.at(output, answer);
      Gap gap = skipGap(rule, output);
      if (gap != skipGap(rule, answer)) {
        return here;
      }
      if (gap == Gap.END) {
        return null;
      }
      output.skipEqualButLastSpaces(answer);
      while (Cursor.isWord(output.peek()) && output.peek() == answer.peek()) {
        output.next();
        answer.next();
      }
      if (Cursor.isWord(output.peek()) || Cursor.isWord(answer.peek())) {
        return Mismatch.at(output, answer);
      }
    }
  }

  private static Gap skipGap(Checker.WordLines rule, Cursor text) throws IOException {
    Gap gap = text.offset() == 0 ? Gap.NEW_LINE : Gap.NONE;
    int b = text.peek();
    for (; Cursor.isSpace(b); b = text.next()) {
      if (b == '\n' || (b == '\r' && !rule.asDiff())) {
        gap = Gap.NEW_LINE;
      } else if (gap == Gap.NONE) {
        gap = Gap.SPACE;
      } else if (gap == Gap.NEW_LINE && rule.asDiff()) {
        gap = Gap.INDENTED_LINE;
      }
    }
    return b == Cursor.END ? Gap.END : gap;
  }
}
