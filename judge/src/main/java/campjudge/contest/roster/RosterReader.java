package campjudge.contest.roster;

import campjudge.contest.roster.Reading.Doubt;
import campjudge.contest.roster.Reading.Kind;
import campjudge.contest.roster.Reading.Name;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Finds the students in a roster, for a contest and for the server alike. */
public final class RosterReader {
  /** A chat's tag or code fence, but not a row that starts with the cell # or #N/A. */
  private static final Predicate<String> CHAT_MARKUP =
      Cells.matching("#(?![A-Z/0!?]*[,;\t]).*|```.*|sep=.");

  /** The text as a table. The separator is empty if no name can hold it. */
  private record Table(String separator, List<Row> rows) {}

  private record Headed(Heading heading, Table table) {}

  private final List<Table> tables = new ArrayList<>();
  private final List<String> lines;

  private final boolean csv;

  private RosterReader(List<String> lines, boolean csv) {
    this.csv = csv;
    this.lines = lines;
  }

  public static RosterReader ofSheet(List<Row> rows) {
    var reader = new RosterReader(List.of(), true);
    reader.tables.add(new Table("", rows));
    return reader;
  }

  /**
   * Reads a text as a table.
   *
   * @param csv whether commas part columns; in other text, a lone column may hold "Lee, Ann"
   */
  public static RosterReader ofText(String text, boolean csv) {
    var reader = new RosterReader(List.of(text.split("\\R", -1)), csv);
    for (char separator : (csv ? ",;\t，" : "\t,;，").toCharArray()) {
      rowsOf(text, separator)
          .ifPresent(
              rows -> reader.tables.add(new Table(separator == '\t' ? "" : "" + separator, rows)));
    }
    return reader;
  }

  /** Text from a chat or a spreadsheet, or a file whose kind nobody vouches for. */
  public static Reading readPasted(String text) {
    List<String> lines = new ArrayList<>();
    List<Doubt> leftOut = new ArrayList<>();
    for (String line : text.replace("\uFEFF", "").split("\\R", -1)) {
      boolean markup = CHAT_MARKUP.test(line);
      lines.add(markup ? "" : line);
      if (markup) {
        leftOut.add(new Doubt(Kind.LEFT_OUT, lines.size(), line));
      }
    }
    return new Reading(List.of(), leftOut, List.of())
        .followedBy(ofText(String.join("\n", lines), false).freely());
  }

  /** Takes numbering for no part of a name, and a line without a heading for a list. */
  public Reading freely() {
    return headed()
        .filter(reading -> !reading.names().isEmpty())
        .map(RosterReader::unnumbered)
        .orElseGet(
            () ->
                lines.isEmpty()
                    ? NameLists.ofRows(tables.get(0).rows())
                    : NameLists.ofLines(lines));
  }

  private static Reading unnumbered(Reading reading) {
    List<Name> names = new ArrayList<>();
    List<Doubt> doubts = new ArrayList<>(reading.doubts());
    for (Name name : reading.names()) {
      String text = NameLists.unnumbered(name.text());
      if (text.matches(".*[,，、;；].*")) {
        doubts.add(new Doubt(Kind.COMMA, name.line(), text));
      } else if (NameLists.mayBeSeveral(
          text, reading.names().size() == 1 || Cells.isChinese(text))) {
        doubts.add(new Doubt(Kind.SPACES, name.line(), text));
      }
      names.add(new Name(name.line(), text.isEmpty() ? name.text() : text));
    }
    return new Reading(names, doubts, reading.rows());
  }

  /** Keeps each cell whole, since it names a folder, such as "01 Ann". */
  public Reading literally() {
    return headed().orElseGet(this::onlyColumn);
  }

  /** The names below this heading, if there is one. */
  public Optional<Reading> column(String heading) {
    Function<Row, Optional<Heading>> called = row -> Heading.called(heading, row);
    return below(tables, called, called);
  }

  private Optional<Reading> headed() {
    return below(tables, Heading::usual, Heading::usual)
        .or(() -> below(tables, Heading::vague, Heading::usual))
        .or(
            () ->
                below(List.of(spaced()), RosterReader::spacedHeading, RosterReader::spacedHeading));
  }

  /** A title may hold the word "name" too, so it takes a second heading to make a table. */
  private static Optional<Heading> spacedHeading(Row row) {
    return Heading.hasDetails(row) ? Heading.usual(row) : Optional.empty();
  }

  private Table spaced() {
    return new Table(
        " ",
        IntStream.range(0, lines.size())
            .mapToObj(at -> new Row(at + 1, Cells.words(lines.get(at).replace('|', ' '))))
            .toList());
  }

  private static Optional<Reading> below(
      List<Table> tables,
      Function<Row, Optional<Heading>> first,
      Function<Row, Optional<Heading>> later) {
    List<Headed> found = new ArrayList<>();
    for (Table table : tables) {
      table.rows().stream()
          .flatMap(row -> first.apply(row).stream())
          .findFirst()
          .ifPresent(heading -> found.add(new Headed(heading, table)));
    }
    return found.stream()
        .min(
            Comparator.comparingInt((Headed headed) -> headed.heading().row().line())
                .thenComparingInt(headed -> -headed.heading().row().cells().size()))
        .map(headed -> read(headed.heading(), headed.table(), later));
  }

  private static Reading read(
      Heading heading, Table table, Function<Row, Optional<Heading>> later) {
    List<Doubt> above =
        table.rows().stream()
            .filter(row -> row.line() < heading.row().line() && !row.filled().isEmpty())
            .map(row -> new Doubt(Kind.LEFT_OUT, row.line(), row.text()))
            .toList();
    return new Reading(List.of(), above, List.of())
        .followedBy(HeadedTable.read(heading, table.rows(), table.separator(), later));
  }

  private Reading onlyColumn() {
    Optional<Table> widest =
        tables.stream()
            .filter(table -> csv || table.separator().isEmpty())
            .max(
                Comparator.comparingInt(
                    table -> table.rows().stream().mapToInt(row -> row.cells().size()).sum()));
    if (widest.isEmpty()) {
      return new Reading(List.of(), List.of(new Doubt(Kind.OPEN_QUOTE, 1, "")), List.of());
    }
    List<Row> rows = widest.get().rows().stream().filter(row -> !row.filled().isEmpty()).toList();
    List<Name> names = new ArrayList<>();
    List<Doubt> doubts = new ArrayList<>();
    for (Row row : rows) {
      names.add(new Name(row.line(), row.filled().get(0)));
      if (row.filled().size() > 1) {
        doubts.add(new Doubt(Kind.COLUMNS, row.line(), row.text()));
      } else if (rows.size() == 1 && NameLists.mayBeSeveral(row.text(), true)) {
        doubts.add(new Doubt(Kind.SPACES, row.line(), row.text()));
      }
    }
    return new Reading(names, doubts, rows);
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
