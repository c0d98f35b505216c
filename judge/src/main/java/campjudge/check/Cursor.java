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

  /** Takes a word in pieces, since it may be longer than any buffer. */
  interface Pieces {
    void add(byte[] bytes, int from, int to);
  }

  private final InputStream in;

  /** Has room after the text, so that an octet can be read at any position. */
  private final byte[] buffer;

  private long bufferOffset;
  private int position;
  private int limit;
  private byte beforeBuffer = '\n';

  Cursor(Path file, int bufferBytes) throws IOException {
    buffer = new byte[(int) Math.min(bufferBytes, Files.size(file) + 1) + WordScan.SIZE];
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
    return previous() == '\n';
  }

  boolean isAfterSpace() {
    return isSpace(previous());
  }

  private byte previous() {
    return position > 0 ? buffer[position - 1] : beforeBuffer;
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

  /** Moves both cursors over equal text, but never past the start of a gap that may differ. */
  void skipEqualButLastSpaces(Cursor other) throws IOException {
    int count = equalBytes(other);
    while (count > 0 && isSpace(buffer[position + count - 1])) {
      count--;
    }
    position += count;
    other.position += count;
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

  /**
   * Moves both cursors over equal words, however they are spaced, but never into a word. Neither
   * may be inside one. It stops short of the buffers' ends.
   */
  void skipEqualWordsAndAnySpaces(Cursor other) {
    if (position == 0 || other.position == 0 || !isAfterSpace() || !other.isAfterSpace()) {
      return;
    }
    int mine = position;
    int theirs = other.position;
    int myEnd = limit - WordScan.PAIR;
    int theirEnd = other.limit - WordScan.PAIR;
    // While the gaps are equally long, a constant step lets the processor read ahead.
    while (mine < myEnd
        && theirs < theirEnd
        && WordScan.areAlike(WordScan.at(buffer, mine), WordScan.at(other.buffer, theirs))) {
      mine += WordScan.SIZE;
      theirs += WordScan.SIZE;
    }
    while (mine < myEnd && theirs < theirEnd) {
      int equal = WordScan.equalInPair(buffer, mine, other.buffer, theirs);
      mine += equal;
      theirs += equal;
      if (equal < WordScan.PAIR) {
        boolean myGap = isSpace(buffer[mine]);
        boolean theirGap = isSpace(other.buffer[theirs]);
        if (!(myGap && theirGap) && !((myGap || theirGap) && isSpace(buffer[mine - 1]))) {
          break;
        }
        mine = endOfGap(mine);
        theirs = other.endOfGap(theirs);
      }
    }
    for (; !isSpace(buffer[mine - 1]); mine--) {
      theirs--;
    }
    position = mine;
    other.position = theirs;
  }

  /** Passes on the rest of the word that the cursor is at. */
  void readWord(Pieces word) throws IOException {
    while (isWord(peek())) {
      int end = position;
      for (int step = WordScan.SIZE; step == WordScan.SIZE && end < limit; end += step) {
        step = WordScan.first(WordScan.spaces(WordScan.at(buffer, end)));
      }
      end = Math.min(end, limit);
      word.add(buffer, position, end);
      position = end;
    }
  }

  /** Passes on the rest of the line, without its end. */
  void readLine(boolean returnEndsLine, Pieces line) throws IOException {
    while (peek() != END) {
      int start = position;
      while (position < limit
          && buffer[position] != '\n'
          && !(returnEndsLine && buffer[position] == '\r')) {
        position++;
      }
      line.add(buffer, start, position);
      if (position < limit) {
        return;
      }
    }
  }

  /** Passes on as much of the two cursors' words as is equal. */
  void readEqualStart(Cursor other, Pieces word, Pieces sameWord) throws IOException {
    while (isWord(peek()) && peek() == other.peek()) {
      int room = Math.min(limit - position, other.limit - other.position);
      int count = 0;
      for (int step = WordScan.SIZE; step == WordScan.SIZE && count < room; count += step) {
        long bytes = WordScan.at(buffer, position + count);
        step =
            WordScan.first(
                WordScan.spaces(bytes)
                    | WordScan.differences(
                        bytes, WordScan.at(other.buffer, other.position + count)));
      }
      int end = position + Math.min(count, room);
      word.add(buffer, position, end);
      sameWord.add(buffer, position, end);
      other.position += end - position;
      position = end;
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private int endOfGap(int from) {
    int at = from;
    while (at < limit && isSpace(buffer[at])) {
      at++;
    }
    return at;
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
    int near =
        WordScan.first(WordScan.at(buffer, position) ^ WordScan.at(other.buffer, other.position));
    if (near < WordScan.SIZE) {
      return Math.min(near, count);
    }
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
    limit = in.readNBytes(buffer, 0, buffer.length - WordScan.SIZE);
    return limit > 0;
  }
}
