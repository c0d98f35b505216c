package campjudge.check;

import campjudge.store.Memo;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** An answer file that does not change, with what comparisons have found out about it. */
public final class Answer {
  private final Path file;
  private final Map<Token.Kind, Memo<Boolean>> wellFormed = new ConcurrentHashMap<>();

  public Answer(Path file) {
    this.file = file;
  }

  public Path file() {
    return file;
  }

  /** Whether every token is of a kind. The file is read only the first time. */
  boolean holdsOnly(Token.Kind kind) throws IOException {
    try {
      return wellFormed
          .computeIfAbsent(kind, unused -> new Memo<>())
          .get(() -> PlainNumbers.fill(file, kind) || eachTokenIs(kind));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  private boolean eachTokenIs(Token.Kind kind) throws IOException {
    var token = new Token();
    try (var text = new Cursor(file, Cursor.BUFFER_BYTES)) {
      for (text.skipSpaces(); text.peek() != Cursor.END; text.skipSpaces()) {
        token.read(text);
        if (!token.is(kind)) {
          return false;
        }
      }
      return true;
    }
  }
}
