package campjudge.contest.roster;

import java.util.ArrayList;
import java.util.List;

/**
 * What a roster most likely says.
 *
 * @param names in order, repeats included
 * @param doubts where it could be meant otherwise
 * @param rows the cells below any heading, from which another reading can be made
 */
public record Reading(List<Name> names, List<Doubt> doubts, List<Row> rows) {
  /** A name, and its line. */
  public record Name(int line, String text) {}

  /** A place that could be meant otherwise, and the text there. */
  public record Doubt(Kind kind, int line, String text) {}

  /** What was taken for granted. */
  public enum Kind {
    /** No heading says which of several columns hold names. */
    COLUMNS,
    /** "Lee, Ann" is one name. */
    COMMA,
    /** Words with spaces between them are one name. */
    SPACES,
    /** A row with more cells than its heading has a separator inside the name. */
    EXTRA_CELLS,
    /** Another column that may hold names does not. */
    OTHER_COLUMN,
    /** Columns with one heading are blocks of students side by side. */
    BLOCKS,
    /** A title, a total or a row without a name is no student. */
    LEFT_OUT,
    /** A quotation mark that is never closed means nothing. */
    OPEN_QUOTE
  }

  public List<String> texts() {
    return names.stream().map(Name::text).toList();
  }

  public int width() {
    return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
  }

  public List<String> column(int index) {
    return rows.stream().map(row -> row.cell(index)).filter(cell -> !cell.isEmpty()).toList();
  }

  public List<String> eachCell() {
    return rows.stream().flatMap(row -> row.filled().stream()).toList();
  }

  public List<String> eachRow() {
    return rows.stream().map(Row::text).filter(text -> !text.isEmpty()).map(Cells::tidy).toList();
  }

  public List<String> splitAt(String regex) {
    return texts().stream().flatMap(name -> List.of(name.split(regex)).stream()).toList();
  }

  public boolean has(Kind kind) {
    return doubts.stream().anyMatch(doubt -> doubt.kind() == kind);
  }

  public Reading followedBy(Reading next) {
    return new Reading(both(names, next.names), both(doubts, next.doubts), both(rows, next.rows));
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    List<T> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }
}
