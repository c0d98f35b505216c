package campjudge.report.terminal;

import campjudge.contest.ScoreChange;
import campjudge.contest.Standings;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.report.Scores;
import campjudge.report.Shown;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A contest's ranking on a terminal, with what the coach should look into below it. */
public final class ContestReport {
  private static final int MAX_NAME_WIDTH = 32;
  private static final int NAME_COLUMN = 1;

  private record Cell(String text, @Nullable Style style) {
    static Cell plain(String text) {
      return new Cell(Text.truncate(Text.safe(text), MAX_NAME_WIDTH), null);
    }
  }

  private ContestReport() {}

  public static void print(
      PrintStream out, Terminal terminal, Standings standings, List<ScoreChange> changes) {
    out.println(
        Text.safe(standings.title())
            + ": "
            + Text.count(standings.ranking().size(), "student")
            + ", "
            + Text.count(standings.problems().size(), "problem"));
    List<List<Cell>> table = new ArrayList<>();
    table.add(
        Stream.concat(
                Stream.of("Rank", "Name", "Total"),
                standings.problems().stream().map(Standings.Column::name))
            .map(Cell::plain)
            .toList());
    standings.ranking().forEach(row -> table.add(cells(row)));
    printTable(out, terminal, table);
    section(out, "Judge errors (a total with + may be too low):", judgeErrors(standings));
    section(
        out,
        "Guessed or passed over:",
        Stream.concat(
                standings.problems().stream()
                    .filter(column -> !column.problem().guesses().isEmpty())
                    .map(column -> column.name() + ": " + Shown.guesses(column.problem())),
                standings.notes().stream()
                    .map(
                        note ->
                            (note.contestant() == null ? "" : note.contestant() + ": ")
                                + Shown.words(note.reason())))
            .toList());
    section(
        out,
        "Changed since the last run:",
        changes.stream()
            .map(
                change ->
                    change.contestant()
                        + ", "
                        + change.problem()
                        + ": "
                        + points(change.before())
                        + " -> "
                        + points(change.after()))
            .toList());
    if (!standings.sandboxed()) {
      out.println("Graded without the sandbox.");
    }
  }

  private static List<Cell> cells(Standings.Row row) {
    var total =
        new Cell(
            Scores.brief(row.score()) + (row.hasJudgeError() ? "+" : ""),
            row.hasJudgeError() ? Style.of(Verdict.JE) : null);
    return Stream.concat(
            Stream.of(Cell.plain(String.valueOf(row.rank())), Cell.plain(row.contestant()), total),
            row.entries().stream()
                .map(entry -> entry.map(ContestReport::cell).orElse(new Cell("-", Style.FAINT))))
        .toList();
  }

  private static Cell cell(Standings.Entry entry) {
    Verdict verdict = entry.result().verdict();
    String points =
        verdict == Verdict.JE || verdict == Verdict.CE ? "" : Scores.brief(entry.points()) + " ";
    return new Cell(points + Text.padRight(verdict.name(), 3), Style.of(verdict));
  }

  private static void printTable(PrintStream out, Terminal terminal, List<List<Cell>> table) {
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

  /** One line for each cause, since one broken checker fails a whole class. */
  private static List<String> judgeErrors(Standings standings) {
    Map<String, List<String>> sourcesByCause =
        standings.ranking().stream()
            .flatMap(row -> row.entries().stream())
            .flatMap(Optional::stream)
            .map(Standings.Entry::result)
            .filter(result -> result.verdict() == Verdict.JE)
            .collect(
                Collectors.groupingBy(
                    result -> Shown.words(result.reason()),
                    LinkedHashMap::new,
                    Collectors.mapping(SubmissionResult::source, Collectors.toList())));
    return sourcesByCause.entrySet().stream()
        .map(
            cause ->
                cause.getValue().get(0)
                    + (cause.getValue().size() > 1
                        ? " and " + (cause.getValue().size() - 1) + " more"
                        : "")
                    + ": "
                    + cause.getKey())
        .toList();
  }

  private static String points(@Nullable Double points) {
    return points == null ? "no score" : Scores.exact(points);
  }

  private static void section(PrintStream out, String heading, List<String> lines) {
    if (!lines.isEmpty()) {
      out.println();
      out.println(heading);
      lines.forEach(line -> out.println("  " + Text.safe(line)));
    }
  }
}
