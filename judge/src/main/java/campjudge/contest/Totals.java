package campjudge.contest;

import static campjudge.grade.SubmissionResult.rounded;

import java.util.stream.DoubleStream;

/**
 * Arithmetic on scores. They arrive rounded to six decimals, so each is first turned back into the
 * fraction that it was: three times 33.333333 must tie with 100.
 */
public final class Totals {
  /** No two such fractions round to the same six decimals. */
  private static final int MAX_DENOMINATOR = 1000;

  private Totals() {}

  public static double sum(DoubleStream scores) {
    return rounded(scores.map(Totals::unrounded).sum());
  }

  /** A weight of 0 gives 0 even where the score is unbounded. */
  public static double weighted(double weight, double score) {
    return weight == 0 ? 0 : rounded(weight * unrounded(score));
  }

  private static double unrounded(double score) {
    for (int denominator = 1; denominator <= MAX_DENOMINATOR; denominator++) {
      double fraction = Math.rint(score * denominator) / denominator;
      if (rounded(fraction) == score) {
        return fraction;
      }
    }
    return score;
  }
}
