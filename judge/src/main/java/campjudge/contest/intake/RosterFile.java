package campjudge.contest.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.RosterTable;
import campjudge.contest.RosterTable.Cell;
import campjudge.contest.RosterTable.Reading;
import campjudge.contest.RosterTable.Row;
import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;

/** Reads a roster that was saved as a text or CSV file. */
final class RosterFile {
  private static final int MAX_BYTES = 8 << 20;

  /** How .xlsx and .ods files begin, and .xls and .et files. */
  private static final List<String> WORKBOOK_MARKS = List.of("504b0304", "d0cf11e0");

  private RosterFile() {}

  /** With a usual heading, or else in the only column. */
  static List<Cell> names(Path file, Charset charset) throws IOException {
    RosterTable table = table(file, charset);
    return table.names().map(RosterTable.Column::cells).orElseGet(() -> onlyColumn(file, table));
  }

  static RosterTable table(Path file, Charset charset) throws IOException {
    return new RosterTable(textOf(file, charset), isPlain(file));
  }

  private static boolean isPlain(Path file) {
    return TypedNames.key(Names.of(file)).endsWith(".txt");
  }

  private static List<Cell> onlyColumn(Path file, RosterTable table) {
    List<Reading> meant =
        table.readings().stream()
            .filter(reading -> !isPlain(file) || reading.separator() == '\t')
            .toList();
    for (Row row : meant.stream().flatMap(reading -> reading.rows().stream()).toList()) {
      if (row.cells().stream().skip(1).anyMatch(cell -> !cell.isBlank())) {
        throw new BadInputException(file, row.line(), RosterMessage.SEVERAL_COLUMNS.with());
      }
    }
    Reading best =
        meant.stream()
            .max(Comparator.comparingInt(RosterFile::cellCount))
            .orElseThrow(() -> new BadInputException(file, RosterMessage.OPEN_QUOTE.with()));
    return best.rows().stream().map(row -> new Cell(row.line(), row.cells().get(0))).toList();
  }

  private static int cellCount(Reading reading) {
    return reading.rows().stream().mapToInt(row -> row.cells().size()).sum();
  }

  private static String textOf(Path file, Charset charset) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new BadInputException(file, RosterMessage.TOO_LARGE.with());
    }
    byte[] bytes = Files.readAllBytes(file);
    if (WORKBOOK_MARKS.contains(HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length)))) {
      throw new BadInputException(file, RosterMessage.WORKBOOK.with());
    }
    String text = new String(TextFiles.asUtf8(bytes, charset), UTF_8);
    if (text.contains(TextFiles.UNDECODED) || text.contains("\0")) {
      throw new BadInputException(
          file,
          charset.equals(UTF_8)
              ? RosterMessage.NOT_UTF_8.with(Names.of(file))
              : RosterMessage.NOT_IN_ENCODING.with(charset));
    }
    return text;
  }
}
