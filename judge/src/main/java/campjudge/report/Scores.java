package campjudge.report;

import campjudge.grade.SubmissionResult;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Scores without the noise of adding up thirds: 95, not 95.0 or 94.99999999999999. */
public final class Scores {
  private Scores() {}

  /** As it is stored, for JSON. */
  public static String exact(double score) {
    return rounded(score).stripTrailingZeros().toPlainString();
  }

  public static String outOf(SubmissionResult result) {
    return brief(result.score())
        + (Double.isFinite(result.maxScore()) ? "/" + brief(result.maxScore()) : "");
  }

  /**
   * The one way in which a person is shown a score: to two decimals, half up, as a spreadsheet
   * would round it. One that would then look whole, as 99.996 or 0.004 would, keeps more.
   */
  public static String brief(double score) {
    BigDecimal exact = rounded(score);
    for (int decimals = 2; decimals < exact.scale(); decimals++) {
      BigDecimal shown = exact.setScale(decimals, RoundingMode.HALF_UP).stripTrailingZeros();
      if (shown.scale() > 0) {
        return shown.toPlainString();
      }
    }
    return exact(score);
  }

  private static BigDecimal rounded(double score) {
    return BigDecimal.valueOf(score).setScale(6, RoundingMode.HALF_UP);
  }
}
