package campjudge.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One place in a file with the bytes around it, read again only to explain a difference. */
final class PlaceInFile {
  private static final int WINDOW_REACH = 2048;
  private static final int LINE_REACH = 40;
  private static final int WORD_REACH = 24;

  private final Path file;
  private final long offset;
  private final byte[] window;

  /** The place's index in the window; its length at the end of the file. */
  private final int here;

  private PlaceInFile(Path file, long offset, byte[] window, int here) {
    this.file = file;
    this.offset = offset;
    this.window = window;
    this.here = here;
  }

  static PlaceInFile read(Path file, long offset) throws IOException {
    int before = (int) Math.min(offset, WINDOW_REACH);
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(offset - before);
      return new PlaceInFile(file, offset, in.readNBytes(before + WINDOW_REACH), before);
    }
  }

  long lineNumber() throws IOException {
    long line = 1;
    byte[] buffer = new byte[(int) Math.min(offset, Cursor.BUFFER_BYTES)];
    try (InputStream in = Files.newInputStream(file)) {
      for (long left = offset; left > 0; left -= buffer.length) {
        int count = in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length));
        for (int i = 0; i < count; i++) {
          line += buffer[i] == '\n' ? 1 : 0;
        }
      }
    }
    return line;
  }

  boolean isEmptyFile() {
    return window.length == 0;
  }

  boolean isByteOrderMark() {
    return at(here) == 0xef && at(here + 1) == 0xbb && at(here + 2) == 0xbf;
  }

  boolean isInsideWord() {
    return Cursor.isWord(at(here - 1)) && Cursor.isWord(at(here));
  }

  boolean touchesNonAscii() {
    return at(here) >= 0x80 || (at(here - 1) >= 0x80 && Cursor.isWord(at(here)));
  }

  boolean hasNonAscii() {
    return IntStream.range(0, window.length).anyMatch(i -> window[i] < 0);
  }

  boolean hasNul() {
    return IntStream.range(0, window.length).anyMatch(i -> window[i] == 0);
  }

  /** Characters that the window's edges cut in two do not count against it. */
  boolean isUtf8() {
    int start = 0;
    while (offset > here && start < 3 && isContinuation(start)) {
      start++;
    }
    boolean wholeRest = window.length < here + WINDOW_REACH;
    ByteBuffer bytes = ByteBuffer.wrap(window, start, window.length - start);
    return !UTF_8
        .newDecoder()
        .decode(bytes, CharBuffer.allocate(window.length), wholeRest)
        .isError();
  }

  /**
   * The word here, or the name of what stands in its place.
   *
   * @param inWord whether the two files part within a word, which may just have ended in this one
   */
  Message describe(boolean inWord) {
    int b = at(here);
    if (isByteOrderMark()) {
      return CheckMessage.BYTE_ORDER_MARK.with();
    }
    if (Cursor.isWord(b) || (inWord && Cursor.isWord(at(here - 1)))) {
      return Message.of(stretch(WORD_REACH, true));
    }
    CheckMessage blank =
        switch (b) {
          case Cursor.END -> CheckMessage.END_OF_OUTPUT;
          case '\n' ->
              here == 0 || at(here - 1) == '\n'
                  ? CheckMessage.EMPTY_LINE
                  : CheckMessage.END_OF_LINE;
          case ' ' -> CheckMessage.SPACE;
          case '\t' -> CheckMessage.TAB;
          case '\r' -> CheckMessage.CARRIAGE_RETURN;
          default -> CheckMessage.OTHER_BLANK;
        };
    return blank.with();
  }

  /** The line around the place; null if the file ended before it. */
  @Nullable String excerpt() {
    if (at(here) == Cursor.END && (here == 0 || at(here - 1) == '\n')) {
      return null;
    }
    String line = stretch(LINE_REACH, false);
    return line.endsWith("\r") && at(here) != '\r' ? line.substring(0, line.length() - 1) : line;
  }

  private String stretch(int reach, boolean word) {
    int start = here;
    while (belongs(start - 1, word) && here - start < reach) {
      start--;
    }
    int end = here;
    while (belongs(end, word) && end - here < reach) {
      end++;
    }
    for (int i = 0; i < 3 && isContinuation(start) && belongs(start - 1, word); i++) {
      start--;
    }
    for (int i = 0; i < 3 && isContinuation(end); i++) {
      end++;
    }
    String text = new String(window, start, end - start, UTF_8);
    return (belongs(start - 1, word) ? "…" : "") + text + (belongs(end, word) ? "…" : "");
  }

  private boolean belongs(int index, boolean word) {
    int b = at(index);
    return word ? Cursor.isWord(b) : b != Cursor.END && b != '\n';
  }

  private boolean isContinuation(int index) {
    return (at(index) & 0xc0) == 0x80;
  }

  private int at(int index) {
    return index >= 0 && index < window.length ? window[index] & 0xff : Cursor.END;
  }
}
