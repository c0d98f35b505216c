package campjudge.contest.roster;

import campjudge.contest.roster.Reading.Doubt;
import campjudge.contest.roster.Reading.Kind;
import campjudge.contest.roster.Reading.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads names that have no heading: lines of a chat, or rows of a spreadsheet. */
final class NameLists {
  private static final Pattern NUMBERING =
      Pattern.compile("^(?:[(（]\\d{1,3}[)）]|\\d{1,3}(?:[.．、)）:：](?!\\d)| (?=\\D))|[-*•·] ) *");

  /** Where a list on one line goes on: "1.Ann 2.Bo". */
  private static final Pattern NEXT_NUMBER = Pattern.compile("[①-⑳]| \\d{1,3}[.．、)）](?!\\d)");

  private static final Predicate<String> ROW_NUMBER = Cells.matching("\\d{1,3}[.、)]?");
  private static final Pattern LIST_SEPARATOR = Pattern.compile("[;；、|]");
  private static final Pattern COMMA = Pattern.compile("[,，]");

  /** Few names have so many words. */
  private static final int MANY_WORDS = 4;

  private final List<Name> names = new ArrayList<>();
  private final List<Doubt> doubts = new ArrayList<>();

  private NameLists() {}

  /** A line with tabs is a table's row. Any other line is a list. */
  static Reading ofLines(List<String> lines) {
    var lists = new NameLists();
    List<Row> rows = new ArrayList<>();
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      List<String> cells =
          line.contains("\t")
              ? List.of(line.replace("\"", "").split("\t", -1))
              : lists.listed(line, number);
      rows.add(new Row(number, cells));
    }
    return lists.read(rows);
  }

  static Reading ofRows(List<Row> rows) {
    return new NameLists().read(rows);
  }

  static String unnumbered(String text) {
    return Cells.tidy(NUMBERING.matcher(text).replaceFirst(""));
  }

  /** Whether the text may well be several names with spaces between them. */
  static boolean mayBeSeveral(String text, boolean onlyName) {
    List<String> words = Cells.words(text);
    return words.size() >= (onlyName ? MANY_WORDS - 1 : MANY_WORDS)
        || (onlyName && words.stream().filter(Cells::isChinese).count() > 1);
  }

  private List<String> listed(String line, int number) {
    List<String> cells = new ArrayList<>();
    String list = NEXT_NUMBER.matcher(unnumbered(Cells.tidy(line))).replaceAll(";");
    for (String item : split(list, LIST_SEPARATOR)) {
      List<String> parts = split(item, COMMA);
      if (parts.size() == 2
          && parts.stream().allMatch(NameLists::mayBeHalfAName)
          && parts.stream().anyMatch(part -> !part.contains(" "))) {
        cells.add(String.join(", ", parts));
        doubts.add(new Doubt(Kind.COMMA, number, item));
      } else {
        parts.forEach(part -> cells.addAll(spaced(unnumbered(part))));
      }
    }
    return cells;
  }

  private static boolean mayBeHalfAName(String part) {
    return !Cells.isChinese(part) && !Cells.isDetail(part) && !part.matches(".*[\\d\"].*");
  }

  /** A space ends a Chinese name, or an ID. Other words stay together. */
  private static List<String> spaced(String text) {
    if (text.contains("\"")) {
      return List.of(text.replace("\"", ""));
    }
    List<String> cells = new ArrayList<>();
    var run = new StringBuilder();
    for (String word : Cells.words(text)) {
      if (word.codePoints()
              .anyMatch(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.HAN)
          || word.matches(".*(?:\\d{4}|@).*")) {
        cells.add(run.toString());
        cells.add(word);
        run.setLength(0);
      } else {
        run.append(word).append(' ');
      }
    }
    cells.add(run.toString());
    return cells.stream().filter(cell -> !cell.isBlank()).toList();
  }

  /** Separators inside quotation marks belong to the part, which keeps the marks. */
  private static List<String> split(String text, Pattern separator) {
    List<String> parts = new ArrayList<>();
    var part = new StringBuilder();
    String[] stretches = text.split("\"", -1);
    for (int i = 0; i < stretches.length; i++) {
      String[] pieces =
          i % 2 == 0 ? separator.split(stretches[i], -1) : new String[] {'"' + stretches[i] + '"'};
      part.append(pieces[0]);
      for (int next = 1; next < pieces.length; next++) {
        parts.add(part.toString());
        part = new StringBuilder(pieces[next]);
      }
    }
    parts.add(part.toString());
    return parts.stream().map(Cells::tidy).filter(cell -> !cell.isEmpty()).toList();
  }

  private Reading read(List<Row> all) {
    List<Row> rows = new ArrayList<>();
    for (Row row : all) {
      if (row.filled().isEmpty() || Heading.isHeading(row.text())) {
        continue;
      }
      if (Cells.isRemark(row.text()) || (row.filled().size() > 1 && Heading.hasDetails(row))) {
        doubts.add(new Doubt(Kind.LEFT_OUT, row.line(), row.text()));
      } else {
        rows.add(row);
      }
    }
    Set<Integer> repeating = repeatingColumns(rows);
    rows.forEach(row -> add(row, repeating, rows.size() == 1));
    for (Name name : names) {
      if (mayBeSeveral(name.text(), names.size() == 1)) {
        doubts.add(new Doubt(Kind.SPACES, name.line(), name.text()));
      }
    }
    return new Reading(names, doubts, rows);
  }

  private void add(Row row, Set<Integer> repeating, boolean onlyRow) {
    List<String> cells = row.filled().stream().filter(ROW_NUMBER.negate()).toList();
    List<String> found = new ArrayList<>();
    for (int at = 0; at < row.cells().size(); at++) {
      String cell = unnumbered(row.cell(at));
      if (!repeating.contains(at) && !Cells.isDetail(cell) && !Cells.isRemark(cell)) {
        found.add(cell);
      }
    }
    if (found.isEmpty()) {
      // Seats and IDs serve as names where there are no others.
      found.addAll(cells.isEmpty() ? row.filled() : cells);
    } else if (found.size() == 2
        && Cells.isSurname(found.get(0))
        && Cells.isChinese(found.get(1))) {
      found = List.of(found.get(0) + found.get(1));
    }
    boolean numberAfter =
        !ROW_NUMBER.test(row.filled().get(0)) && cells.size() < row.filled().size();
    if (found.size() < cells.size() || numberAfter || (found.size() > 1 && !onlyRow)) {
      doubts.add(new Doubt(Kind.COLUMNS, row.line(), row.text()));
    }
    found.forEach(name -> names.add(new Name(row.line(), name)));
  }

  /** A column that keeps repeating itself holds a class or a school, unless it holds surnames. */
  private static Set<Integer> repeatingColumns(List<Row> rows) {
    List<List<String>> columns = new ArrayList<>();
    for (Row row : rows) {
      int width = row.filled().size() > 1 ? row.cells().size() : 0;
      for (int at = 0; at < width; at++) {
        if (at == columns.size()) {
          columns.add(new ArrayList<>());
        }
        columns.get(at).add(row.cell(at));
      }
    }
    Set<Integer> repeating = new HashSet<>();
    for (int at = 0; at < columns.size(); at++) {
      List<String> cells = columns.get(at).stream().filter(cell -> !cell.isEmpty()).toList();
      if (Set.copyOf(cells).size() * 2 <= cells.size()
          && !cells.stream().allMatch(Cells::isSurname)) {
        repeating.add(at);
      }
    }
    return repeating;
  }
}
