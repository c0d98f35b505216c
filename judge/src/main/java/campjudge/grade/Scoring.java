package campjudge.grade;

import static campjudge.grade.SubmissionResult.rounded;

import campjudge.problem.Group;
import campjudge.problem.Scored;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Takes a submission's results in the problem's order: adds them up, and says what they skip. */
final class Scoring {
  /** Lemon passes shares on in whole millionths, so a third of 90 points is 29. */
  private static final long WHOLE_SHARE = 1_000_000;

  /** A group, whose tests are those from one index up to another. */
  private static final class Node {
    final Group group;
    final @Nullable Node parent;
    final int from;
    final List<Standing> children = new ArrayList<>();
    int to;
    boolean stopped;

    /** The share that part marks in the groups that it requires leave to it. */
    long cap = WHOLE_SHARE;

    Node(Group group, @Nullable Node parent, int from) {
      this.group = group;
      this.parent = parent;
      this.from = from;
    }

    Standing standing() {
      Standing own = Standing.of(group, children);
      return cap == WHOLE_SHARE
          ? own
          : own.cappedAt(
              Math.floor(group.maxScore() * (double) cap / WHOLE_SHARE),
              "capped by the part marks of a subtask that it depends on");
    }

    boolean stopsAt(Standing child) {
      return (child.failed() && group.policy().stopsAtFailure())
          || (group.aggregation() == Group.Aggregation.MAX
              && group.policy().checkerPoints() == Group.CheckerPoints.HYDRO
              && child.verdict() == Verdict.AC
              && child.score() == group.maxScore());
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
      double own = Standing.of(group, children).score();
      return OptionalLong.of(full == 0 ? cap : Math.min(cap, (long) (WHOLE_SHARE * own / full)));
    }
  }

  private final List<Node> groups = new ArrayList<>();
  private final List<Node> parents = new ArrayList<>();
  private final Map<String, List<Node>> dependents = new HashMap<>();
  private final BitSet skipped = new BitSet();
  private final List<TestResult> results = new ArrayList<>();

  Scoring(Group root) {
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
      }
    }
    node.to = parents.size();
  }

  /** Whether the results so far rule the test out. */
  boolean skips(int test) {
    return skipped.get(test);
  }

  Group.Policy policyOf(int test) {
    return parents.get(test).group.policy();
  }

  /** Takes the next test's result. */
  void add(TestResult result) {
    Node node = parents.get(results.size());
    results.add(result);
    settle(node, Standing.of(result, node.group.policy()));
  }

  private void settle(Node node, Standing child) {
    if (!node.stopped) {
      node.children.add(child);
      if (node.stopsAt(child)) {
        node.stopped = true;
        skipped.set(results.size(), node.to);
      }
    }
    if (results.size() == node.to && node.parent != null) {
      Standing standing = node.standing();
      for (Node dependent : dependents.getOrDefault(node.group.name(), List.of())) {
        OptionalLong share =
            dependent.group.policy().checkerPoints() == Group.CheckerPoints.LEMON
                ? node.share()
                : standing.flawless() ? OptionalLong.of(WHOLE_SHARE) : OptionalLong.empty();
        share.ifPresentOrElse(
            left -> dependent.cap = Math.min(dependent.cap, left),
            () -> skipped.set(dependent.from, dependent.to));
      }
      settle(node.parent, standing);
    }
  }

  /**
   * @param refusal why the submission could not be run at all, if so
   */
  SubmissionResult total(Submission submission, @Nullable Ruling refusal) {
    Node root = groups.get(0);
    Standing standing = root.standing();
    Ruling ruling = refusal != null ? refusal : standing.ruling();
    return new SubmissionResult(
        submission.label(),
        submission.source().language(),
        ruling.verdict(),
        rounded(standing.score()),
        rounded(root.group.maxScore()),
        ruling.message(),
        List.copyOf(results),
        groups.stream().skip(1).map(Scoring::resultOf).toList());
  }

  private static GroupResult resultOf(Node node) {
    Standing standing = node.standing();
    return new GroupResult(
        node.group.name(),
        standing.verdict(),
        rounded(standing.score()),
        rounded(node.group.maxScore()));
  }
}
