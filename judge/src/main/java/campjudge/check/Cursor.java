package campjudge.check;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a file forwards through one fixed buffer. */
final class Cursor implements Closeable {
  static final int END = -1;
  static final int BUFFER_BYTES = 1 << 16;

  private final InputStream in;
  private final byte[] buffer;
  private long bufferOffset;
  private int position;
  private int limit;
  private byte beforeBuffer = '\n';

  Cursor(Path file, int bufferBytes) throws IOException {
    buffer = new byte[(int) Math.min(bufferBytes, Files.size(file) + 1)];
    in = Files.newInputStream(file);
  }

  /** Space, tab, LF, VT, FF or CR. */
  static boolean isSpace(int b) {
    return b == ' ' || (b >= '\t' && b <= '\r');
  }

  static boolean isWord(int b) {
    return b != END && !isSpace(b);
  }

  long offset() {
    return bufferOffset + position;
  }

  int peek() throws IOException {
    return position < limit || refill() ? buffer[position] & 0xff : END;
  }

  /** Steps over the byte just seen, and peeks at the next. */
  int next() throws IOException {
    position++;
    return peek();
  }

  boolean isAtLineStart() {
    return (position > 0 ? buffer[position - 1] : beforeBuffer) == '\n';
  }

  void skipToEnd() throws IOException {
    while (peek() != END) {
      position = limit;
    }
  }

  void skipSpaces() throws IOException {
    int b = peek();
    while (isSpace(b)) {
      b = next();
    }
  }

  /** Moves both cursors to where they first differ, or where one ends. */
  void skipEqual(Cursor other) throws IOException {
    for (int count = equalBytes(other); count > 0; count = equalBytes(other)) {
      position += count;
      other.position += count;
    }
  }

  /** Moves both cursors over equal text, but never into a word. */
  void skipEqualWords(Cursor other) throws IOException {
    int count = equalBytes(other);
    boolean wordsEnd = isSpaceAhead(count) && other.isSpaceAhead(count);
    while (!wordsEnd && count > 0 && !isSpace(buffer[position + count - 1])) {
      count--;
    }
    position += count;
    other.position += count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private boolean isSpaceAhead(int distance) {
    return position + distance < limit && isSpace(buffer[position + distance]);
  }

  private int equalBytes(Cursor other) throws IOException {
    int b = peek();
    if (b == END || b != other.peek()) {
      return 0;
    }
    int count = Math.min(limit - position, other.limit - other.position);
    int mismatch =
        Arrays.mismatch(
            buffer,
            position,
            position + count,
            other.buffer,
            other.position,
            other.position + count);
    return mismatch < 0 ? count : mismatch;
  }

  private boolean refill() throws IOException {
    if (limit > 0) {
      beforeBuffer = buffer[limit - 1];
    }
    bufferOffset += limit;
    position = 0;
    limit = in.readNBytes(buffer, 0, buffer.length);
    return limit > 0;
  }
}
