package campjudge.contest;

import campjudge.grade.SubmissionResult;
import campjudge.problem.BadInputException;
import campjudge.problem.files.Numbers;

/**
 * Points that the coach gives or takes, as after an appeal.
 *
 * @param points as the scoreboard counts them, so a problem's weight does not multiply them
 */
public record Adjustment(double points, String reason) {
  public static final int MAX_REASON_LENGTH = 500;

  private static final int MAX_POINTS = 1_000_000_000;

  /** From what the coach typed. */
  public static Adjustment parse(String points, String reason) {
    double number = Numbers.finite(points.replace('−', '-'));
    if (Math.abs(number) > MAX_POINTS) {
      throw new BadInputException(AdjustMessage.TOO_MANY_POINTS.with(MAX_POINTS));
    }
    String line = reason.replaceAll("[\\s\\p{Z}]+", " ").strip();
    if (line.isEmpty()) {
      throw new BadInputException(AdjustMessage.NO_REASON.with());
    }
    if (line.length() > MAX_REASON_LENGTH) {
      throw new BadInputException(AdjustMessage.LONG_REASON.with(MAX_REASON_LENGTH));
    }
    return new Adjustment(SubmissionResult.rounded(number), line);
  }
}
