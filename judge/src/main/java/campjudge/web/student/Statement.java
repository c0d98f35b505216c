package campjudge.web.student;

import campjudge.problem.Attachment;
import campjudge.problem.Problem;
import campjudge.problem.StatementFile;
import campjudge.problem.Statements;
import campjudge.report.Phrase;
import campjudge.report.statement.StatementText;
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

  static Statement read(String name, Statements found, Set<String> chosen) {
    var attachments = new Attachments(name);
    List<StatementFile> files = found.shown(name, chosen);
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
    if (file.kind() == StatementFile.Kind.PDF) {
      return new Version(
          audience, "", attachments.add(Attachment.of(file.path()).orElseThrow()), null);
    }
    StatementText text =
        StatementText.read(
            file, reference -> found.attachment(file, reference).map(attachments::add));
    return new Version(
        audience, text.html(), null, text.fault() == null ? null : told(text.fault(), file.name()));
  }

  private static Phrase told(StatementText.Fault fault, String name) {
    return switch (fault) {
      case TOO_LARGE -> new Phrase(name + " is over the limit of 1 MB.", name + " 超过 1 MB 的上限。");
      case NOT_UTF8 ->
          new Phrase(
              name + " is not UTF-8. Ask the coach to save it as UTF-8.",
              name + " 不是 UTF-8 编码，请教练另存为 UTF-8。");
      case UNREADABLE ->
          new Phrase(name + " cannot be read. Please tell the coach.", "无法读取 " + name + "，请告知教练。");
    };
  }
}
