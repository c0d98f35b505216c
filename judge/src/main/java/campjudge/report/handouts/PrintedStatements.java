package campjudge.report.handouts;

import campjudge.contest.handouts.HandoutsMessage;
import campjudge.contest.handouts.Paper;
import campjudge.message.Code;
import campjudge.message.Message;
import campjudge.problem.Attachment;
import campjudge.problem.Materials;
import campjudge.problem.StatementFile;
import campjudge.problem.Statements;
import campjudge.report.statement.StatementText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Makes one problem's statement ready for paper, and says what of it cannot be printed. */
public final class PrintedStatements {
  private static final int MAX_IMAGE_BYTES = 10 << 20;
  private static final Pattern LATEX_COMMAND =
      Pattern.compile("\\\\begin\\{\\w+\\*?}|\\\\[a-zA-Z]+");

  /**
   * The statement in one language.
   *
   * @param audience the class that shows it for that language only; empty for all
   * @param html empty if it is handed out separately
   */
  public record Version(String audience, String html) {}

  private final Paper.Task task;
  private final Statements found;
  private final String stem;
  private final Consumer<Message> notes;
  private final Map<Path, String> pdfs = new LinkedHashMap<>();

  /** The names of the PDFs start with the stem. */
  PrintedStatements(Paper.Task task, String stem, Consumer<Message> notes) {
    this.task = task;
    found = task.slot().problem().materials().statements();
    this.stem = stem;
    this.notes = notes;
  }

  /** The files that {@link #read} found must go beside the booklet, and their names there. */
  Map<Path, String> pdfs() {
    return pdfs;
  }

  List<Version> read() throws IOException {
    List<StatementFile> files = found.shown(task.slot().name(), task.readmes());
    if (files.isEmpty()) {
      notes.accept(whyNone());
      return List.of(new Version("", ""));
    }
    StatementFile english = StatementFile.best(files, StatementFile.Language.ENGLISH);
    StatementFile chinese = StatementFile.best(files, StatementFile.Language.CHINESE);
    return english.equals(chinese)
        ? List.of(new Version("", html(english, "")))
        : List.of(new Version("en", html(english, "_en")), new Version("zh", html(chinese, "_zh")));
  }

  private Message whyNone() {
    Materials materials = task.slot().problem().materials();
    if (materials.detected().isEmpty()) {
      return HandoutsMessage.NO_FOLDER.with();
    }
    return found.readmes().stream()
        .findFirst()
        .map(StatementFile::name)
        .map(name -> HandoutsMessage.ONLY_README.with(name, FilenameUtils.getExtension(name)))
        .orElseGet(HandoutsMessage.NO_STATEMENT::with);
  }

  private String html(StatementFile file, String suffix) throws IOException {
    if (file.kind() == StatementFile.Kind.PDF) {
      putBeside(file.path(), suffix);
      return "";
    }
    // Each reference stands as its number until it is known to be an image or a link.
    List<String> references = new ArrayList<>();
    StatementText text =
        StatementText.read(
            file,
            reference -> {
              references.add(reference);
              return Optional.of("#" + (references.size() - 1));
            });
    if (text.fault() != null) {
      Code cause =
          switch (text.fault()) {
            case TOO_LARGE -> HandoutsMessage.TOO_LARGE;
            case NOT_UTF8 -> HandoutsMessage.NOT_UTF8;
            case UNREADABLE -> HandoutsMessage.UNREADABLE;
          };
      notes.accept(cause.with(file.name()));
      return "";
    }
    Document page = Jsoup.parseBodyFragment(text.html());
    Optional<String> command =
        file.kind() == StatementFile.Kind.TEX ? leftoverCommand(page) : Optional.empty();
    if (command.isPresent()) {
      notes.accept(HandoutsMessage.LATEX_LEFT_OUT.with(file.name(), command.get()));
      return "";
    }
    for (Element element : page.select("img[src^=#], a[href^=#]")) {
      String key = element.nameIs("img") ? "src" : "href";
      String reference = references.get(Integer.parseInt(element.attr(key).substring(1)));
      element.removeAttr(key);
      attach(element, file, reference, suffix);
    }
    page.outputSettings().prettyPrint(false);
    return page.body().html();
  }

  private static Optional<String> leftoverCommand(Document page) {
    Document prose = page.clone();
    prose.select(".maths, pre").remove();
    return LATEX_COMMAND.matcher(prose.text()).results().map(MatchResult::group).findFirst();
  }

  private void attach(Element element, StatementFile from, String reference, String suffix)
      throws IOException {
    Attachment file = found.attachment(from, reference).orElse(null);
    if (file != null && file.isPdf()) {
      element.replaceWith(
          new Element("span")
              .text((element.text() + " [" + putBeside(file.path(), suffix) + "]").strip()));
    } else if (element.nameIs("img")) {
      if (file != null && Files.size(file.path()) <= MAX_IMAGE_BYTES) {
        String content = Base64.getEncoder().encodeToString(Files.readAllBytes(file.path()));
        element.attr("src", "data:" + file.type() + ";base64," + content);
      } else {
        Code cause = file == null ? HandoutsMessage.IMAGE_MISSING : HandoutsMessage.IMAGE_TOO_LARGE;
        notes.accept(cause.with(from.name(), reference));
        element.replaceWith(new Element("span").text("[" + element.attr("alt") + "]"));
      }
    }
  }

  private String putBeside(Path pdf, String suffix) {
    if (!pdfs.containsKey(pdf)) {
      String name = stem + suffix + ".pdf";
      for (int copy = 2; pdfs.containsValue(name); copy++) {
        name = stem + suffix + "_" + copy + ".pdf";
      }
      pdfs.put(pdf, name);
      notes.accept(HandoutsMessage.PDF_BESIDE.with(name));
    }
    return Objects.requireNonNull(pdfs.get(pdf));
  }
}
