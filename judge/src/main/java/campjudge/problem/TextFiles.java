package campjudge.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Opens text as Windows editors and shells save it. */
public final class TextFiles {
  /** Ctrl-Z, with which {@code copy} and old editors end a file. */
  public static final byte END_MARK = 0x1a;

  /** What Java makes of bytes that are not in the encoding. */
  public static final String UNDECODED = "\uFFFD";

  private static final int MAX_SETTINGS_BYTES = 2 << 20;

  private TextFiles() {}

  /** The file's bytes without a byte-order mark, turned to UTF-8 if the mark says UTF-16. */
  public static InputStream open(Path file) throws IOException {
    return inUtf8(new BufferedInputStream(Files.newInputStream(file), 512), UTF_8);
  }

  /**
   * A whole file without its marks. Bytes that claim to be UTF-8 stay as they are, so that the
   * caller can tell where they are not.
   *
   * @param unmarked the encoding, if no byte-order mark names one
   */
  public static byte[] asUtf8(byte[] bytes, Charset unmarked) throws IOException {
    try (InputStream in = inUtf8(new ByteArrayInputStream(bytes), unmarked)) {
      byte[] text = in.readAllBytes();
      int last = text.length - 1;
      return last >= 0 && text[last] == END_MARK ? Arrays.copyOf(text, last) : text;
    }
  }

  /** The text of a small file. Any fault is a {@link BadInputException}. */
  public static String readSettings(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_SETTINGS_BYTES + 1);
      if (bytes.length > MAX_SETTINGS_BYTES) {
        throw new BadInputException(file, ProblemMessage.SETTINGS_TOO_LARGE.with());
      }
      return new String(asUtf8(bytes, UTF_8), UTF_8);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private static InputStream inUtf8(InputStream bytes, Charset unmarked) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : unmarked;
    return charset.equals(UTF_8)
        ? in
        : ReaderInputStream.builder()
            .setReader(new InputStreamReader(in, charset))
            .setCharset(UTF_8)
            .get();
  }
}
