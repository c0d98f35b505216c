package campjudge.contest.roster;

import campjudge.problem.TypedNames;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A row that says which columns hold names.
 *
 * @param blocks one for each list of students, where several stand side by side
 */
record Heading(Row row, List<Block> blocks) {
  /** Bounds the work for each row. */
  private static final int MAX_COLUMNS = 256;

  /** What forms add to a heading, as in "1、姓名（必填）*" and "Name 2". */
  private static final Pattern TRIMMING = Pattern.compile("\\([^()]*\\)|['’]s|\\P{L}");

  private static final Predicate<String> NAME =
      Cells.matching(
          "(?:full|real|your|student|pupil|contestant|participant)?names?(?:姓名)?"
              + "|(?:参赛)?(?:学生|学员|营员|队员|选手|考生|同学|者|中文|真实|[你您]的)?(?:姓名|名字)(?:name)?");

  /** Beside a column of names, these head another column, or are the title. */
  private static final Predicate<String> VAGUE =
      Cells.matching(
          "students?|contestants?|participants?|(?:user|first|given|last|sur|team)names?"
              + "|(?:学生|学员|营员|队员|选手|考生)(?:名称)?|参赛(?:者|人员|选手)|(?:用户|中文|英文|队)名|昵称");

  private static final Predicate<String> SURNAME =
      Cells.matching("(?:sur|last|family)name|last|姓氏?");
  private static final Predicate<String> GIVEN =
      Cells.matching("(?:first|given|fore)names?|first|名");
  private static final Predicate<String> DETAIL =
      Cells.matching("(?:student)?id|no|number|class|grade|school|[序学编考]号|班级|年级|性别|学校");

  /** The column of whole names, or of given names and that of their surnames. */
  record Block(int name, Optional<Integer> surname) {
    String nameIn(Row row) {
      return surname.map(at -> Cells.fullName(row.cell(at), row.cell(name))).orElse(row.cell(name));
    }
  }

  static Optional<Heading> usual(Row row) {
    List<Integer> names = columns(row, NAME);
    List<Integer> surnames = columns(row, SURNAME);
    List<Integer> given = columns(row, GIVEN);
    // In "Name, Surname" the name is the given one.
    boolean half =
        given.isEmpty() && names.stream().allMatch(at -> key(row.cell(at)).matches("name|名字"));
    List<Integer> firsts = half ? names : given;
    if ((half || names.isEmpty()) && !surnames.isEmpty() && surnames.size() == firsts.size()) {
      return Optional.of(
          new Heading(
              row,
              IntStream.range(0, firsts.size())
                  .mapToObj(i -> new Block(firsts.get(i), Optional.of(surnames.get(i))))
                  .toList()));
    }
    return alike(row, names);
  }

  static Optional<Heading> vague(Row row) {
    // "student1" is a name.
    return alike(row, indexes(row, cell -> VAGUE.test(TypedNames.key(cell))));
  }

  static Optional<Heading> called(String heading, Row row) {
    String wanted = TypedNames.key(heading);
    return alike(row, indexes(row, cell -> TypedNames.key(cell).equals(wanted)));
  }

  /** Whether a cell in a column of names only repeats a heading. */
  static boolean isHeading(String cell) {
    return NAME.or(VAGUE).test(TypedNames.key(cell));
  }

  static boolean hasDetails(Row row) {
    return !columns(row, DETAIL).isEmpty();
  }

  /** The columns that are not read, though their heading is that of names or is missing. */
  List<Integer> rivals() {
    List<Integer> read = blocks.stream().map(Block::name).toList();
    return indexes(row, cell -> cell.isEmpty() || NAME.or(SURNAME).test(key(cell))).stream()
        .filter(at -> !read.contains(at))
        .filter(at -> blocks.stream().noneMatch(block -> block.surname().equals(Optional.of(at))))
        .toList();
  }

  /** "姓名" beside "Name" gives the same students twice, so only headings like the first count. */
  private static Optional<Heading> alike(Row row, List<Integer> columns) {
    List<Block> blocks =
        columns.stream()
            .filter(at -> wording(row.cell(at)).equals(wording(row.cell(columns.get(0)))))
            .map(at -> new Block(at, Optional.empty()))
            .toList();
    return blocks.isEmpty() ? Optional.empty() : Optional.of(new Heading(row, blocks));
  }

  /** How many of the row's cells can be headings. */
  static int width(Row row) {
    return Math.min(row.cells().size(), MAX_COLUMNS);
  }

  private static String wording(String cell) {
    return TypedNames.key(cell).replaceAll("\\P{L}", "");
  }

  private static List<Integer> columns(Row row, Predicate<String> heading) {
    // Alone on its line, "name2" is a name.
    boolean alone = row.filled().size() == 1;
    return indexes(row, cell -> heading.test(key(cell)) && !(alone && cell.matches(".*\\d")));
  }

  private static List<Integer> indexes(Row row, Predicate<String> wanted) {
    return IntStream.range(0, width(row)).filter(at -> wanted.test(row.cell(at))).boxed().toList();
  }

  private static String key(String cell) {
    return TRIMMING.matcher(TypedNames.key(cell)).replaceAll("");
  }
}
