package campjudge.web.coach;

import campjudge.contest.RosterTable;
import campjudge.contest.RosterTable.Cell;
import campjudge.contest.RosterTable.Column;
import campjudge.web.data.Accounts;
import campjudge.web.http.Refusal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads names as they are pasted from a spreadsheet or a chat. */
final class PastedNames {
  static final int MAX_NAMES = 500;
  static final int MAX_NAME_LENGTH = 40;

  private static final int MAX_LENGTH = 100_000;
  private static final Pattern NUMBERING =
      Pattern.compile("^(?:\\(\\d{1,3}\\)|\\d{1,3}(?:[.、):](?!\\d)| (?=\\D))|[-*•·] ) *");
  private static final Pattern ROW_NUMBER = Pattern.compile("\\d{1,3}[.、)]?");

  /** A chat's tag or code fence, but not a row that starts with the cell # or #N/A. */
  private static final Pattern REMARK = Pattern.compile("#(?![A-Z/0!?]*[,;\t]).*|```.*|\\s*");

  /** A title and a date may stand above a table's heading. */
  private static final int MAX_HEADING_LINE = 6;

  /** Between Chinese names a space separates too, but one inside a name of two only pads it. */
  private static final String LIST_SEPARATOR =
      "(?<!^\\d{1,3})、|[,;]|(?<=\\p{IsHan}{2}) +(?=\\p{IsHan}{2})";

  private PastedNames() {}

  /**
   * The names in order, repeats included. A line with tabs is a table's row, and gives one name.
   * Any other line is a list.
   */
  static List<String> names(String pasted) {
    if (pasted.length() > MAX_LENGTH) {
      throw tooMany();
    }
    String text = plain(pasted);
    // Cells on a single line are a spreadsheet's row of names.
    List<String> lines =
        (text.strip().contains("\n") ? text : text.replace('\t', ','))
            .lines()
            .map(line -> REMARK.matcher(line).matches() ? "" : line)
            .toList();
    Optional<Column> column = new RosterTable(String.join("\n", lines), true).names();
    int heading = column.map(Column::headingLine).orElse(lines.size() + 1);
    boolean titled = column.isPresent() && heading <= MAX_HEADING_LINE;
    List<Cell> cells = listed(lines.subList(0, titled ? 0 : heading - 1));
    for (Cell cell : column.map(Column::cells).orElse(List.of())) {
      cells.add(
          new Cell(cell.line(), unnumbered(Accounts.plainName(cell.text().replace("\"", "")))));
    }
    for (Cell cell : cells) {
      if (isTooLong(cell.text())) {
        throw Refusal.badForm(
            "Line "
                + cell.line()
                + ": a name may have "
                + MAX_NAME_LENGTH
                + " characters. Put each name on its own line.",
            "第 " + cell.line() + " 行：姓名最多 " + MAX_NAME_LENGTH + " 个字符。请每行写一个姓名。");
      }
    }
    List<String> names = cells.stream().map(Cell::text).filter(name -> !name.isEmpty()).toList();
    if (names.size() > MAX_NAMES) {
      throw tooMany();
    }
    if (names.isEmpty()) {
      throw Refusal.badForm("The roster holds no name.", "名单中没有姓名。");
    }
    return names;
  }

  /** One name that was typed by itself, so that nothing in it is a separator or a heading. */
  static String name(String typed) {
    String name = Accounts.plainName(plain(typed));
    if (name.isEmpty() || isTooLong(name)) {
      throw Refusal.badForm(
          "Type a name of up to " + MAX_NAME_LENGTH + " characters.",
          "请填写姓名，最多 " + MAX_NAME_LENGTH + " 个字符。");
    }
    return name;
  }

  private static boolean isTooLong(String name) {
    return name.codePointCount(0, name.length()) > MAX_NAME_LENGTH;
  }

  /** The names on lines that have no heading above them. */
  private static List<Cell> listed(List<String> lines) {
    List<Cell> names = new ArrayList<>();
    List<String> above = List.of();
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      if (line.isEmpty() || RosterTable.isHeading(line)) {
        continue;
      }
      List<String> found = unheaded(line, number);
      if (shareAColumn(above, found)) {
        throw severalColumns(number);
      }
      above = found;
      for (String name : found) {
        names.add(new Cell(number, name));
      }
    }
    return names;
  }

  /** Lists that repeat a cell in place, or hold numbers there, are rows with a class or an id. */
  private static boolean shareAColumn(List<String> above, List<String> below) {
    return above.size() > 1
        && above.size() == below.size()
        && !above.equals(below)
        && IntStream.range(0, above.size())
            .anyMatch(
                i ->
                    above.get(i).equals(below.get(i))
                        || (above.get(i) + below.get(i)).matches("\\d+"));
  }

  private static List<String> unheaded(String line, int number) {
    boolean row = line.strip().contains("\t");
    List<String> cells =
        cells(row ? line : unnumbered(line.strip()), row ? "\t" : LIST_SEPARATOR).stream()
            .map(PastedNames::unnumbered)
            .filter(cell -> !cell.isEmpty())
            .toList();
    List<String> names =
        cells.stream().filter(cell -> !ROW_NUMBER.matcher(cell).matches()).toList();
    boolean numberedRow =
        cells.size() == names.size() + 1 && ROW_NUMBER.matcher(cells.get(0)).matches();
    if ((row || numberedRow) && names.size() > 1) {
      throw severalColumns(number);
    }
    // A number that stands alone is a seat, used as a name.
    return names.isEmpty() ? cells.stream().filter(cell -> cell.matches("\\d+")).toList() : names;
  }

  /** Separators inside quotation marks belong to the cell. */
  private static List<String> cells(String line, String separator) {
    List<String> cells = new ArrayList<>(List.of(""));
    String[] stretches = line.split("\"", -1);
    for (int i = 0; i < stretches.length; i++) {
      List<String> parts =
          List.of(i % 2 == 0 ? stretches[i].split(separator, -1) : new String[] {stretches[i]});
      cells.set(cells.size() - 1, cells.get(cells.size() - 1) + parts.get(0));
      cells.addAll(parts.subList(1, parts.size()));
    }
    return cells.stream().map(Accounts::plainName).toList();
  }

  private static String unnumbered(String text) {
    return NUMBERING.matcher(text).replaceFirst("");
  }

  /** Circled numbers go first, as normalising would make them part of the name. */
  private static String plain(String pasted) {
    return Normalizer.normalize(pasted.replaceAll("[①-⑳]", ""), Normalizer.Form.NFKC)
        .replaceAll("\\R", "\n")
        .replaceAll("[\\p{Cf}\\p{Cc}&&[^\t\n]]", "");
  }

  private static Refusal severalColumns(int line) {
    return Refusal.badForm(
        "Line "
            + line
            + " has several columns. Paste one name on each line, or include a heading row in which their column is called Name.",
        "第 " + line + " 行有多列。请每行只写一个姓名，或连同含“姓名”的表头一起粘贴。");
  }

  private static Refusal tooMany() {
    return Refusal.badForm(
        "The roster is too long: paste up to " + MAX_NAMES + " names at a time.",
        "名单过长：每次最多粘贴 " + MAX_NAMES + " 个姓名。");
  }
}
