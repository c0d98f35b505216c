package campjudge.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import campjudge.problem.Checker;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file's lines, one at a time, as one of DMOJ's checkers splits them. */
final class DmojLines implements Closeable {
  private final Cursor text;
  private final boolean returnEndsLine;
  private final boolean keepsEmpty;
  private final boolean isAnswer;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private boolean ended;
  private boolean lacksLastNewline;

  /**
   * @param isAnswer an answer is read as if it ended in a newline
   */
  DmojLines(Path file, Checker.Dmoj checker, boolean isAnswer, int bufferBytes) throws IOException {
    text = new Cursor(file, bufferBytes);
    returnEndsLine = checker.rule() != Checker.Dmoj.Rule.IDENTICAL;
    keepsEmpty = !returnEndsLine || checker.rule() == Checker.Dmoj.Rule.RSTRIPPED;
    this.isAnswer = isAnswer;
  }

  /** Null after the last. A line of spaces is not empty. */
  @Nullable String next() throws IOException {
    String next = nextPiece();
    while (next != null && next.isEmpty() && !keepsEmpty) {
      next = nextPiece();
    }
    return next;
  }

  private @Nullable String nextPiece() throws IOException {
    if (ended) {
      String last = lacksLastNewline ? "" : null;
      lacksLastNewline = false;
      return last;
    }
    line.reset();
    text.readLine(returnEndsLine, (bytes, from, to) -> line.write(bytes, from, to - from));
    if (text.peek() == Cursor.END) {
      ended = true;
      lacksLastNewline = isAnswer && !text.isAtLineStart();
    } else {
      text.next();
    }
    return line.toString(ISO_8859_1);
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
