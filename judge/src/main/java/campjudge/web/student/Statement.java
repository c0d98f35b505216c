package campjudge.web.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.Attachment;
import campjudge.problem.Problem;
import campjudge.problem.StatementFile;
import campjudge.problem.Statements;
import campjudge.problem.TextFiles;
import campjudge.report.Phrase;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A problem's statement, safe to put in a page.
 *
 * @param versions one for all readers, or an English and a Chinese one; none if there is no
 *     statement
 */
public record Statement(List<Version> versions, Attachments attachments) {
  private static final int MAX_BYTES = 1 << 20;

  /**
   * The statement in one language.
   *
   * @param audience the class that shows it for that language only; empty for all
   * @param pdf the address of a PDF, which stands in for the HTML
   * @param fault why it cannot be shown as it was meant
   */
  public record Version(
      String audience, String html, @Nullable String pdf, @Nullable Phrase fault) {}

  /** The files that the coach may choose as the statement; none if the problem has one. */
  public static List<String> offered(String name, Problem problem) {
    Statements found = problem.materials().statements();
    return found.files(name).isEmpty()
        ? found.readmes().stream().map(StatementFile::name).toList()
        : List.of();
  }

  /** {@code chosen} names those of the {@link #offered} files that may be shown. */
  public static List<StatementFile> shown(String name, Statements found, Set<String> chosen) {
    List<StatementFile> files = found.files(name);
    return files.isEmpty()
        ? found.readmes().stream().filter(file -> chosen.contains(file.name())).toList()
        : files;
  }

  static Statement read(String name, Statements found, Set<String> chosen) {
    var attachments = new Attachments(name);
    List<StatementFile> files = shown(name, found, chosen);
    List<Version> versions = new ArrayList<>();
    if (!files.isEmpty()) {
      StatementFile english = StatementFile.best(files, StatementFile.Language.ENGLISH);
      StatementFile chinese = StatementFile.best(files, StatementFile.Language.CHINESE);
      versions.add(version(english.equals(chinese) ? "" : "en", english, found, attachments));
      if (!english.equals(chinese)) {
        versions.add(version("zh", chinese, found, attachments));
      }
    }
    return new Statement(versions, attachments);
  }

  private static Version version(
      String audience, StatementFile file, Statements found, Attachments attachments) {
    String name = file.name();
    if (file.kind() == StatementFile.Kind.PDF) {
      return new Version(
          audience, "", attachments.add(Attachment.of(file.path()).orElseThrow()), null);
    }
    try (InputStream in = TextFiles.open(file.path())) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        return new Version(
            audience,
            "",
            null,
            new Phrase(name + " is over the limit of 1 MB.", name + " 超过 1 MB 的上限。"));
      }
      String text = new String(bytes, UTF_8).replace("\r\n", "\n").replace('\r', '\n');
      return new Version(
          audience,
          Markup.toHtml(
              file.kind(),
              text,
              reference -> found.attachment(file, reference).map(attachments::add)),
          null,
          text.indexOf('\uFFFD') < 0
              ? null
              : new Phrase(
                  name + " is not UTF-8. Ask the coach to save it as UTF-8.",
                  name + " 不是 UTF-8 编码，请教练另存为 UTF-8。"));
    } catch (IOException e) {
      return new Version(
          audience,
          "",
          null,
          new Phrase(name + " cannot be read. Please tell the coach.", "无法读取 " + name + "，请告知教练。"));
    }
  }
}
