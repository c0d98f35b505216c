package campjudge.contest.roster;

import java.util.List;

/** A row's cells, and the line on which it ends. */
public record Row(int line, List<String> cells) {
  public Row {
    cells = cells.stream().map(Cells::tidy).toList();
  }

  /** Empty beyond the row's end. */
  String cell(int index) {
    return index < cells.size() ? cells.get(index) : "";
  }

  List<String> filled() {
    return cells.stream().filter(cell -> !cell.isEmpty()).toList();
  }

  String text() {
    return String.join(" ", filled());
  }
}
