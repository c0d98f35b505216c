package campjudge.problem;

import java.util.Arrays;
import java.util.List;

/** Tests or smaller groups whose scores combine into one. */
public record Group(String name, Aggregation aggregation, List<Scored> children) implements Scored {
  public Group {
    children = List.copyOf(children);
  }

  /** How the children's scores combine. */
  public enum Aggregation {
    SUM,
    MIN;

    public double combine(double[] scores) {
      return switch (this) {
        case SUM -> Arrays.stream(scores).sum();
        case MIN -> Arrays.stream(scores).min().orElse(0);
      };
    }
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
