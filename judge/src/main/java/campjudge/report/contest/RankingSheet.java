package campjudge.report.contest;

import static campjudge.report.contest.Sheet.figure;
import static campjudge.report.contest.Sheet.words;

import campjudge.contest.Standings;
import campjudge.contest.Standings.Entry;
import campjudge.contest.Standings.Row;
import campjudge.grade.Verdict;
import campjudge.report.Phrase;
import campjudge.report.contest.Sheet.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The ranking as a spreadsheet. */
final class RankingSheet {
  private static final Phrase TRIES = new Phrase("Tries", "提交次数");
  private static final Phrase MINUTE = new Phrase("Minute", "通过时间");

  private RankingSheet() {}

  static Sheet of(Standings standings) {
    List<List<Cell>> rows = new ArrayList<>();
    List<Cell> header = new ArrayList<>();
    header.addAll(List.of(words(Phrase.RANK), words(Phrase.NAME)));
    if (standings.hasPenalties()) {
      header.addAll(List.of(words(Phrase.SOLVED), words(Phrase.PENALTY)));
      for (Standings.Column column : standings.problems()) {
        for (Phrase part : List.of(TRIES, MINUTE, Phrase.PENALTY)) {
          header.add(words(column.name() + " " + part.both()));
        }
      }
    } else {
      header.add(words(Phrase.TOTAL));
      standings.problems().forEach(column -> header.add(words(column.name())));
    }
    header.add(words(Phrase.NOTES));
    rows.add(header);
    for (Row row : standings.ranking()) {
      List<Cell> cells = new ArrayList<>();
      cells.add(figure(row.rank()));
      cells.add(words(row.contestant()));
      cells.add(figure(row.score()));
      if (row.penalty().isPresent()) {
        cells.addAll(penalties(row, row.penalty().get()));
      } else {
        row.entries()
            .forEach(entry -> cells.add(entry.map(RankingSheet::points).orElse(words(""))));
      }
      cells.add(
          words(
              Phrase.warnings(row.hasJudgeError(), standings.sandboxed()).stream()
                  .map(Phrase::both)
                  .collect(Collectors.joining(" "))));
      rows.add(cells);
    }
    return new Sheet("Ranking", rows);
  }

  private static List<Cell> penalties(Row row, Standings.Penalty penalty) {
    List<Cell> cells = new ArrayList<>(List.of(figure((double) penalty.minutes())));
    for (int i = 0; i < penalty.problems().size(); i++) {
      Standings.Tries tries = penalty.problems().get(i);
      Long minute = tries.minute();
      boolean inDoubt =
          row.entries().get(i).filter(entry -> entry.result().verdict() == Verdict.JE).isPresent();
      cells.add(figure(tries.count()));
      cells.add(minute == null ? words(inDoubt ? "JE" : "") : figure(minute.doubleValue()));
      cells.add(figure((double) tries.penalty()));
    }
    return cells;
  }

  private static Cell points(Entry entry) {
    return entry.result().verdict() == Verdict.JE ? words("JE") : figure(entry.points());
  }
}
