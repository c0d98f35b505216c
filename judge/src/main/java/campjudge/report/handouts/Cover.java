package campjudge.report.handouts;

import campjudge.contest.Contest;
import campjudge.contest.handouts.HandoutsMessage;
import campjudge.contest.handouts.OfferedLanguage;
import campjudge.contest.handouts.Paper;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.MissingToolchainException;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TestCase;
import campjudge.report.Phrase;
import campjudge.report.Scores;
import campjudge.report.statement.ProblemWords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The table on the booklet's first page, with a column for each problem. */
public final class Cover {
  /** More would not fit across A4. */
  private static final int MAX_COLUMNS = 4;

  private static final Phrase NONE = same("—");

  /** What each problem has for one item. */
  public record Row(Phrase label, List<Phrase> cells) {
    /** For long values, such as flags: equal neighbours as one cell. */
    public List<Span> spans() {
      List<Span> spans = new ArrayList<>();
      for (Phrase cell : cells) {
        int last = spans.size() - 1;
        if (last >= 0 && spans.get(last).text().equals(cell)) {
          spans.set(last, new Span(cell, spans.get(last).columns() + 1));
        } else {
          spans.add(new Span(cell, 1));
        }
      }
      return spans;
    }
  }

  /** A cell across several columns. */
  public record Span(Phrase text, int columns) {
    /** Apart, so that no line ends within a flag. */
    public List<String> words() {
      return List.of(text.english().split(" "));
    }
  }

  /**
   * The table of a few problems.
   *
   * @param sources the names of the source files, by language; empty on the server
   * @param compilers each language's compiler and flags
   */
  public record Table(int columns, List<Row> facts, List<Row> sources, List<Row> compilers) {}

  /** An installed language that a problem takes. */
  private record Offer(String extension, String compiler) {}

  private record Column(Paper.Task task, Map<Language, Offer> offers) {
    Problem problem() {
      return task.slot().problem();
    }

    Rules rules() {
      return problem().rules();
    }
  }

  private final List<Column> columns;

  private Cover(List<Column> columns) {
    this.columns = columns;
  }

  static List<Table> of(Paper paper, Languages languages, Consumer<Message> notes)
      throws IOException, InterruptedException {
    List<Column> all = new ArrayList<>();
    for (Paper.Task task : paper.tasks()) {
      all.add(new Column(task, offers(task.slot().problem(), languages, notes)));
    }
    List<Table> tables = new ArrayList<>();
    int count = (all.size() + MAX_COLUMNS - 1) / MAX_COLUMNS;
    for (int i = 0; i < count; i++) {
      int from = (i * all.size() + count - 1) / count;
      int to = ((i + 1) * all.size() + count - 1) / count;
      tables.add(new Cover(all.subList(from, to)).table(languages.all()));
    }
    return tables;
  }

  private static Map<Language, Offer> offers(
      Problem problem, Languages languages, Consumer<Message> notes)
      throws IOException, InterruptedException {
    Map<Language, Offer> offers = new HashMap<>();
    Rules rules = problem.rules();
    if (problem.kind().takesOutputs()) {
      return offers;
    }
    for (OfferedLanguage offered : OfferedLanguage.among(languages, rules)) {
      try {
        String compiler =
            offered.language().describe(new Source(offered.name(), List.of()).under(rules));
        offers.put(offered.language(), new Offer(offered.extensions().get(0), compiler));
      } catch (MissingToolchainException e) {
        if (rules.flagsFor(offered.name()).isPresent() || offered.name().equals("cpp")) {
          notes.accept(
              HandoutsMessage.NOT_INSTALLED.with(ProblemWords.language(offered.language())));
        }
      }
    }
    return offers;
  }

  private Table table(List<Language> languages) {
    List<Row> facts = new ArrayList<>();
    List<Row> sources = new ArrayList<>();
    List<Row> compilers = new ArrayList<>();
    add(facts, new Phrase("Problem", "题目名称"), column -> title(column.task().slot()));
    add(facts, new Phrase("Kind", "题目类型"), column -> kind(column.problem()));
    add(facts, new Phrase("Folder", "目录"), column -> folder(column.task()));
    add(facts, new Phrase("Input file", "输入文件名"), column -> input(column.problem()));
    add(facts, new Phrase("Output file", "输出文件名"), column -> output(column.problem()));
    add(facts, new Phrase("Time limit", "每个测试点时限"), column -> time(column.problem()));
    add(facts, new Phrase("Memory limit", "内存限制"), column -> memory(column.problem()));
    add(facts, new Phrase("Tests", "测试点数目"), column -> same(tests(column.problem()).size()));
    add(facts, new Phrase("Full score", "满分"), column -> fullScore(column.task().slot()));
    add(facts, new Phrase("Source size limit", "源程序大小限制"), column -> codeLimit(column.rules()));
    for (Language language : languages) {
      String name = ProblemWords.language(language);
      add(
          facts,
          new Phrase("Limits for " + name, name + " 时空限制"),
          column -> ownLimits(column, language));
      add(sources, same(name), column -> source(column, language));
      add(
          compilers,
          same(name),
          column ->
              Optional.ofNullable(column.offers().get(language))
                  .map(offer -> same(offer.compiler()))
                  .orElse(NONE));
    }
    return new Table(columns.size(), facts, sources, compilers);
  }

  /** A row that says nothing of any problem is left out. */
  private void add(List<Row> rows, Phrase label, Function<Column, Phrase> cell) {
    List<Phrase> cells = columns.stream().map(cell).toList();
    if (!cells.stream().allMatch(NONE::equals)) {
      rows.add(new Row(label, cells));
    }
  }

  public static Phrase title(Contest.Slot slot) {
    return ProblemWords.title(slot.name(), slot.problem().materials().statements());
  }

  private static Phrase kind(Problem problem) {
    Optional<Phrase> kind = ProblemWords.kind(problem.kind());
    if (problem.rules().includes().stream().noneMatch(Rules.Include::isGrader)) {
      return kind.orElse(ProblemWords.BATCH);
    }
    return kind.map(own -> new Phrase(own.english() + "; with a grader", own.chinese() + "；带交互库"))
        .orElse(new Phrase("Function, with a grader", "函数式交互题"));
  }

  private static Phrase folder(Paper.Task task) {
    return task.place() instanceof Paper.InFolder place
        ? place.ownFolder() ? same(task.slot().name()) : new Phrase("no subfolder", "不建子目录")
        : NONE;
  }

  public static Phrase input(Problem problem) {
    return stream(problem, problem.rules().inputFile(), new Phrase("standard input", "标准输入"));
  }

  public static Phrase output(Problem problem) {
    return stream(problem, problem.rules().outputFile(), new Phrase("standard output", "标准输出"));
  }

  /** With a grader or a manager, the statement says how the program gets its input. */
  private static Phrase stream(Problem problem, @Nullable String file, Phrase standard) {
    if (problem.kind().takesOutputs()
        || problem.kind().label().equals("communication")
        || problem.rules().includes().stream().anyMatch(Rules.Include::isGrader)) {
      return new Phrase("see the statement", "见题面");
    }
    return file == null ? standard : same(file);
  }

  public static Phrase time(Problem problem) {
    return problem.kind().takesOutputs() ? NONE : same(ProblemWords.timeLimit(limits(problem)));
  }

  public static Phrase memory(Problem problem) {
    return problem.kind().takesOutputs() ? NONE : same(ProblemWords.memoryLimit(limits(problem)));
  }

  private static List<Limits> limits(Problem problem) {
    return problem.tests().stream().filter(Cover::counts).map(TestCase::limits).toList();
  }

  private static List<TestCase> tests(Problem problem) {
    return TestCase.distinct(problem.tests().stream().filter(Cover::counts).toList());
  }

  /** An ICPC package's samples have a score, which its secret tests replace. */
  private static boolean counts(TestCase test) {
    return !test.sample() || (test.maxScore() > 0 && !test.name().startsWith("sample/"));
  }

  /** The statement's own points are those before the weight. */
  public static Phrase fullScore(Contest.Slot slot) {
    if (!Double.isFinite(slot.problem().scoring().maxScore())) {
      return new Phrase("no maximum", "不设上限");
    }
    String own = Scores.brief(slot.problem().scoring().maxScore());
    return same(
        Scores.brief(slot.maxPoints())
            + (slot.weight() == 1 ? "" : " (" + own + " × " + Scores.exact(slot.weight()) + ")"));
  }

  private static Phrase codeLimit(Rules rules) {
    Long bytes = rules.codeBytes();
    return bytes == null ? NONE : same(bytes % 1024 == 0 ? bytes / 1024 + " KiB" : bytes + " B");
  }

  private static Phrase ownLimits(Column column, Language language) {
    List<Limits> usual = limits(column.problem());
    List<Limits> own =
        usual.stream()
            .map(each -> column.rules().limitsFor(language.name(), language.family(), each))
            .toList();
    return own.equals(usual) || !column.offers().containsKey(language)
        ? NONE
        : same(ProblemWords.timeLimit(own) + ", " + ProblemWords.memoryLimit(own));
  }

  private static Phrase source(Column column, Language language) {
    Offer offer = column.offers().get(language);
    if (offer == null || !(column.task().place() instanceof Paper.InFolder place)) {
      return NONE;
    }
    return same(
        place.parts().isEmpty()
            ? column.task().slot().name() + "." + offer.extension()
            : String.join(", ", place.parts()));
  }

  private static Phrase same(Object text) {
    return new Phrase(text.toString(), text.toString());
  }
}
