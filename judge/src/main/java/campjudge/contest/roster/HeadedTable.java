package campjudge.contest.roster;

import campjudge.contest.roster.Reading.Doubt;
import campjudge.contest.roster.Reading.Kind;
import campjudge.contest.roster.Reading.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads the names below a heading. Each class or page may come with a heading of its own. */
final class HeadedTable {
  private final List<Name> names = new ArrayList<>();
  private final List<Doubt> doubts = new ArrayList<>();
  private final List<Row> body = new ArrayList<>();
  private final String separator;

  private HeadedTable(String separator) {
    this.separator = separator;
  }

  /**
   * @param separator between the cells, if a name could hold it; else empty
   * @param later finds a heading further down
   */
  static Reading read(
      Heading first, List<Row> rows, String separator, Function<Row, Optional<Heading>> later) {
    var table = new HeadedTable(separator);
    Heading heading = first;
    List<Row> section = new ArrayList<>();
    for (Row row : rows) {
      if (row.line() <= first.row().line() || row.filled().isEmpty()) {
        continue;
      }
      Optional<Heading> next = later.apply(row);
      if (next.isPresent()) {
        table.add(heading, section);
        section.clear();
        heading = next.get();
      } else {
        section.add(table.fitted(heading, row));
      }
    }
    table.add(heading, section);
    return new Reading(table.names, table.doubts, table.body);
  }

  /** With the cells that it has too many put back into the name, as in 1,Lee, Ann. */
  private Row fitted(Heading heading, Row row) {
    int width = heading.row().cells().size();
    int end = row.cells().size();
    while (end > width && row.cell(end - 1).isEmpty()) {
      end--;
    }
    if (end <= width || separator.isEmpty()) {
      return row;
    }
    doubts.add(new Doubt(Kind.EXTRA_CELLS, row.line(), row.text()));
    int at = heading.blocks().get(0).name();
    List<String> cells = new ArrayList<>(row.cells());
    List<String> parts = cells.subList(at, at + end - width + 1);
    String name = String.join(separator + " ", parts);
    parts.clear();
    cells.add(at, name);
    return new Row(row.line(), cells);
  }

  private void add(Heading heading, List<Row> rows) {
    body.addAll(rows);
    if (heading.blocks().size() > 1) {
      doubts.add(new Doubt(Kind.BLOCKS, heading.row().line(), heading.row().text()));
    }
    for (Heading.Block block : heading.blocks()) {
      for (Row row : rows) {
        String name = block.nameIn(row);
        if (isStudent(name, row)) {
          names.add(new Name(row.line(), name));
        }
      }
    }
    List<Integer> rivals = heading.rivals();
    for (Row row : rows) {
      if (heading.blocks().stream().noneMatch(block -> isStudent(block.nameIn(row), row))) {
        doubts.add(new Doubt(Kind.LEFT_OUT, row.line(), row.text()));
        continue;
      }
      for (int at = 0; at < row.cells().size(); at++) {
        if ((at >= Heading.width(heading.row()) || rivals.contains(at))
            && !Cells.isDetail(row.cell(at))) {
          doubts.add(new Doubt(Kind.OTHER_COLUMN, row.line(), row.cell(at)));
        }
      }
    }
  }

  private static boolean isStudent(String name, Row row) {
    if (name.isEmpty() || Heading.isHeading(name) || Cells.isRemark(name)) {
      return false;
    }
    // A row of totals has a count in place of a name.
    return !(Cells.isDetail(name) && Cells.isRemark(row.cell(0)));
  }
}
