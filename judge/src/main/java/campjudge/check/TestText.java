package campjudge.check;

import campjudge.problem.TextFiles;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A test's file as it would be had it been saved cleanly: no byte-order mark or closing Ctrl-Z,
 * UTF-8 in place of marked UTF-16, and LF at the end of every line. Trailing spaces may be data and
 * stay, and so does a CR inside a line, unless the file has no LF at all.
 */
public final class TestText extends InputStream {
  /** The most bytes that wait for the next block. Text mode twice over makes CR CR LF. */
  private static final int MAX_HELD = 8;

  private static final int BLOCK_BYTES = 1 << 16;
  private static final int LEAST_BLOCK_BYTES = 256;

  private static final Blobs.Reading CLEANED =
      new Blobs.Reading() {
        @Override
        public String name() {
          return "test text 1";
        }

        @Override
        public InputStream open(Path file) throws IOException {
          return new TestText(file);
        }

        @Override
        public boolean keeps(byte[] text) {
          int end = text.length;
          return end == 0
              || (!mayStartMark(text[0])
                  && text[end - 1] == '\n'
                  && indexOf(text, end, '\r') == end);
        }
      };

  private final Path file;
  private final InputStream source;
  private final byte[] buffer;
  private byte[] held = new byte[0];
  private int position;
  private int limit;
  private boolean lineOpen;
  private boolean ended;
  private @Nullable Boolean hasLineFeed;

  private TestText(Path file) throws IOException {
    this.file = file;
    buffer = new byte[(int) Math.min(BLOCK_BYTES, Files.size(file) + LEAST_BLOCK_BYTES)];
    source = TextFiles.open(file);
  }

  public static InputStream open(Path file) throws IOException {
    return new TestText(file);
  }

  /** Copies a test's file into the store, cleaned unless it is verbatim. */
  public static Hash store(Blobs blobs, Path file, boolean verbatim) throws IOException {
    return verbatim ? blobs.addFile(file) : blobs.addFile(file, CLEANED);
  }

  /** The cleaned form of a stored file, which is not copied if it is clean already. */
  public static Hash clean(Blobs blobs, Hash content) throws IOException {
    Path file = blobs.path(content);
    return isClean(file) ? content : blobs.add(open(file));
  }

  /** False also for some files that cleaning would leave alone. */
  private static boolean isClean(Path file) throws IOException {
    byte[] block = new byte[(int) Math.min(BLOCK_BYTES, Files.size(file) + 1)];
    try (InputStream in = Files.newInputStream(file)) {
      int count = in.read(block);
      if (count > 0 && mayStartMark(block[0])) {
        return false;
      }
      byte last = '\n';
      for (; count > 0; count = in.read(block)) {
        if (indexOf(block, count, '\r') < count) {
          return false;
        }
        last = block[count - 1];
      }
      return last == '\n';
    }
  }

  /** Whether a byte-order mark could begin so. */
  private static boolean mayStartMark(byte first) {
    return (first & 0xff) >= 0xef;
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
    System.arraycopy(held, 0, buffer, 0, held.length);
    int count = source.read(buffer, held.length, buffer.length - held.length);
    ended = count < 0;
    position = 0;
    limit = cleanLineEnds(ended ? finish(held.length) : holdBack(held.length + count));
    if (limit > 0) {
      lineOpen = buffer[limit - 1] != '\n';
    }
  }

  /** Only what follows can tell whether a CR ends a line, or a Ctrl-Z the file. */
  private int holdBack(int end) {
    int sure = end;
    while (sure > Math.max(0, end - MAX_HELD)
        && (buffer[sure - 1] == '\r' || buffer[sure - 1] == TextFiles.END_MARK)) {
      sure--;
    }
    held = Arrays.copyOfRange(buffer, sure, end);
    return sure;
  }

  private int finish(int length) {
    int end = length > 0 && buffer[length - 1] == TextFiles.END_MARK ? length - 1 : length;
    if (end > 0 || lineOpen) {
      buffer[end++] = '\n';
    }
    return end;
  }

  /** Returns where the bytes end afterwards. */
  private int cleanLineEnds(int end) throws IOException {
    byte[] bytes = buffer;
    int kept = indexOf(bytes, end, '\r');
    for (int i = kept; i < end; ) {
      if (bytes[i] != '\r') {
        bytes[kept++] = bytes[i++];
        continue;
      }
      int after = i + 1;
      while (after < end && bytes[after] == '\r') {
        after++;
      }
      if (after == end || bytes[after] != '\n') {
        Arrays.fill(bytes, kept, kept + after - i, (byte) (hasLineFeed() ? '\r' : '\n'));
        kept += after - i;
      }
      i = after;
    }
    return kept;
  }

  private boolean hasLineFeed() throws IOException {
    if (hasLineFeed == null) {
      boolean found = false;
      byte[] block = new byte[buffer.length];
      try (InputStream in = TextFiles.open(file)) {
        for (int count; !found && (count = in.read(block)) >= 0; ) {
          found = indexOf(block, count, '\n') < count;
        }
      }
      hasLineFeed = found;
    }
    return hasLineFeed;
  }

  /** The end, if there is no such byte. */
  private static int indexOf(byte[] bytes, int end, char wanted) {
    int at = WordScan.skipWithout(bytes, end, wanted);
    while (at < end && bytes[at] != wanted) {
      at++;
    }
    return at;
  }
}
