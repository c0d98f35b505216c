package campjudge.report.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.StatementFile;
import campjudge.problem.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A statement that is not a PDF, as HTML that is safe to put in a page.
 *
 * @param fault why it is missing, or not as it was meant
 */
public record StatementText(String html, @Nullable Fault fault) {
  private static final int MAX_BYTES = 1 << 20;

  /** What may be wrong with the file. */
  public enum Fault {
    TOO_LARGE,
    NOT_UTF8,
    UNREADABLE
  }

  /** {@code attach} gives the address of a file that the text refers to. */
  public static StatementText read(StatementFile file, Function<String, Optional<String>> attach) {
    try (InputStream in = TextFiles.open(file.path())) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        return new StatementText("", Fault.TOO_LARGE);
      }
      String text = new String(bytes, UTF_8).replace("\r\n", "\n").replace('\r', '\n');
      return new StatementText(
          Markup.toHtml(file.kind(), text, attach),
          text.contains(TextFiles.UNDECODED) ? Fault.NOT_UTF8 : null);
    } catch (IOException e) {
      return new StatementText("", Fault.UNREADABLE);
    }
  }
}
