package campjudge.web.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.TextFiles;
import campjudge.problem.files.Locations;
import campjudge.report.Phrase;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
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
public record Statement(Phrase title, List<Version> versions, Attachments attachments) {
  private static final int MAX_BYTES = 1 << 20;
  private static final YAMLMapper YAML = new YAMLMapper();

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
  public static List<String> offered(String name, Path folder) {
    Path root = Locations.real(folder);
    return StatementFile.findIn(root, name).isEmpty()
        ? StatementFile.readmesIn(root).stream().map(StatementFile::name).toList()
        : List.of();
  }

  /** {@code chosen} names those of the {@link #offered} files that may be shown. */
  static Statement read(String name, Path folder, Set<String> chosen) {
    Path root = Locations.real(folder);
    var attachments = new Attachments(root, Words.problemPath(name) + "/files/");
    List<StatementFile> files = StatementFile.findIn(root, name);
    if (files.isEmpty()) {
      files =
          StatementFile.readmesIn(root).stream()
              .filter(file -> chosen.contains(file.name()))
              .toList();
    }
    List<Version> versions = new ArrayList<>();
    if (!files.isEmpty()) {
      Path english = StatementFile.best(files, StatementFile.Tongue.ENGLISH);
      Path chinese = StatementFile.best(files, StatementFile.Tongue.CHINESE);
      versions.add(version(english.equals(chinese) ? "" : "en", english, attachments));
      if (!english.equals(chinese)) {
        versions.add(version("zh", chinese, attachments));
      }
    }
    return new Statement(title(name, root.resolve("problem.yaml")), versions, attachments);
  }

  private static Version version(String audience, Path file, Attachments attachments) {
    Path folder = file.resolveSibling("");
    String name = file.getFileName().toString();
    StatementFile.Kind kind = StatementFile.Kind.of(file).orElseThrow();
    if (kind == StatementFile.Kind.PDF) {
      return new Version(audience, "", attachments.add(file).orElse(null), null);
    }
    try (InputStream in = TextFiles.open(file)) {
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
          Markup.toHtml(kind, text, reference -> attachments.add(folder, reference)),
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

  /** ICPC packages have a name, perhaps one for each language; Hydro's have a title. */
  private static Phrase title(String name, Path settings) {
    if (!Attachments.isPlainFile(settings)) {
      return new Phrase(name, name);
    }
    try (InputStream in = TextFiles.open(settings)) {
      JsonNode all = YAML.readTree(in);
      JsonNode title = all.has("name") ? all.path("name") : all.path("title");
      String any =
          title.isValueNode()
              ? title.asText(name)
              : title.path("en").asText(title.path("zh").asText(name));
      return any.isBlank() ? new Phrase(name, name) : new Phrase(any, title.path("zh").asText(any));
    } catch (IOException beingEdited) {
      return new Phrase(name, name);
    }
  }
}
