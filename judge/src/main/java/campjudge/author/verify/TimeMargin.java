package campjudge.author.verify;

import campjudge.problem.setter.SetterFiles;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The room between the submissions that must pass and those that must run out of time.
 *
 * @param fastestTooSlow of the too-slow submissions, the one whose worst test takes least; null if
 *     there are none
 */
public record TimeMargin(long limitMs, Timed slowestAccepted, @Nullable Timed fastestTooSlow) {
  /** The ICPC format's default safety factors, below the limit and above it. */
  private static final double ACCEPTED_FACTOR = 2;

  static final double TOO_SLOW_FACTOR = 1.5;

  /**
   * One run's CPU time.
   *
   * @param over whether the submission's worst time is only known to be more than this
   */
  public record Timed(String submission, String test, long cpuMs, boolean over) {}

  /** Whether the problem's own limit keeps both safety factors. */
  public boolean safe() {
    return fits(limitMs);
  }

  /** The least round limit that keeps both safety factors, if any does. */
  public Optional<Long> suggestedMs() {
    return Stream.of(1000L, 500L, 100L)
        .map(step -> leastLimit(slowestAccepted, step))
        .filter(this::fits)
        .findFirst();
  }

  static long leastLimit(Timed accepted, long stepMs) {
    return new SetterFiles.Timing(ACCEPTED_FACTOR, stepMs).limitFor(accepted.cpuMs());
  }

  private boolean fits(long limit) {
    return slowestAccepted.cpuMs() * ACCEPTED_FACTOR <= limit
        && (fastestTooSlow == null || limit * TOO_SLOW_FACTOR <= fastestTooSlow.cpuMs());
  }
}
