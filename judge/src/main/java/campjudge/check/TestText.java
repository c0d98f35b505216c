package campjudge.check;

import campjudge.problem.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A test's file as it would be had it been saved cleanly: no byte-order mark, UTF-8 in place of
 * marked UTF-16, LF in place of CRLF, and a newline at the end. Trailing spaces may be data and
 * stay.
 */
public final class TestText extends InputStream {
  private final InputStream source;
  private final byte[] buffer = new byte[1 << 15];
  private int position;
  private int limit;
  private boolean heldReturn;
  private boolean lineOpen;
  private boolean ended;

  private TestText(InputStream source) {
    this.source = source;
  }

  public static InputStream open(Path file) throws IOException {
    return new TestText(TextFiles.open(file));
  }

  @Override
  public int read() throws IOException {
    return ready() ? buffer[position++] & 0xff : -1;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, target.length);
    if (length == 0) {
      return 0;
    }
    if (!ready()) {
      return -1;
    }
    int count = Math.min(length, limit - position);
    System.arraycopy(buffer, position, target, offset, count);
    position += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private boolean ready() throws IOException {
    while (position == limit && !ended) {
      refill();
    }
    return position < limit;
  }

  private void refill() throws IOException {
    position = 0;
    limit = 0;
    if (heldReturn) {
      buffer[limit++] = '\r';
    }
    int count = source.read(buffer, limit, buffer.length - limit);
    if (count < 0) {
      ended = true;
      buffer[0] = '\n';
      limit = lineOpen ? 1 : 0;
    } else if (count > 0) {
      int end = limit + count;
      lineOpen = buffer[end - 1] != '\n';
      // Only the next block can tell whether a last CR begins a CRLF.
      heldReturn = buffer[end - 1] == '\r';
      limit = dropReturns(buffer, end) - (heldReturn ? 1 : 0);
    } else {
      limit = 0;
    }
  }

  private static int dropReturns(byte[] bytes, int end) {
    int kept = 0;
    while (kept < end && bytes[kept] != '\r') {
      kept++;
    }
    for (int i = kept; i < end; i++) {
      if (bytes[i] != '\r' || i + 1 == end || bytes[i + 1] != '\n') {
        bytes[kept++] = bytes[i];
      }
    }
    return kept;
  }
}
