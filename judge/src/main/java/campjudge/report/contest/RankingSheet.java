package campjudge.report.contest;

import static campjudge.report.contest.Sheet.figure;
import static campjudge.report.contest.Sheet.words;

import campjudge.contest.AdjustMessage;
import campjudge.contest.Note;
import campjudge.contest.Standings;
import campjudge.contest.Standings.Row;
import campjudge.grade.Verdict;
import campjudge.message.CommonMessage;
import campjudge.report.AdjustedScore;
import campjudge.report.Phrase;
import campjudge.report.contest.Sheet.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** The ranking as a spreadsheet. */
final class RankingSheet {
  private static final Phrase TRIES = new Phrase("Tries", "提交次数");
  private static final Phrase MINUTE = new Phrase("Minute", "通过时间");

  private RankingSheet() {}

  static Sheet of(Standings standings, Edition edition) {
    List<List<Cell>> rows = new ArrayList<>();
    List<Cell> header = new ArrayList<>();
    header.addAll(List.of(words(edition.words(Phrase.RANK)), words(edition.words(Phrase.NAME))));
    if (standings.hasPenalties()) {
      header.addAll(
          List.of(words(edition.words(Phrase.SOLVED)), words(edition.words(Phrase.PENALTY))));
      for (Standings.Column column : standings.problems()) {
        for (Phrase part : List.of(TRIES, MINUTE, Phrase.PENALTY)) {
          header.add(words(column.name() + " " + edition.words(part)));
        }
      }
    } else {
      header.add(words(edition.words(Phrase.TOTAL)));
      standings.problems().forEach(column -> header.add(words(column.name())));
    }
    header.add(words(edition.words(Phrase.NOTES)));
    rows.add(header);
    for (Row row : standings.ranking()) {
      List<Cell> cells = new ArrayList<>();
      cells.add(figure(row.rank()));
      cells.add(words(row.contestant()));
      cells.add(figure(row.score()));
      if (row.penalty().isPresent()) {
        cells.addAll(penalties(row, row.penalty().get()));
      } else {
        for (int column = 0; column < row.entries().size(); column++) {
          cells.add(points(row, column));
        }
      }
      cells.add(notes(standings, row, edition));
      rows.add(cells);
    }
    return new Sheet(edition.chinese() ? Phrase.SCOREBOARD.chinese() : "Ranking", rows);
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

  private static Cell points(Row row, int column) {
    OptionalDouble points = row.points(column);
    return points.isPresent()
        ? figure(points.getAsDouble())
        : words(row.entries().get(column).isPresent() ? "JE" : "");
  }

  private static Cell notes(Standings standings, Row row, Edition edition) {
    List<Phrase> notes = new ArrayList<>();
    Phrase heading = Phrase.of(AdjustMessage.HEADING.with());
    for (AdjustedScore score : AdjustedScore.in(standings.problems(), row)) {
      Phrase change = Phrase.of(CommonMessage.ABOUT.with(score.problem(), score.explanation()));
      notes.add(
          sentence(
              new Phrase(
                  heading.english() + ", " + change.english(),
                  heading.chinese() + "，" + change.chinese())));
    }
    for (Note note : standings.notes()) {
      if (note.kind().rejects() && row.contestant().equals(note.contestant())) {
        notes.add(sentence(Phrase.of(note.brief())));
      }
    }
    notes.addAll(Phrase.warnings(row.hasJudgeError(), standings.sandboxed()));
    return words(notes.stream().map(edition::words).collect(Collectors.joining(" ")));
  }

  private static Phrase sentence(Phrase words) {
    return new Phrase(words.english() + ".", words.chinese() + "。");
  }
}
