package campjudge.report;

import campjudge.grade.SubmissionResult;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Scores without the noise of adding up thirds: 95, not 95.0 or 94.99999999999999. */
public final class Scores {
  private Scores() {}

  public static String exact(double score) {
    return rounded(score).stripTrailingZeros().toPlainString();
  }

  public static String outOf(SubmissionResult result) {
    return brief(result.score())
        + (Double.isFinite(result.maxScore()) ? "/" + brief(result.maxScore()) : "");
  }

  /** Rounded down, so that a score short of full never looks full. */
  public static String brief(double score) {
    return rounded(score).setScale(2, RoundingMode.DOWN).stripTrailingZeros().toPlainString();
  }

  private static BigDecimal rounded(double score) {
    return BigDecimal.valueOf(score).setScale(6, RoundingMode.HALF_UP);
  }
}
