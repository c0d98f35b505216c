package campjudge.web.coach;

import campjudge.contest.roster.Reading;
import campjudge.contest.roster.Reading.Doubt;
import campjudge.contest.roster.Reading.Kind;
import campjudge.report.Phrase;
import campjudge.web.data.Accounts;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The page on which the coach checks and corrects the names before any account is made.
 *
 * @param choices the ways to read the roster, of which the first is shown
 * @param passedOver names that are taken, or repeated
 */
public record RosterPreview(
    Frame frame, List<Choice> choices, List<Warning> warnings, List<String> passedOver) {
  private static final int MAX_COLUMNS = 20;
  private static final int MAX_PLACES = 8;
  private static final int MAX_QUOTED = 60;

  /** One way to read the roster. */
  public record Choice(Phrase label, List<String> names) {
    public String lines() {
      return String.join("\n", names);
    }

    public String sample() {
      return shortened(String.join(" / ", names));
    }
  }

  /** What to check, and where. */
  public record Warning(Phrase words, List<Phrase> places) {}

  static void show(Request request) throws IOException {
    RosterUpload upload = upload(request);
    Reading reading = upload.versions().get(0).reading();
    List<Warning> warnings = new ArrayList<>();
    upload.question().ifPresent(question -> warnings.add(new Warning(question, List.of())));
    for (Kind kind : Kind.values()) {
      List<Doubt> doubts = reading.doubts().stream().filter(doubt -> doubt.kind() == kind).toList();
      if (!doubts.isEmpty()) {
        warnings.add(new Warning(words(kind), places(doubts)));
      }
    }
    show(request, choices(upload), warnings);
  }

  /** Gives back names that cannot be used as they are, so that no correction is lost. */
  static void showAgain(Request request, AccountNames names) {
    show(request, List.of(new Choice(Phrase.NAME, names.names())), List.of());
  }

  private static void show(Request request, List<Choice> choices, List<Warning> doubts) {
    var names = new AccountNames(choices.get(0).names());
    Accounts accounts = request.camp().accounts;
    Optional<Phrase> fault = names.fault();
    List<Warning> warnings = new ArrayList<>(doubts);
    fault.ifPresent(words -> warnings.add(0, new Warning(words, List.of())));
    List<String> passedOver = fault.isPresent() ? List.of() : names.without(names.fresh(accounts));
    request.render(
        "coach/roster", new RosterPreview(request.frame(), choices, warnings, passedOver));
  }

  private static RosterUpload upload(Request request) throws IOException {
    String pasted = request.field("roster");
    UploadedFile file = request.context().uploadedFile("file");
    if (file == null || file.filename().isEmpty()) {
      return RosterUpload.ofText(pasted);
    }
    if (!pasted.isBlank()) {
      throw Refusal.badForm(
          "You pasted names and chose a file too. Go back and give one at a time.",
          "同时粘贴了名单并选择了文件。请返回，每次只用一种。");
    }
    try (InputStream bytes = file.content()) {
      return RosterUpload.ofFile(bytes.readAllBytes());
    }
  }

  private static List<Choice> choices(RosterUpload upload) {
    List<Choice> choices = new ArrayList<>();
    for (RosterUpload.Version version : upload.versions()) {
      Phrase label =
          upload.question().isPresent() ? version.label() : new Phrase("As first read", "默认");
      choices.add(choice(label, version.reading().texts()));
    }
    Reading reading = upload.versions().get(0).reading();
    for (int at = 0; at < Math.min(reading.width(), MAX_COLUMNS); at++) {
      if (reading.width() > 1 && reading.rows().size() > 1) {
        choices.add(
            choice(new Phrase("Column " + (at + 1), "第 " + (at + 1) + " 列"), reading.column(at)));
      }
    }
    if (reading.has(Kind.COLUMNS) || reading.has(Kind.OTHER_COLUMN)) {
      choices.add(choice(new Phrase("Each cell is a name", "每格一个姓名"), reading.eachCell()));
    }
    choices.add(choice(new Phrase("Each row is a name", "每行一个姓名"), reading.eachRow()));
    if (reading.has(Kind.COMMA) || reading.has(Kind.EXTRA_CELLS)) {
      choices.add(choice(new Phrase("Split at commas", "按逗号拆分"), reading.splitAt("[,，、;；]")));
    }
    choices.add(choice(new Phrase("Split at spaces", "按空格拆分"), reading.splitAt("[ ,，]")));
    Set<List<String>> seen = new HashSet<>(Set.of(choices.get(0).names()));
    choices
        .subList(1, choices.size())
        .removeIf(
            choice ->
                new AccountNames(choice.names()).fault().isPresent() || !seen.add(choice.names()));
    return choices;
  }

  private static Choice choice(Phrase label, List<String> names) {
    return new Choice(label, new AccountNames(names).names());
  }

  private static Phrase words(Kind kind) {
    return switch (kind) {
      case COLUMNS ->
          new Phrase(
              "There are several columns, and no heading says which holds the names. Check that the right ones were taken.",
              "名单有多列，但没有“姓名”表头。请检查选取的列是否正确。");
      case COMMA ->
          new Phrase(
              "Each of these was read as one name, despite the comma.", "以下内容含有逗号，均按一个姓名读取。");
      case SPACES ->
          new Phrase(
              "Each of these was read as one name, but may be several.", "以下内容均按一个姓名读取，但可能是多人。");
      case EXTRA_CELLS ->
          new Phrase(
              "These rows have more cells than the heading. The extra ones were joined to the name.",
              "以下各行的列数多于表头，多出的内容已并入姓名。");
      case OTHER_COLUMN ->
          new Phrase("These stand in another column, and were left out.", "以下内容在其他列，未读取。");
      case BLOCKS -> new Phrase("Lists stand side by side, and all were read.", "有多栏名单并排，已全部读取。");
      case LEFT_OUT -> new Phrase("These lines were left out.", "以下各行未读取。");
      case OPEN_QUOTE -> new Phrase("A quotation mark is not closed.", "有引号未闭合。");
    };
  }

  private static List<Phrase> places(List<Doubt> doubts) {
    List<Phrase> places = new ArrayList<>();
    for (Doubt doubt : doubts.subList(0, Math.min(doubts.size(), MAX_PLACES))) {
      String text = shortened(doubt.text());
      places.add(
          new Phrase("Line " + doubt.line() + ": " + text, "原名单第 " + doubt.line() + " 行：" + text));
    }
    int more = doubts.size() - places.size();
    if (more > 0) {
      places.add(new Phrase("and " + more + " more", "另有 " + more + " 处"));
    }
    return places;
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= MAX_QUOTED
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED)) + "…";
  }
}
