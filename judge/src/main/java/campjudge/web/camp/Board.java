package campjudge.web.camp;

import campjudge.contest.Ranking;
import campjudge.contest.Totals;
import campjudge.web.data.Account;
import campjudge.web.data.Round;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * A scoreboard.
 *
 * @param lines best first, and by name within a rank
 */
public record Board(Round.Rule rule, List<String> problems, List<Line> lines) {
  /**
   * A student.
   *
   * @param penalty in minutes; 0 except under ICPC rules
   * @param tallies one for each problem
   */
  public record Line(int rank, Account student, double score, long penalty, List<Tally> tallies) {
    private Line at(int place) {
      return new Line(place, student, score, penalty, tallies);
    }
  }

  private static final Comparator<Line> BETTER_FIRST =
      Comparator.comparingDouble(Line::score).reversed().thenComparingLong(Line::penalty);

  static Board rank(
      Round.Rule rule,
      Instant start,
      List<String> problems,
      List<Account> students,
      BiFunction<Account, String, Tally> tallyOf) {
    List<Line> lines = new ArrayList<>();
    for (Account student : students) {
      List<Tally> tallies =
          problems.stream().map(problem -> tallyOf.apply(student, problem)).toList();
      double score = Totals.sum(tallies.stream().mapToDouble(tally -> tally.points(rule)));
      long penalty =
          rule == Round.Rule.ICPC
              ? tallies.stream().mapToLong(tally -> tally.penalty(start)).sum()
              : 0;
      lines.add(new Line(0, student, score, penalty, tallies));
    }
    return new Board(
        rule, problems, Ranking.of(lines, BETTER_FIRST, line -> line.student().name(), Line::at));
  }

  public boolean hasJudgeError() {
    return tallies().anyMatch(Tally::judgeError);
  }

  public boolean isWaiting() {
    return tallies().anyMatch(Tally::waiting);
  }

  private Stream<Tally> tallies() {
    return lines.stream().flatMap(line -> line.tallies().stream());
  }
}
