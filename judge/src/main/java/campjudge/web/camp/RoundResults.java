package campjudge.web.camp;

import campjudge.contest.Standings;
import campjudge.contest.Totals;
import campjudge.contest.summary.GradedContest;
import campjudge.web.data.Round;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Puts rounds into the form that a summary adds up. */
public final class RoundResults {
  private RoundResults() {}

  /** The earliest first. A round that is still frozen counts for the coach alone. */
  public static List<GradedContest> ended(Camp camp, Visibility to) {
    return to.rounds().stream()
        .filter(round -> round.hasEnded(to.now()))
        .filter(round -> to.viewer().coach() || !round.isFrozen(to.now()))
        .sorted(Comparator.comparing(Round::starts).thenComparingLong(Round::id))
        .map(round -> of(camp, round, camp.scoreboards.of(to, round).orElseThrow()))
        .toList();
  }

  private static GradedContest of(Camp camp, Round round, Board board) {
    Standings standings = new BoardStandings(camp, board, round).summary();
    List<GradedContest.Result> results = new ArrayList<>();
    for (Board.Line line : board.lines()) {
      Standings.Row row = standings.ranking().get(results.size());
      boolean waiting = line.tallies().stream().anyMatch(Tally::waiting);
      List<GradedContest.Appeal> appeals = new ArrayList<>();
      for (int i = 0; i < board.problems().size(); i++) {
        String problem = board.problems().get(i);
        row.adjusted(i).stream()
            .flatMap(adjusted -> adjusted.adjustments().stream())
            .forEach(it -> appeals.add(new GradedContest.Appeal(problem, it)));
      }
      results.add(
          new GradedContest.Result(
              row.contestant(),
              row.rank(),
              row.score(),
              line.penalty(),
              waiting
                  || !appeals.isEmpty()
                  || row.entries().stream().anyMatch(it -> it.isPresent()),
              waiting || row.hasJudgeError(),
              appeals));
    }
    return new GradedContest(
        round.title(),
        Totals.sum(standings.problems().stream().mapToDouble(Standings.Column::maxPoints)),
        round.rule() == Round.Rule.ICPC,
        results,
        camp.sandboxed);
  }
}
