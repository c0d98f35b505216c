package campjudge.contest.summary;

import campjudge.contest.Adjustment;
import java.util.List;

/**
 * As much of a graded contest as a summary needs.
 *
 * @param maximum infinite if there is none, or its report does not give it
 * @param icpc whether a score is a number of solved problems
 */
public record GradedContest(
    String title, double maximum, boolean icpc, List<Result> results, boolean sandboxed) {
  /**
   * One student's line of the ranking.
   *
   * @param penalty in minutes; 0 except under ICPC rules
   * @param present false if the student is listed but took no part
   * @param lowerBound whether a judge error, or work yet to be graded, may hide a better score
   * @param appeals already part of the score
   */
  public record Result(
      String contestant,
      int rank,
      double score,
      long penalty,
      boolean present,
      boolean lowerBound,
      List<Appeal> appeals) {
    private Result times(int factor) {
      return new Result(contestant, rank, score * factor, penalty, present, lowerBound, appeals);
    }
  }

  /** Points that the coach added or took away. */
  public record Appeal(String problem, Adjustment adjustment) {}

  /** As a summary holds it: without the absent, and with scores multiplied. */
  GradedContest counted(String label, int factor) {
    return new GradedContest(
        label,
        maximum * factor,
        icpc,
        results.stream().filter(Result::present).map(result -> result.times(factor)).toList(),
        sandboxed);
  }
}
