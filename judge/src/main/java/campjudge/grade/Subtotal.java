package campjudge.grade;

import campjudge.message.Message;
import campjudge.problem.Group;
import campjudge.problem.Group.Aggregation;
import campjudge.problem.Group.Policy;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a test or a group brings to the group above it, while {@link Scoring} adds them up.
 *
 * @param failed whether it stops a group that stops at a failure
 * @param flawless whether every test was accepted, which is what other groups require of it
 */
record Subtotal(Verdict verdict, Message reason, double score, boolean failed, boolean flawless) {

  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.RE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA, Verdict.PA, Verdict.AC);

  static Subtotal of(TestResult test, Policy policy) {
    Verdict verdict = test.verdict();
    boolean failed =
        verdict == Verdict.PA
            ? policy.checkerPoints() == Group.CheckerPoints.ALL_OR_NOTHING
            : verdict != Verdict.AC && verdict != Verdict.SKIP;
    double score =
        policy.checkerPoints() == Group.CheckerPoints.UOJ
            ? Math.floor(SubmissionResult.rounded(test.score()))
            : test.score();
    return new Subtotal(
        verdict,
        test.reason(),
        failed ? policy.rejectScore() : score,
        failed,
        verdict == Verdict.AC);
  }

  /** Combines the children, up to the one at which the group stopped. */
  static Subtotal of(Group group, List<Subtotal> children) {
    double score = combined(group, children);
    List<Subtotal> judged = children.stream().filter(c -> c.verdict() != Verdict.SKIP).toList();
    if (judged.isEmpty()) {
      return new Subtotal(Verdict.SKIP, Message.none(), 0, false, false);
    }
    Optional<Message> fault =
        judged.stream()
            .filter(child -> child.verdict() == Verdict.JE)
            .findFirst()
            .map(Subtotal::reason)
            .or(() -> excess(group, score));
    if (fault.isPresent()) {
      return new Subtotal(
          Verdict.JE, fault.get(), Math.min(score, group.policy().ceiling()), true, false);
    }
    List<Subtotal> counted = counted(group, judged);
    Optional<Subtotal> deciding = deciding(group.policy(), counted);
    return new Subtotal(
        deciding.map(Subtotal::verdict).orElse(Verdict.AC),
        deciding.map(Subtotal::reason).orElseGet(Message::none),
        score,
        counted.stream().anyMatch(Subtotal::failed),
        children.stream().allMatch(Subtotal::flawless));
  }

  /** What a custom grader decided, unless its score is more than the group allows. */
  static Subtotal graded(
      Group group, Verdict verdict, Message reason, double score, List<Subtotal> children) {
    boolean failed = verdict != Verdict.AC;
    return excess(group, score)
        .map(Subtotal::fault)
        .orElse(
            new Subtotal(
                verdict,
                reason,
                score,
                failed,
                !failed && children.stream().allMatch(Subtotal::flawless)));
  }

  static Subtotal fault(Message reason) {
    return new Subtotal(Verdict.JE, reason, 0, true, false);
  }

  /** With no more than the given score, and so no longer accepted if it had more. */
  Subtotal cappedAt(double most) {
    if (score <= most) {
      return this;
    }
    return verdict == Verdict.AC
        ? new Subtotal(Verdict.PA, VerdictMessage.CAPPED.with(), most, failed, false)
        : new Subtotal(verdict, reason, most, failed, false);
  }

  private static double combined(Group group, List<Subtotal> children) {
    if (group.policy().grader() != null) {
      // Results are missing, so the grader was not asked, and only it knows what the rest are
      // worth.
      return 0;
    }
    if (group.aggregation() == Aggregation.PRODUCT) {
      double full = group.maxScore();
      return full == 0
          ? 0
          : children.stream()
              .mapToDouble(child -> child.score() / full)
              .reduce(full, (a, b) -> a * b);
    }
    double score =
        group.aggregation().combine(children.stream().mapToDouble(Subtotal::score).toArray());
    return group.aggregation() == Aggregation.MIN
            && group.policy().checkerPoints() == Group.CheckerPoints.HYDRO
        ? Math.min(score, group.maxScore())
        : score;
  }

  private static Optional<Message> excess(Group group, double score) {
    if (SubmissionResult.rounded(score) <= SubmissionResult.rounded(group.policy().ceiling())) {
      return Optional.empty();
    }
    String scored = Double.toString(SubmissionResult.rounded(score));
    String most = Double.toString(group.policy().ceiling());
    return Optional.of(
        group.name().isEmpty()
            ? VerdictMessage.PROBLEM_OVER_MAXIMUM.with(scored, most)
            : VerdictMessage.GROUP_OVER_MAXIMUM.with(scored, most, group.name()));
  }

  /** The children that have a say in the verdict. */
  private static List<Subtotal> counted(Group group, List<Subtotal> judged) {
    List<Subtotal> all =
        group.aggregation() == Aggregation.LAST
            ? judged.subList(judged.size() - 1, judged.size())
            : judged;
    List<Subtotal> accepted = all.stream().filter(child -> !child.failed()).toList();
    return switch (group.policy().leniency()) {
      case NONE -> all;
      case ANY_ACCEPTED -> accepted.isEmpty() ? all : accepted;
      case ALWAYS -> accepted;
    };
  }

  private static Optional<Subtotal> deciding(Policy policy, List<Subtotal> children) {
    Stream<Subtotal> flawed = children.stream().filter(child -> child.verdict() != Verdict.AC);
    return switch (policy.blame()) {
      case FIRST_FLAW -> flawed.findFirst();
      case FIRST_FAILURE -> flawed.min(Comparator.comparing(child -> !child.failed()));
      case WORST_FAILURE ->
          flawed.min(Comparator.comparingInt(child -> WORST_FIRST.indexOf(child.verdict())));
    };
  }
}
