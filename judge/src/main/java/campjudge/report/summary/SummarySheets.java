package campjudge.report.summary;

import static campjudge.report.contest.Sheet.figure;
import static campjudge.report.contest.Sheet.words;

import campjudge.contest.summary.GradedContest.Result;
import campjudge.contest.summary.Summary;
import campjudge.report.Phrase;
import campjudge.report.contest.Edition;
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

  private final SummaryView view;
  private final Edition edition;

  public SummarySheets(SummaryView view, Edition edition) {
    this.view = view;
    this.edition = edition;
  }

  public byte[] xlsx() throws IOException {
    return Sheet.xlsx(students(), contests(), notes());
  }

  private Cell cell(Phrase phrase) {
    return words(edition.words(phrase));
  }

  private Sheet students() {
    Summary summary = view.summary();
    List<Cell> header = new ArrayList<>(List.of(cell(Phrase.RANK), cell(Phrase.NAME)));
    header.addAll(
        summary.hasPenalties()
            ? List.of(cell(Phrase.SOLVED), cell(Phrase.PENALTY))
            : List.of(cell(Phrase.TOTAL)));
    header.add(cell(SummaryViewMessage.ATTENDED.phrase()));
    header.add(cell(Phrase.MEAN));
    header.add(cell(SummaryViewMessage.PERCENT.phrase()));
    summary.contests().forEach(contest -> header.add(words(contest.title())));
    summary
        .contests()
        .forEach(it -> header.add(words(it.title() + " " + edition.words(Phrase.RANK))));
    header.add(cell(Phrase.NOTES));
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
      cells.add(words(notes(row)));
      rows.add(cells);
    }
    return new Sheet(edition.words(new Phrase("Summary", "汇总")), rows);
  }

  private static List<Cell> byContest(Summary.Row row, ToDoubleFunction<Result> value) {
    return row.results().stream()
        .map(result -> result.map(it -> figure(value.applyAsDouble(it))).orElse(EMPTY))
        .toList();
  }

  private String notes(Summary.Row row) {
    List<String> notes =
        new ArrayList<>(view.appeals(row).stream().map(Phrase::of).map(edition::words).toList());
    for (int i = 0; i < row.results().size(); i++) {
      if (row.results().get(i).filter(Result::lowerBound).isPresent()) {
        String title = view.summary().contests().get(i).title();
        notes.add(title + ": " + edition.words(SummaryViewMessage.MAY_RISE.phrase()));
      }
    }
    return String.join("; ", notes);
  }

  private Sheet contests() {
    List<List<Cell>> rows = new ArrayList<>();
    rows.add(
        List.of(
            words("#"),
            cell(SummaryViewMessage.CONTESTS.phrase()),
            cell(SummaryViewMessage.MAXIMUM.phrase()),
            cell(Phrase.STUDENTS),
            cell(Phrase.BEST),
            cell(Phrase.MEAN),
            cell(Phrase.MEDIAN)));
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
    return new Sheet(edition.words(SummaryViewMessage.CONTESTS.phrase()), rows);
  }

  private Sheet notes() {
    Summary summary = view.summary();
    List<Phrase> notes = new ArrayList<>(Phrase.warnings(false, summary.sandboxed()));
    notes.add(SummaryViewMessage.ABSENCE_RULE.phrase());
    summary.allNotes().forEach(note -> notes.add(Phrase.of(note)));
    List<List<Cell>> rows = new ArrayList<>();
    rows.add(List.of(cell(Phrase.NOTES)));
    notes.forEach(note -> rows.add(List.of(cell(note))));
    return new Sheet(edition.words(Phrase.NOTES), rows);
  }

  private static Cell optional(OptionalDouble value) {
    return value.isPresent() ? figure(value.getAsDouble()) : EMPTY;
  }
}
