package campjudge.problem;

import java.util.Arrays;
import java.util.List;

/**
 * Tests or smaller groups whose scores combine into one.
 *
 * @param requires earlier groups that must pass, or this one is skipped
 */
public record Group(
    String name,
    Aggregation aggregation,
    List<Scored> children,
    List<String> requires,
    Policy policy)
    implements Scored {
  public Group {
    children = List.copyOf(children);
  }

  public Group(String name, Aggregation aggregation, List<Scored> children) {
    this(name, aggregation, children, List.of(), Policy.RUN_ALL);
  }

  /** How the children's scores combine. */
  public enum Aggregation {
    SUM,
    MIN,
    MAX,
    AVERAGE;

    public double combine(double[] scores) {
      return switch (this) {
        case SUM -> Arrays.stream(scores).sum();
        case MIN -> Arrays.stream(scores).min().orElse(0);
        case MAX -> Arrays.stream(scores).max().orElse(0);
        case AVERAGE -> Arrays.stream(scores).average().orElse(0);
      };
    }
  }

  /**
   * What a failure in the group leads to.
   *
   * @param stopsAtFailure whether the children after a failed one are skipped; partial points are
   *     no failure
   */
  public record Policy(boolean stopsAtFailure) {
    public static final Policy RUN_ALL = new Policy(false);
    public static final Policy STOP_AT_FAILURE = new Policy(true);
  }

  @Override
  public double maxScore() {
    return aggregation.combine(children.stream().mapToDouble(Scored::maxScore).toArray());
  }

  @Override
  public List<TestCase> tests() {
    return children.stream().flatMap(child -> child.tests().stream()).toList();
  }
}
