package campjudge.report.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.Standings;
import campjudge.contest.Standings.Entry;
import campjudge.contest.Standings.Row;
import campjudge.grade.Verdict;
import campjudge.report.Phrase;
import campjudge.report.Scores;
import campjudge.report.terminal.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** The ranking as a spreadsheet. */
final class RankingSheet {
  /** How formulas, numbers, truth values and dates begin. */
  private static final Pattern CONVERTED =
      Pattern.compile(
          "(?i)\\P{L}|(true|false) *$|[〇一二三四五六七八九十]+[年月]"
              + "|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\W*\\d");

  /** What a reader of xlsx takes for an escaped character. */
  private static final Pattern XLSX_ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private static final Phrase TRIES = new Phrase("Tries", "提交次数");
  private static final Phrase MINUTE = new Phrase("Minute", "通过时间");

  private sealed interface Cell {}

  private record Words(String text) implements Cell {}

  private record Figure(BigDecimal value) implements Cell {}

  private final List<List<Cell>> rows = new ArrayList<>();

  RankingSheet(Standings standings) {
    List<Cell> header = new ArrayList<>();
    header.addAll(List.of(words(Phrase.RANK), words(Phrase.NAME)));
    if (standings.hasPenalties()) {
      header.addAll(List.of(words(Phrase.SOLVED), words(Phrase.PENALTY)));
      for (Standings.Column column : standings.problems()) {
        for (Phrase part : List.of(TRIES, MINUTE, Phrase.PENALTY)) {
          header.add(new Words(Text.safe(column.name()) + " " + part.both()));
        }
      }
    } else {
      header.add(words(Phrase.TOTAL));
      standings.problems().forEach(column -> header.add(new Words(Text.safe(column.name()))));
    }
    header.add(words(Phrase.NOTES));
    rows.add(header);
    for (Row row : standings.ranking()) {
      List<Cell> cells = new ArrayList<>();
      cells.add(figure(row.rank()));
      cells.add(new Words(Text.safe(row.contestant())));
      cells.add(figure(row.score()));
      if (row.penalty().isPresent()) {
        cells.addAll(penalties(row, row.penalty().get()));
      } else {
        row.entries()
            .forEach(entry -> cells.add(entry.map(RankingSheet::points).orElse(new Words(""))));
      }
      cells.add(
          new Words(
              Phrase.warnings(row.hasJudgeError(), standings.sandboxed()).stream()
                  .map(Phrase::both)
                  .collect(Collectors.joining(" "))));
      rows.add(cells);
    }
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

  byte[] xlsx() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var book = new Workbook(bytes, "Camp Judge", null)) {
      Worksheet sheet = book.newWorksheet("Ranking");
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
    return bytes.toByteArray();
  }

  private static List<Cell> penalties(Row row, Standings.Penalty penalty) {
    List<Cell> cells = new ArrayList<>(List.of(figure((double) penalty.minutes())));
    for (int i = 0; i < penalty.problems().size(); i++) {
      Standings.Tries tries = penalty.problems().get(i);
      Long minute = tries.minute();
      boolean inDoubt =
          row.entries().get(i).filter(entry -> entry.result().verdict() == Verdict.JE).isPresent();
      cells.add(figure(tries.count()));
      cells.add(minute == null ? new Words(inDoubt ? "JE" : "") : figure(minute.doubleValue()));
      cells.add(figure((double) tries.penalty()));
    }
    return cells;
  }

  private static Cell points(Entry entry) {
    return entry.result().verdict() == Verdict.JE ? new Words("JE") : figure(entry.points());
  }

  private static Cell figure(double value) {
    return new Figure(new BigDecimal(Scores.exact(value)));
  }

  private static Cell words(Phrase phrase) {
    return new Words(phrase.both());
  }
}
