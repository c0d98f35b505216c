package campjudge.web.data;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A timed round. Every submission to its problems while it runs belongs to it.
 *
 * @param freezes from when students' scoreboards show no new results; null if they show all
 * @param sumsSubtasks whether each subtask's best counts, whichever submission it is from
 */
public record Round(
    long id,
    String title,
    Rule rule,
    Instant starts,
    Instant ends,
    List<String> problems,
    @Nullable Instant freezes,
    boolean sumsSubtasks) {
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

  /** It stays frozen after the end, until the coach unfreezes it. */
  public boolean isFrozen(Instant now) {
    return freezes != null && !now.isBefore(freezes);
  }

  /** A freeze that is yet to come keeps its distance from the end; one that has begun stays. */
  public Round extended(Duration by, Instant now) {
    Instant freeze = freezes == null || isFrozen(now) ? freezes : freezes.plus(by);
    return new Round(id, title, rule, starts, ends.plus(by), problems, freeze, sumsSubtasks);
  }

  public Round endedAt(Instant now) {
    return new Round(
        id, title, rule, starts, now, problems, isFrozen(now) ? freezes : null, sumsSubtasks);
  }

  public Round unfrozen() {
    return new Round(id, title, rule, starts, ends, problems, null, sumsSubtasks);
  }

  public Round titled(String newTitle) {
    return new Round(id, newTitle, rule, starts, ends, problems, freezes, sumsSubtasks);
  }

  public boolean hidesResults(Instant now) {
    return rule == Rule.OI && !hasEnded(now);
  }
}
