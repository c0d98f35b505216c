package campjudge.report.terminal;

import static campjudge.report.terminal.RankingTable.printTable;
import static campjudge.report.terminal.RankingTable.section;

import campjudge.contest.AdjustMessage;
import campjudge.contest.Note;
import campjudge.contest.ScoreChange;
import campjudge.contest.Standings;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.report.AdjustedScore;
import campjudge.report.Scores;
import campjudge.report.Shown;
import campjudge.report.terminal.RankingTable.Cell;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A contest's ranking on a terminal, with what the coach should look into below it. */
public final class ContestReport {
  private ContestReport() {}

  public static void print(
      PrintStream out, Terminal terminal, Standings standings, List<ScoreChange> changes) {
    out.println(
        terminal.line(
            TerminalMessage.CONTEST.with(
                standings.title(), standings.ranking().size(), standings.problems().size())));
    List<List<Cell>> table = new ArrayList<>();
    table.add(
        Stream.concat(
                Stream.of(TerminalMessage.RANK, TerminalMessage.NAME, TerminalMessage.TOTAL)
                    .map(heading -> terminal.words(heading.with())),
                standings.problems().stream().map(Standings.Column::name))
            .map(Cell::plain)
            .toList());
    standings.ranking().forEach(row -> table.add(cells(row)));
    printTable(out, terminal, table);
    section(
        out,
        terminal,
        AdjustMessage.SECTION.with(),
        AdjustedScore.in(standings).stream().map(AdjustedScore::line).toList());
    section(out, terminal, TerminalMessage.JUDGE_ERRORS.with(), judgeErrors(standings));
    section(out, terminal, TerminalMessage.GUESSED.with(), guesses(standings));
    section(
        out,
        terminal,
        TerminalMessage.SCORE_CHANGES.with(),
        changes.stream().map(ContestReport::change).toList());
    if (!standings.sandboxed()) {
      out.println(terminal.line(TerminalMessage.WITHOUT_SANDBOX.with()));
    }
  }

  private static List<Message> guesses(Standings standings) {
    return Stream.concat(
            standings.problems().stream()
                .filter(column -> !column.problem().guesses().isEmpty())
                .map(
                    column ->
                        CommonMessage.ABOUT.with(
                            column.name(), Message.clauses(column.problem().guesses()))),
            Note.notable(standings.notes()).stream()
                .map(
                    note ->
                        note.contestant() == null
                            ? note.brief()
                            : CommonMessage.ABOUT.with(note.contestant(), note.brief())))
        .toList();
  }

  private static Message change(ScoreChange change) {
    return TerminalMessage.SCORE_CHANGE.with(
        change.contestant(), change.problem(), points(change.before()), points(change.after()));
  }

  private static List<Cell> cells(Standings.Row row) {
    var total =
        new Cell(
            Scores.brief(row.score())
                + (row.hasJudgeError() ? "+" : "")
                + (row.isAdjusted() ? AdjustedScore.MARK : ""),
            row.hasJudgeError() ? Style.of(Verdict.JE) : null);
    return Stream.concat(
            Stream.of(Cell.plain(String.valueOf(row.rank())), Cell.plain(row.contestant()), total),
            IntStream.range(0, row.entries().size()).mapToObj(column -> cell(row, column)))
        .toList();
  }

  private static Cell cell(Standings.Row row, int column) {
    boolean adjusted = row.adjusted(column).isPresent();
    Optional<Verdict> handedIn = row.entries().get(column).map(entry -> entry.result().verdict());
    if (handedIn.isEmpty()) {
      return adjusted
          ? new Cell(Shown.points(row, column) + " -  ", null)
          : new Cell("-", Style.FAINT);
    }
    Verdict verdict = handedIn.get();
    if (verdict == Verdict.JE) {
      return new Cell(Text.padRight(Shown.points(row, column), 3), Style.of(verdict));
    }
    String points = verdict == Verdict.CE && !adjusted ? "" : Shown.points(row, column) + " ";
    return new Cell(points + Text.padRight(verdict.name(), 3), Style.of(verdict));
  }

  /** One line for each cause, since one broken checker fails a whole class. */
  private static List<Message> judgeErrors(Standings standings) {
    Map<Message, List<String>> sourcesByCause =
        standings.ranking().stream()
            .flatMap(row -> row.entries().stream())
            .flatMap(Optional::stream)
            .map(Standings.Entry::result)
            .filter(result -> result.verdict() == Verdict.JE)
            .collect(
                Collectors.groupingBy(
                    SubmissionResult::reason,
                    LinkedHashMap::new,
                    Collectors.mapping(SubmissionResult::source, Collectors.toList())));
    return sourcesByCause.entrySet().stream()
        .map(cause -> CommonMessage.ABOUT.with(firstOf(cause.getValue()), cause.getKey()))
        .toList();
  }

  private static Message firstOf(List<String> sources) {
    return sources.size() == 1
        ? Message.of(sources.get(0))
        : TerminalMessage.SOURCES_AND_MORE.with(sources.get(0), sources.size() - 1);
  }

  private static Message points(@Nullable Double points) {
    return points == null ? TerminalMessage.NO_SCORE.with() : Message.of(Scores.brief(points));
  }
}
