package campjudge.problem;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tests or smaller groups whose scores combine into one.
 *
 * @param requires earlier groups that must be accepted on every test, or this one is skipped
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
    AVERAGE,
    /** Each child is worth all the points, and the shares that they get are multiplied. */
    PRODUCT,
    /** Only the last child counts, for the verdict too. */
    LAST;

    /** Of a product, this is right only for the full scores. */
    public double combine(double[] scores) {
      return switch (this) {
        case SUM -> Arrays.stream(scores).sum();
        case MIN, PRODUCT -> Arrays.stream(scores).min().orElse(0);
        case MAX -> Arrays.stream(scores).max().orElse(0);
        case AVERAGE -> Arrays.stream(scores).average().orElse(0);
        case LAST -> scores.length == 0 ? 0 : scores[scores.length - 1];
      };
    }
  }

  /** Which child gives a group its verdict. */
  public enum Blame {
    /** The first that is not fully accepted. */
    FIRST_FLAW,
    /** The first that failed; partial points show only if none did. */
    FIRST_FAILURE,
    /** The worst, in the order RE, MLE, TLE, OLE, WA, PA. */
    WORST_FAILURE
  }

  /** When a group is accepted although a child failed. */
  public enum Leniency {
    NONE,
    ANY_ACCEPTED,
    ALWAYS
  }

  /** What becomes of the points that a checker gives to one of the group's own tests. */
  public enum CheckerPoints {
    /** More than the test is worth is full marks. */
    CAPPED,
    /**
     * Hydro's rule: a share of the test is rounded down to whole points, and only a minimum caps
     * them. A maximum stops at the first test with full marks.
     */
    HYDRO,
    /**
     * Lemon's rule: as capped, and rounded down to whole points, of which none is a wrong answer.
     * Part marks in a required group do not skip this one, but cap it at the same share.
     */
    LEMON,
    /**
     * UOJ's rule: as capped, but they count rounded down to whole points. The least share in a
     * required group caps this one, and skips it only if that is nothing.
     */
    UOJ,
    /** DMOJ's rule: as capped, and part marks in a required group do not skip this one. */
    DMOJ,
    /** SYZOJ's rule: as capped, and the total is rounded to whole points, a half upwards. */
    SYZOJ,
    /** Part marks count as a failure. */
    ALL_OR_NOTHING,
    /** More than the test is worth is a judge error. */
    BOUNDED,
    /** They are set aside: the test is accepted. */
    IGNORED,
    /** Any are a judge error. */
    FORBIDDEN
  }

  /** A problem's program that reads the children's results and prints the group's. */
  public record CustomGrader(Tool program, List<String> arguments) {}

  /**
   * The rules of a group, beyond how scores combine.
   *
   * @param stopsAtFailure whether the children after a failed one are skipped, and left out of the
   *     score; partial points are no failure
   * @param rejectScore the score of a failed test
   * @param ceiling a score above it is a judge error
   * @param grader decides the verdict and the score, in place of the judge's own rules
   * @param decimals those to which the root group's score is rounded, a half to the even digit
   */
  public record Policy(
      boolean stopsAtFailure,
      Blame blame,
      Leniency leniency,
      CheckerPoints checkerPoints,
      double rejectScore,
      double ceiling,
      @Nullable CustomGrader grader,
      @Nullable Integer decimals) {
    public static final Policy RUN_ALL = new Policy(false);
    public static final Policy STOP_AT_FAILURE = new Policy(true);

    public Policy(
        boolean stopsAtFailure,
        Blame blame,
        Leniency leniency,
        CheckerPoints checkerPoints,
        double rejectScore,
        double ceiling) {
      this(stopsAtFailure, blame, leniency, checkerPoints, rejectScore, ceiling, null, null);
    }

    public Policy(boolean stopsAtFailure) {
      this(stopsAtFailure, CheckerPoints.CAPPED);
    }

    public Policy(boolean stopsAtFailure, CheckerPoints checkerPoints) {
      this(
          stopsAtFailure,
          Blame.FIRST_FLAW,
          Leniency.NONE,
          checkerPoints,
          0,
          Double.POSITIVE_INFINITY);
    }

    public Policy roundedTo(int digits) {
      return new Policy(
          stopsAtFailure, blame, leniency, checkerPoints, rejectScore, ceiling, grader, digits);
    }
  }

  /** Infinite where a checker or a custom grader may give any score. */
  @Override
  public double maxScore() {
    if (policy.grader() != null) {
      return policy.ceiling();
    }
    return Math.min(
        policy.ceiling(),
        aggregation.combine(children.stream().mapToDouble(Scored::maxScore).toArray()));
  }

  @Override
  public List<TestCase> tests() {
    return children.stream().flatMap(child -> child.tests().stream()).toList();
  }
}
