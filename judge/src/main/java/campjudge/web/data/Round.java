package campjudge.web.data;

import java.time.Instant;
import java.util.List;

/** A timed round. Every submission to its problems while it runs belongs to it. */
public record Round(
    long id, String title, Rule rule, Instant starts, Instant ends, List<String> problems) {
  /** How a round is scored. */
  public enum Rule {
    /** The last submission counts, and results are hidden until the end. */
    OI,
    /** The best submission counts. */
    IOI,
    /** Problems solved, then minutes taken plus 20 for each rejected try. */
    ICPC
  }

  public boolean hasStarted(Instant now) {
    return !now.isBefore(starts);
  }

  public boolean hasEnded(Instant now) {
    return !now.isBefore(ends);
  }

  public boolean isRunning(Instant now) {
    return hasStarted(now) && !hasEnded(now);
  }

  public boolean hidesResults(Instant now) {
    return rule == Rule.OI && !hasEnded(now);
  }
}
