package campjudge.report.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.report.Scores;
import campjudge.report.terminal.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * A table for a spreadsheet, in which users' text stays text.
 *
 * @param rows the first holds the headings, and the second column holds names
 */
public record Sheet(String name, List<List<Cell>> rows) {
  /** How formulas, numbers, truth values and dates begin. */
  private static final Pattern CONVERTED =
      Pattern.compile(
          "(?i)\\P{L}|(true|false) *$|[〇一二三四五六七八九十]+[年月]"
              + "|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\W*\\d");

  /** What a reader of xlsx takes for an escaped character. */
  private static final Pattern XLSX_ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  public sealed interface Cell {}

  private record Words(String text) implements Cell {}

  private record Figure(BigDecimal value) implements Cell {}

  public static Cell figure(double value) {
    return new Figure(new BigDecimal(Scores.brief(value)));
  }

  public static Cell words(String text) {
    return new Words(Text.safe(text));
  }

  byte[] csv() throws IOException {
    // Excel reads UTF-8 only after a byte order mark.
    var text = new StringBuilder("\ufeff");
    CSVFormat format = CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();
    try (var printer = new CSVPrinter(text, format)) {
      for (List<Cell> row : rows) {
        for (Cell cell : row) {
          if (cell instanceof Figure figure) {
            printer.print(figure.value());
          } else if (cell instanceof Words words) {
            printer.print((CONVERTED.matcher(words.text()).lookingAt() ? "'" : "") + words.text());
          }
        }
        printer.println();
      }
    }
    return text.toString().getBytes(UTF_8);
  }

  public static byte[] xlsx(Sheet... sheets) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var book = new Workbook(bytes, "Camp Judge", null)) {
      for (Sheet sheet : sheets) {
        sheet.fill(book.newWorksheet(sheet.name()));
      }
    }
    return bytes.toByteArray();
  }

  private void fill(Worksheet sheet) {
    int columns = rows.get(0).size();
    for (int x = 0; x < columns; x++) {
      int width = 0;
      for (int y = 0; y < rows.size(); y++) {
        Cell cell = rows.get(y).get(x);
        if (cell instanceof Figure figure) {
          sheet.value(y, x, figure.value());
        } else if (cell instanceof Words words && !words.text().isEmpty()) {
          sheet.value(y, x, XLSX_ESCAPE.matcher(words.text()).replaceAll("_x005F_"));
          width = Math.max(width, Text.width(words.text()));
        }
      }
      sheet.width(x, Math.min(Math.max(width, 6), 40) + 2);
    }
    sheet.range(0, 0, 0, columns - 1).style().bold().fillColor("E8EDF4").set();
    // The text format keeps a name text even after its cell is edited.
    sheet.range(0, 1, rows.size() - 1, 1).style().format("@").set();
    sheet.freezePane(2, 1);
  }
}
