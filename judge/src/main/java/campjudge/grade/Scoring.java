package campjudge.grade;

import static campjudge.grade.SubmissionResult.rounded;

import campjudge.problem.Group;
import campjudge.problem.Scored;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The step from the tests' results to the submission's. It takes them in the problem's order, and
 * says which later tests they skip.
 */
final class Scoring {
  /** Lemon passes shares on in whole millionths, so a third of 90 points is 29. */
  private static final long WHOLE_SHARE = 1_000_000;

  /** A group, whose tests are those from one index up to another. */
  private static final class Node {
    final Group group;
    final @Nullable Node parent;
    final int from;
    final List<Subtotal> children = new ArrayList<>();
    final boolean allOrNothing;
    int to;
    boolean stopped;

    /** The share that part marks in the groups that it requires leave to it. */
    long cap = WHOLE_SHARE;

    /** The least share of its points that one of its own tests got, among those that ran. */
    long least = WHOLE_SHARE;

    /** What its custom grader said. */
    @Nullable Subtotal graded;

    Node(Group group, @Nullable Node parent, int from) {
      this.group = group;
      this.parent = parent;
      this.from = from;
      allOrNothing = isAllOrNothing(group);
    }

    Subtotal subtotal() {
      Subtotal own = graded != null ? graded : Subtotal.of(group, children);
      return cap == WHOLE_SHARE
          ? own
          : own.cappedAt(Math.floor(group.maxScore() * (double) cap / WHOLE_SHARE));
    }

    boolean needsGrader() {
      return group.policy().grader() != null
          && children.stream()
              .noneMatch(child -> child.verdict() == Verdict.JE || child.verdict() == Verdict.SKIP);
    }

    boolean stopsAt(Subtotal child) {
      return (child.failed() && group.policy().stopsAtFailure())
          || (group.aggregation() == Group.Aggregation.MAX
              && group.policy().checkerPoints() == Group.CheckerPoints.HYDRO
              && child.verdict() == Verdict.AC
              && child.score() == group.maxScore());
    }

    /** Whether no later test can change its score, its verdict or what it leaves to others. */
    boolean isLostAt(Subtotal test) {
      return allOrNothing
          && test.failed()
          && test.score() == 0
          && test.verdict() != Verdict.PA
          && test.verdict() != Verdict.JE;
    }

    private static boolean isAllOrNothing(Group group) {
      Group.Policy policy = group.policy();
      return (group.aggregation() == Group.Aggregation.MIN
              || group.aggregation() == Group.Aggregation.PRODUCT)
          && policy.grader() == null
          && policy.blame() != Group.Blame.WORST_FAILURE
          && policy.leniency() == Group.Leniency.NONE
          && group.children().stream().noneMatch(Group.class::isInstance)
          && group.maxScore() > 0
          && Double.isFinite(group.maxScore());
    }

    /** The share that it leaves to a group that requires it, or nothing if it skips that. */
    OptionalLong leaves(Group dependent, Subtotal own) {
      return switch (dependent.policy().checkerPoints()) {
        case LEMON -> share();
        case UOJ -> OptionalLong.of(Math.min(cap, least));
        case DMOJ ->
            own.failed() || own.verdict() == Verdict.SKIP
                ? OptionalLong.empty()
                : OptionalLong.of(WHOLE_SHARE);
        default -> own.flawless() ? OptionalLong.of(WHOLE_SHARE) : OptionalLong.empty();
      };
    }

    /**
     * The share that Lemon leaves to those that require this group, or nothing if it skips them.
     * Where a test is worth nothing, any score from the checker is full marks.
     */
    OptionalLong share() {
      double full = group.maxScore();
      if (children.stream()
          .anyMatch(
              test ->
                  test.verdict() == Verdict.SKIP
                      || (test.failed() && (full > 0 || test.verdict() != Verdict.WA)))) {
        return OptionalLong.empty();
      }
      double own = Subtotal.of(group, children).score();
      return OptionalLong.of(full == 0 ? cap : Math.min(cap, (long) (WHOLE_SHARE * own / full)));
    }
  }

  private final List<Node> groups = new ArrayList<>();
  private final List<Node> parents = new ArrayList<>();
  private final List<Double> worths = new ArrayList<>();
  private final Map<String, List<Node>> dependents = new HashMap<>();
  private final BitSet skipped = new BitSet();
  private final List<TestResult> results = new ArrayList<>();

  /** A finished group that waits for its custom grader. */
  private @Nullable Node ungraded;

  private final boolean skipsLost;

  Scoring(Group root) {
    this(root, false);
  }

  /**
   * @param skipsLost whether to skip the rest of a group that has lost all its points
   */
  Scoring(Group root, boolean skipsLost) {
    this.skipsLost = skipsLost;
    index(root, null);
  }

  private void index(Group group, @Nullable Node parent) {
    var node = new Node(group, parent, parents.size());
    groups.add(node);
    for (String name : group.requires()) {
      dependents.computeIfAbsent(name, unused -> new ArrayList<>()).add(node);
    }
    for (Scored child : group.children()) {
      if (child instanceof Group inner) {
        index(inner, node);
      } else {
        parents.add(node);
        worths.add(child.maxScore());
      }
    }
    node.to = parents.size();
  }

  /** Whether the results so far rule the test out. */
  boolean skips(int test) {
    return skipped.get(test);
  }

  int skipCount() {
    return skipped.cardinality();
  }

  Group.Policy policyOf(int test) {
    return parents.get(test).group.policy();
  }

  /** Takes the next test's result, and has each group that it finishes graded. */
  void add(TestResult result, CustomGraders graders) throws IOException, InterruptedException {
    add(result);
    while (ungraded != null) {
      Node node = ungraded;
      ungraded = null;
      node.graded = graders.grade(node.group, node.children);
      finish(node);
    }
  }

  /** Takes the next test's result, where no custom grader can be due. */
  void add(TestResult result) {
    Node node = parents.get(results.size());
    if (result.verdict() != Verdict.AC && result.verdict() != Verdict.SKIP) {
      double worth = worths.get(results.size());
      node.least =
          Math.min(node.least, worth > 0 ? Math.round(WHOLE_SHARE * result.score() / worth) : 0);
    }
    results.add(result);
    settle(node, Subtotal.of(result, node.group.policy()));
  }

  private void settle(Node node, Subtotal child) {
    if (!node.stopped) {
      node.children.add(child);
      if (node.stopsAt(child) || (skipsLost && node.isLostAt(child))) {
        node.stopped = true;
        skipped.set(results.size(), node.to);
      }
    }
    if (results.size() < node.to) {
      return;
    }
    if (node.needsGrader()) {
      ungraded = node;
    } else {
      finish(node);
    }
  }

  private void finish(Node node) {
    if (node.parent != null) {
      Subtotal subtotal = node.subtotal();
      for (Node dependent : dependents.getOrDefault(node.group.name(), List.of())) {
        OptionalLong share = node.leaves(dependent.group, subtotal);
        share.ifPresent(left -> dependent.cap = Math.min(dependent.cap, left));
        if (share.isEmpty()
            || (dependent.cap == 0
                && dependent.group.policy().checkerPoints() == Group.CheckerPoints.UOJ)) {
          skipped.set(dependent.from, dependent.to);
        }
      }
      settle(node.parent, subtotal);
    }
  }

  SubmissionResult total(Submission submission) {
    Node root = groups.get(0);
    Subtotal subtotal = root.subtotal();

    return new SubmissionResult(
        submission.label(),
        submission.source().language(),
        subtotal.verdict(),
        roundedTotal(subtotal.score(), root.group.policy()),
        roundedTotal(root.group.maxScore(), root.group.policy()),
        subtotal.reason(),
        List.copyOf(results),
        groups.stream().skip(1).map(Scoring::resultOf).toList());
  }

  private static double roundedTotal(double score, Group.Policy policy) {
    if (policy.checkerPoints() == Group.CheckerPoints.SYZOJ) {
      return Math.floor(rounded(score) + 0.5);
    }
    Integer decimals = policy.decimals();
    return decimals == null || !Double.isFinite(score)
        ? rounded(score)
        : new BigDecimal(score).setScale(decimals, RoundingMode.HALF_EVEN).doubleValue();
  }

  private static GroupResult resultOf(Node node) {
    Subtotal subtotal = node.subtotal();
    return new GroupResult(
        node.group.name(),
        subtotal.verdict(),
        rounded(subtotal.score()),
        rounded(node.group.maxScore()));
  }
}
