package campjudge.contest;

import campjudge.problem.TypedNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Finds the column of names in a roster, whether it was saved as a file or pasted. */
public final class RosterTable {
  private static final Predicate<String> HEADING =
      Pattern.compile("(?:full|student)?names?|(?:学生|选手|考生)?(?:姓名|名字)").asMatchPredicate();

  /** Beside a column of names, these head another column, or are the title. */
  private static final Predicate<String> VAGUE_HEADING =
      Pattern.compile("students?|contestants?|usernames?|学生|选手|用户名").asMatchPredicate();

  /** A name as it was typed, and its line. */
  public record Cell(int line, String text) {}

  /** The cells below a heading. */
  public record Column(int headingLine, List<Cell> cells) {}

  /** A row's cells, and the line on which it ends. */
  public record Row(int line, List<String> cells) {}

  /** The text as a table with one of the separators. */
  public record Reading(char separator, List<Row> rows) {}

  private record Heading(Row row, int index, List<Row> below) {}

  private final List<Reading> readings = new ArrayList<>();

  /**
   * @param plain whether it is plain text, in which a lone column may hold "Lee, Ann"
   */
  public RosterTable(String text, boolean plain) {
    for (char separator : (plain ? "\t,;" : ",;\t").toCharArray()) {
      rowsOf(text, separator).ifPresent(rows -> readings.add(new Reading(separator, rows)));
    }
  }

  /** One for each separator with which the text is a table. */
  public List<Reading> readings() {
    return readings;
  }

  public static boolean isHeading(String cell) {
    return HEADING.or(VAGUE_HEADING).test(TypedNames.key(cell));
  }

  /** The column with a usual heading. */
  public Optional<Column> names() {
    return below(HEADING).or(() -> below(VAGUE_HEADING));
  }

  /** The column with this heading. */
  public Optional<Column> column(String heading) {
    return below(TypedNames.key(heading)::equals);
  }

  private Optional<Column> below(Predicate<String> wanted) {
    return readings.stream()
        .flatMap(reading -> firstHeading(reading.rows(), wanted).stream())
        .min(
            Comparator.comparingInt((Heading heading) -> heading.row().line())
                .thenComparingInt(heading -> -heading.row().cells().size()))
        .map(heading -> new Column(heading.row().line(), cellsBelow(heading, wanted)));
  }

  private static Optional<Heading> firstHeading(List<Row> rows, Predicate<String> wanted) {
    for (int top = 0; top < rows.size(); top++) {
      Optional<Integer> index = indexIn(rows.get(top), wanted);
      if (index.isPresent()) {
        return Optional.of(
            new Heading(rows.get(top), index.get(), rows.subList(top + 1, rows.size())));
      }
    }
    return Optional.empty();
  }

  /** Each class or page may come with a heading of its own, even in another column. */
  private static List<Cell> cellsBelow(Heading heading, Predicate<String> wanted) {
    List<Cell> cells = new ArrayList<>();
    int index = heading.index();
    for (Row row : heading.below()) {
      index = indexIn(row, wanted.and(HEADING)).orElse(index);
      String text = index < row.cells().size() ? row.cells().get(index) : "";
      if (!isHeading(text) && !wanted.test(TypedNames.key(text))) {
        cells.add(new Cell(row.line(), text));
      }
    }
    return cells;
  }

  private static Optional<Integer> indexIn(Row row, Predicate<String> wanted) {
    return IntStream.range(0, row.cells().size())
        .filter(index -> wanted.test(TypedNames.key(row.cells().get(index))))
        .boxed()
        .findFirst();
  }

  /** Empty if the text is no table with this separator. */
  private static Optional<List<Row>> rowsOf(String text, char separator) {
    CSVFormat format =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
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
}
