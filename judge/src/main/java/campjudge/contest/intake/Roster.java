package campjudge.contest.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.format.YamlNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads the students' names from a list in {@code contest.yaml}, or from the file that it names.
 */
final class Roster {
  private static final int MAX_BYTES = 8 << 20;
  private static final Set<String> HEADINGS =
      Set.of(
          "name",
          "names",
          "fullname",
          "student",
          "students",
          "studentname",
          "contestant",
          "姓名",
          "名字",
          "学生",
          "学生姓名",
          "选手",
          "选手姓名");

  private record Row(int line, List<String> cells) {}

  private final Set<String> names = new LinkedHashSet<>();

  private Roster() {}

  static List<String> read(YamlNode node, Path dir) throws IOException {
    var roster = new Roster();
    if (node.isMapping()) {
      node.allowOnly(List.of("file", "column", "encoding"));
      roster.addFile(
          node.get("file")
              .orElseThrow(() -> node.error("this needs a line 'file: students.csv' too")),
          dir,
          node.get("column").map(column -> Set.of(Names.key(column.text()))).orElse(Set.of()),
          node.get("encoding").map(encoding -> encoding.as(Roster::charset)).orElse(UTF_8));
    } else if (node.items().equals(List.of(node))) {
      roster.addFile(node, dir, Set.of(), UTF_8);
    } else {
      node.items().forEach(item -> roster.add(item.text(), item::error));
    }
    return List.copyOf(roster.names);
  }

  private void add(String name, Function<String, BadInputException> error) {
    if (!Names.key(name).isEmpty() && !names.add(Names.tidy(name))) {
      throw error.apply(
          "'"
              + Names.tidy(name)
              + "' is on the roster twice; give each student the name of their own folder");
    }
  }

  private void addFile(YamlNode name, Path dir, Set<String> column, Charset charset)
      throws IOException {
    Path file = name.as(typed -> ContestFile.resolve(dir, typed));
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw name.error(
          "cannot read the file '"
              + name.text()
              + "'; give a .txt or .csv file, or a list such as [Ann, Bo]");
    }
    String text = textOf(file, charset);
    String separators = Names.key(Names.of(file)).endsWith(".txt") ? "\t" : ",;\t";
    List<List<Row>> readings =
        separators
            .chars()
            .mapToObj(separator -> rowsOf(text, (char) separator))
            .flatMap(Optional::stream)
            .toList();
    if (readings.isEmpty()) {
      throw new BadInputException(file, "has a quotation mark that is not closed");
    }
    for (List<Row> rows : readings) {
      for (int top = 0; top < rows.size(); top++) {
        List<String> cells = rows.get(top).cells();
        for (int at = 0; at < cells.size(); at++) {
          if ((column.isEmpty() ? HEADINGS : column).contains(Names.key(cells.get(at)))) {
            addColumn(file, rows.subList(top + 1, rows.size()), at);
            return;
          }
        }
      }
    }
    if (!column.isEmpty()) {
      throw name.error("no column of '" + name.text() + "' has the heading that 'column' gives");
    }
    for (Row row : readings.stream().flatMap(List::stream).toList()) {
      if (row.cells().stream().skip(1).anyMatch(cell -> !cell.isBlank())) {
        throw new BadInputException(
            file,
            row.line(),
            "has several columns; head that of the names 'name' or '姓名', or set the roster's 'column'");
      }
    }
    addColumn(
        file, readings.stream().max(Comparator.comparingInt(Roster::cellCount)).orElseThrow(), 0);
  }

  private static int cellCount(List<Row> rows) {
    return rows.stream().mapToInt(row -> row.cells().size()).sum();
  }

  private void addColumn(Path file, List<Row> rows, int column) {
    for (Row row : rows) {
      if (column < row.cells().size()) {
        add(row.cells().get(column), message -> new BadInputException(file, row.line(), message));
      }
    }
    if (names.isEmpty()) {
      throw new BadInputException(file, "holds no names; write one on each line");
    }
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
    if (Names.key(Names.of(file)).matches(".*\\.(xlsx?|ods|et)")) {
      throw new BadInputException(file, "is a workbook; save it as 'CSV UTF-8'");
    }
    try (InputStream in = TextFiles.open(file)) {
      String text = charset.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes())).toString();
      if (text.indexOf('\0') >= 0) {
        throw new CharacterCodingException();
      }
      return text;
    } catch (CharacterCodingException e) {
      throw new BadInputException(
          file,
          "is not "
              + charset
              + " text; save it as 'CSV UTF-8', or write 'roster: {file: "
              + Names.of(file)
              + ", encoding: GBK}'");
    }
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("'" + name + "' is not an encoding such as GBK");
    }
  }
}
