package campjudge.contest;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * One student's points for one problem, before and after the coach's adjustments.
 *
 * @param before 0 if nothing was handed in; a lower bound after a judge error, as is {@code after}
 */
public record Adjusted(double before, double after, List<Adjustment> adjustments) {
  /**
   * Empty if there are no adjustments. They are added up first, so their order does not matter, and
   * cannot take the points below 0 or above the maximum.
   */
  public static Optional<Adjusted> of(double before, double maximum, List<Adjustment> adjustments) {
    if (adjustments.isEmpty()) {
      return Optional.empty();
    }
    // A checker's own score may lie outside the range.
    double least = Math.min(0, before);
    double most = Math.max(maximum, before);
    double after = Math.max(least, Math.min(most, sum(before, adjustments)));
    return Optional.of(new Adjusted(before, after, List.copyOf(adjustments)));
  }

  /** Whether 0 or the maximum kept the adjustments from counting in full. */
  public boolean isCapped() {
    return after != sum(before, adjustments);
  }

  private static double sum(double before, List<Adjustment> adjustments) {
    return Totals.sum(
        DoubleStream.concat(
            DoubleStream.of(before), adjustments.stream().mapToDouble(Adjustment::points)));
  }
}
