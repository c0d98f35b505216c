package campjudge.contest.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Finds the column of names in a text or CSV file. */
final class RosterFile {
  private static final int MAX_BYTES = 8 << 20;
  private static final Set<String> HEADINGS =
      Set.of("name", "names", "fullname", "studentname", "姓名", "名字", "学生姓名", "选手姓名", "考生姓名");

  /** Beside a column of names, these head one of numbers, or are the title. */
  private static final Set<String> VAGUE_HEADINGS =
      Set.of("student", "students", "contestant", "学生", "选手");

  /** How .xlsx and .ods files begin, and .xls and .et files. */
  private static final List<String> WORKBOOK_MARKS = List.of("504b0304", "d0cf11e0");

  record Cell(int line, String text) {}

  private record Row(int line, List<String> cells) {}

  /** The text as a table with one of the separators. */
  private record Reading(char separator, List<Row> rows) {
    int cellCount() {
      return rows.stream().mapToInt(row -> row.cells().size()).sum();
    }
  }

  private final Path file;
  private final List<Reading> readings = new ArrayList<>();

  RosterFile(Path file, Charset charset) throws IOException {
    this.file = file;
    String text = textOf(file, charset);
    for (char separator : new char[] {',', ';', '\t'}) {
      rowsOf(text, separator).ifPresent(rows -> readings.add(new Reading(separator, rows)));
    }
  }

  /** The column with a usual heading, or else the only one. */
  List<Cell> names() {
    return below(HEADINGS).or(() -> below(VAGUE_HEADINGS)).orElseGet(this::onlyColumn);
  }

  /** The cells below the first of these headings, but for its repeats on later pages. */
  Optional<List<Cell>> below(Set<String> headings) {
    for (Reading reading : readings) {
      List<Row> rows = reading.rows();
      for (int top = 0; top < rows.size(); top++) {
        List<String> cells = rows.get(top).cells();
        for (int at = 0; at < cells.size(); at++) {
          String heading = cells.get(at);
          if (headings.contains(TypedNames.key(heading))) {
            return Optional.of(
                column(rows.subList(top + 1, rows.size()), at)
                    .filter(cell -> !cell.text().equals(heading))
                    .toList());
          }
        }
      }
    }
    return Optional.empty();
  }

  private List<Cell> onlyColumn() {
    // In plain text, "Lee, Ann" is one name.
    boolean plain = TypedNames.key(Names.of(file)).endsWith(".txt");
    List<Reading> meant =
        readings.stream().filter(reading -> !plain || reading.separator() == '\t').toList();
    for (Row row : meant.stream().flatMap(reading -> reading.rows().stream()).toList()) {
      if (row.cells().stream().skip(1).anyMatch(cell -> !cell.isBlank())) {
        throw new BadInputException(
            file,
            row.line(),
            "has several columns; head that of the names 'name' or '姓名', or set the roster's 'column'");
      }
    }
    Reading best =
        meant.stream()
            .max(Comparator.comparingInt(Reading::cellCount))
            .orElseThrow(
                () -> new BadInputException(file, "has a quotation mark that is not closed"));
    return column(best.rows(), 0).toList();
  }

  private static Stream<Cell> column(List<Row> rows, int index) {
    return rows.stream()
        .filter(row -> index < row.cells().size())
        .map(row -> new Cell(row.line(), row.cells().get(index)));
  }

  /** Empty if the text is no table with this separator. */
  private static Optional<List<Row>> rowsOf(String text, char separator) {
    CSVFormat format =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setTrailingData(false)
            .setLenientEof(false)
            .get();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      List<Row> rows = new ArrayList<>();
      for (CSVRecord row : parser) {
        rows.add(new Row((int) parser.getCurrentLineNumber(), row.toList()));
      }
      return Optional.of(rows);
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  private static String textOf(Path file, Charset charset) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new BadInputException(file, "is over 8 MB, too large for a roster");
    }
    byte[] bytes = Files.readAllBytes(file);
    if (WORKBOOK_MARKS.contains(HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length)))) {
      throw new BadInputException(file, "is a workbook; save it as 'CSV UTF-8'");
    }
    String text = new String(TextFiles.asUtf8(bytes, charset), UTF_8);
    if (text.contains(TextFiles.UNDECODED) || text.contains("\0")) {
      String other =
          charset.equals(UTF_8)
              ? ", or write 'roster: {file: " + Names.of(file) + ", encoding: GBK}'"
              : "";
      throw new BadInputException(
          file, "is not " + charset + " text; save it as 'CSV UTF-8'" + other);
    }
    return text;
  }
}
