package campjudge.web.camp;

import campjudge.contest.Adjusted;
import campjudge.contest.Ranking;
import campjudge.contest.Totals;
import campjudge.web.data.Account;
import campjudge.web.data.Round;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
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
   * @param adjusted by problem's index, where the coach changed the points
   */
  public record Line(
      int rank,
      Account student,
      double score,
      long penalty,
      List<Tally> tallies,
      Map<Integer, Adjusted> adjusted) {
    private Line at(int place) {
      return new Line(place, student, score, penalty, tallies, adjusted);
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
      lines.add(new Line(0, student, score, penalty, tallies, Map.of()));
    }
    return ranked(rule, problems, lines);
  }

  private static Board ranked(Round.Rule rule, List<String> problems, List<Line> lines) {
    return new Board(
        rule, problems, Ranking.of(lines, BETTER_FIRST, line -> line.student().name(), Line::at));
  }

  /** Ranked again, with the coach's changes. */
  Board with(List<AdjustedTally> changes) {
    if (changes.isEmpty()) {
      return this;
    }
    Map<Long, Map<Integer, Adjusted>> byStudent = new HashMap<>();
    for (AdjustedTally change : changes) {
      byStudent
          .computeIfAbsent(change.student().id(), unused -> new HashMap<>())
          .put(problems.indexOf(change.problem()), change.adjusted());
    }
    return ranked(
        rule,
        problems,
        lines.stream()
            .map(line -> with(line, byStudent.getOrDefault(line.student().id(), Map.of())))
            .toList());
  }

  private Line with(Line line, Map<Integer, Adjusted> adjusted) {
    double score =
        Totals.sum(
            IntStream.range(0, problems.size())
                .mapToDouble(
                    at -> {
                      Adjusted change = adjusted.get(at);
                      return change != null ? change.after() : line.tallies().get(at).points(rule);
                    }));
    return new Line(0, line.student(), score, line.penalty(), line.tallies(), adjusted);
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
