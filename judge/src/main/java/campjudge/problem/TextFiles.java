package campjudge.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Opens text as Windows editors and shells save it. */
public final class TextFiles {
  private TextFiles() {}

  /** The file's bytes without a byte-order mark, turned to UTF-8 if the mark says UTF-16. */
  public static InputStream open(Path file) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(Files.newInputStream(file))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    ByteOrderMark mark = in.getBOM();
    if (mark == null || mark.equals(ByteOrderMark.UTF_8)) {
      return in;
    }
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, Charset.forName(mark.getCharsetName())))
        .setCharset(UTF_8)
        .get();
  }
}
