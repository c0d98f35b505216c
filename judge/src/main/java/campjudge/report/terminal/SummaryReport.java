package campjudge.report.terminal;

import static campjudge.report.terminal.RankingTable.printTable;
import static campjudge.report.terminal.RankingTable.section;

import campjudge.contest.summary.GradedContest.Result;
import campjudge.contest.summary.Summary;
import campjudge.grade.Verdict;
import campjudge.message.Code;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.report.summary.SummaryView;
import campjudge.report.summary.SummaryViewMessage;
import campjudge.report.terminal.RankingTable.Cell;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** The totals over several contests on a terminal. */
public final class SummaryReport {
  private SummaryReport() {}

  public static void print(PrintStream out, Terminal terminal, Summary summary) {
    out.println(
        terminal.line(
            SummaryViewMessage.HEADING.with(summary.ranking().size(), summary.contests().size())));
    List<Code> headings = new ArrayList<>(List.of(TerminalMessage.RANK, TerminalMessage.NAME));
    headings.addAll(
        summary.hasPenalties()
            ? List.of(SummaryViewMessage.SOLVED, SummaryViewMessage.PENALTY)
            : List.of(TerminalMessage.TOTAL));
    headings.add(SummaryViewMessage.MEAN);
    List<Cell> header = new ArrayList<>();
    headings.forEach(heading -> header.add(Cell.plain(terminal.words(heading.with()))));
    summary.contests().forEach(contest -> header.add(Cell.plain(contest.title())));
    List<List<Cell>> table = new ArrayList<>(List.of(header));
    summary.ranking().forEach(row -> table.add(cells(terminal, summary, row)));
    printTable(out, terminal, table);

    var view = new SummaryView(summary);
    section(
        out,
        terminal,
        SummaryViewMessage.APPEALS_BELOW.with(),
        summary.ranking().stream()
            .flatMap(
                row ->
                    view.appeals(row).stream()
                        .map(appeal -> CommonMessage.ABOUT.with(row.contestant(), appeal)))
            .toList());
    List<Message> notes = new ArrayList<>(List.of(SummaryViewMessage.CELL_RULE.with()));
    if (summary.ranking().stream().anyMatch(row -> row.attendance() < row.results().size())) {
      notes.add(SummaryViewMessage.ABSENCE_RULE.with());
    }
    if (summary.hasLowerBound()) {
      notes.add(SummaryViewMessage.LOWER_BOUNDS.with());
    }
    if (!summary.sandboxed()) {
      notes.add(TerminalMessage.WITHOUT_SANDBOX.with());
    }
    notes.addAll(summary.allNotes());
    section(out, terminal, SummaryViewMessage.NOTES_BELOW.with(), notes);
  }

  private static List<Cell> cells(Terminal terminal, Summary summary, Summary.Row row) {
    List<Cell> cells = new ArrayList<>();
    cells.add(Cell.plain(String.valueOf(row.rank())));
    cells.add(Cell.plain(row.contestant()));
    cells.add(new Cell(SummaryView.total(row), row.isLowerBound() ? Style.of(Verdict.JE) : null));
    if (summary.hasPenalties()) {
      cells.add(Cell.plain(String.valueOf(row.penalty())));
    }
    cells.add(Cell.plain(SummaryView.mean(row)));
    var absent = new Cell(terminal.words(SummaryViewMessage.ABSENT.with()), Style.FAINT);
    int rankWidth = ("#" + summary.ranking().size()).length();
    row.results()
        .forEach(result -> cells.add(result.map(it -> cell(it, rankWidth)).orElse(absent)));
    return cells;
  }

  private static Cell cell(Result result, int rankWidth) {
    return new Cell(
        SummaryView.score(result) + " " + Text.padRight("#" + result.rank(), rankWidth),
        result.lowerBound() ? Style.of(Verdict.JE) : null);
  }
}
