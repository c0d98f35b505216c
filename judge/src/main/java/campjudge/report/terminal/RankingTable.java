package campjudge.report.terminal;

import campjudge.message.Message;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A ranking in aligned columns, and the lists below it. */
final class RankingTable {
  private static final int MAX_NAME_WIDTH = 32;
  private static final int NAME_COLUMN = 1;

  record Cell(String text, @Nullable Style style) {
    static Cell plain(String text) {
      return new Cell(Text.truncate(Text.safe(text), MAX_NAME_WIDTH), null);
    }
  }

  private RankingTable() {}

  static void printTable(PrintStream out, Terminal terminal, List<List<Cell>> table) {
    int[] widths = new int[table.get(0).size()];
    Arrays.setAll(
        widths,
        column ->
            table.stream().mapToInt(row -> Text.width(row.get(column).text())).max().orElse(0));
    for (List<Cell> row : table) {
      var line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        Cell cell = row.get(column);
        String text =
            column == NAME_COLUMN
                ? Text.padRight(cell.text(), widths[column])
                : Text.padLeft(cell.text(), widths[column]);
        line.append(cell.style() == null ? text : terminal.paint(cell.style(), text)).append("  ");
      }
      out.println(line.toString().stripTrailing());
    }
  }

  static void section(PrintStream out, Terminal terminal, Message heading, List<Message> lines) {
    if (!lines.isEmpty()) {
      out.println();
      out.println(terminal.line(heading));
      lines.forEach(line -> out.println("  " + terminal.line(line)));
    }
  }
}
