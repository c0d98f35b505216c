package campjudge.report.summary;

import static campjudge.report.contest.Sheet.figure;
import static campjudge.report.contest.Sheet.words;

import campjudge.contest.summary.GradedContest.Result;
import campjudge.contest.summary.Summary;
import campjudge.message.Catalogue;
import campjudge.report.Phrase;
import campjudge.report.contest.Sheet;
import campjudge.report.contest.Sheet.Cell;
import campjudge.report.contest.Spread;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** A summary as a workbook. An absence is an empty cell, which a spreadsheet's mean leaves out. */
public final class SummarySheets {
  private static final Cell EMPTY = words("");

  private SummarySheets() {}

  public static byte[] xlsx(SummaryView view) throws IOException {
    return Sheet.xlsx(students(view), contests(view), notes(view.summary()));
  }

  private static Sheet students(SummaryView view) {
    Summary summary = view.summary();
    List<Cell> header = new ArrayList<>(List.of(words(Phrase.RANK), words(Phrase.NAME)));
    header.addAll(
        summary.hasPenalties()
            ? List.of(words(Phrase.SOLVED), words(Phrase.PENALTY))
            : List.of(words(Phrase.TOTAL)));
    header.add(words(SummaryViewMessage.ATTENDED.phrase()));
    header.add(words(Phrase.MEAN));
    header.add(words(SummaryViewMessage.PERCENT.phrase()));
    summary.contests().forEach(contest -> header.add(words(contest.title())));
    summary.contests().forEach(it -> header.add(words(it.title() + " " + Phrase.RANK.both())));
    header.add(words(Phrase.NOTES));
    List<List<Cell>> rows = new ArrayList<>(List.of(header));
    for (Summary.Row row : summary.ranking()) {
      List<Cell> cells =
          new ArrayList<>(
              List.of(figure(row.rank()), words(row.contestant()), figure(row.total())));
      if (summary.hasPenalties()) {
        cells.add(figure((double) row.penalty()));
      }
      cells.add(figure((double) row.attendance()));
      cells.add(optional(row.mean()));
      cells.add(optional(summary.percent(row)));
      cells.addAll(byContest(row, Result::score));
      cells.addAll(byContest(row, Result::rank));
      cells.add(words(notes(view, row)));
      rows.add(cells);
    }
    return new Sheet("Summary 汇总", rows);
  }

  private static List<Cell> byContest(Summary.Row row, ToDoubleFunction<Result> value) {
    return row.results().stream()
        .map(result -> result.map(it -> figure(value.applyAsDouble(it))).orElse(EMPTY))
        .toList();
  }

  private static String notes(SummaryView view, Summary.Row row) {
    List<String> notes =
        new ArrayList<>(view.appeals(row).stream().map(Catalogue.ENGLISH::words).toList());
    for (int i = 0; i < row.results().size(); i++) {
      if (row.results().get(i).filter(Result::lowerBound).isPresent()) {
        String title = view.summary().contests().get(i).title();
        notes.add(title + ": " + SummaryViewMessage.MAY_RISE.phrase().both());
      }
    }
    return String.join("; ", notes);
  }

  private static Sheet contests(SummaryView view) {
    List<List<Cell>> rows = new ArrayList<>();
    rows.add(
        List.of(
            words("#"),
            words(SummaryViewMessage.CONTESTS.phrase()),
            words(SummaryViewMessage.MAXIMUM.phrase()),
            words(Phrase.STUDENTS),
            words(Phrase.BEST),
            words(Phrase.MEAN),
            words(Phrase.MEDIAN)));
    for (SummaryView.Column column : view.columns()) {
      double maximum = column.contest().maximum();
      Spread spread = column.spread();
      List<Cell> cells = new ArrayList<>();
      cells.add(figure(rows.size()));
      cells.add(words(column.contest().title()));
      cells.add(Double.isFinite(maximum) ? figure(maximum) : EMPTY);
      cells.add(figure(column.present()));
      for (String shown : List.of(spread.best(), spread.mean(), spread.median())) {
        cells.add(spread.scores().isEmpty() ? EMPTY : figure(Double.parseDouble(shown)));
      }
      rows.add(cells);
    }
    return new Sheet("Contests 比赛", rows);
  }

  private static Sheet notes(Summary summary) {
    List<Phrase> notes = new ArrayList<>(Phrase.warnings(false, summary.sandboxed()));
    notes.add(SummaryViewMessage.ABSENCE_RULE.phrase());
    summary.allNotes().forEach(note -> notes.add(Phrase.of(note)));
    List<List<Cell>> rows = new ArrayList<>();
    rows.add(List.of(words(Phrase.NOTES.english()), words(Phrase.NOTES.chinese())));
    notes.forEach(note -> rows.add(List.of(words(note.english()), words(note.chinese()))));
    return new Sheet(Phrase.NOTES.both(), rows);
  }

  private static Cell optional(OptionalDouble value) {
    return value.isPresent() ? figure(value.getAsDouble()) : EMPTY;
  }
}
