package campjudge.grade;

import campjudge.problem.Group;
import campjudge.problem.Group.Aggregation;
import campjudge.problem.Group.Policy;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a test or a group came out.
 *
 * @param failed whether it stops a group that stops at a failure
 * @param flawless whether every test was accepted, which is what other groups require of it
 */
record Standing(Ruling ruling, double score, boolean failed, boolean flawless) {
  private static final Ruling ACCEPTED = new Ruling(Verdict.AC, "");
  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.RE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA, Verdict.PA, Verdict.AC);

  static Standing of(TestResult test, Policy policy) {
    Verdict verdict = test.verdict();
    boolean failed = verdict != Verdict.AC && verdict != Verdict.PA && verdict != Verdict.SKIP;
    return new Standing(
        verdict == Verdict.AC ? ACCEPTED : new Ruling(verdict, test.message()),
        failed ? policy.rejectScore() : test.score(),
        failed,
        verdict == Verdict.AC);
  }

  /** Combines the children, up to the one at which the group stopped. */
  static Standing of(Group group, List<Standing> children) {
    double score = combined(group, children);
    List<Standing> judged = children.stream().filter(c -> c.verdict() != Verdict.SKIP).toList();
    if (judged.isEmpty()) {
      return new Standing(new Ruling(Verdict.SKIP, ""), 0, false, false);
    }
    Optional<Ruling> fault =
        judged.stream()
            .filter(child -> child.verdict() == Verdict.JE)
            .findFirst()
            .map(Standing::ruling)
            .or(() -> excess(group, score));
    if (fault.isPresent()) {
      return new Standing(fault.get(), Math.min(score, group.policy().ceiling()), true, false);
    }
    List<Standing> counted = counted(group, judged);
    return new Standing(
        deciding(group.policy(), counted).map(Standing::ruling).orElse(ACCEPTED),
        score,
        counted.stream().anyMatch(Standing::failed),
        children.stream().allMatch(Standing::flawless));
  }

  /** With no more than the given score, and so no longer accepted if it had more. */
  Standing cappedAt(double most, String why) {
    return score <= most
        ? this
        : new Standing(
            verdict() == Verdict.AC ? new Ruling(Verdict.PA, why) : ruling, most, failed, false);
  }

  Verdict verdict() {
    return ruling.verdict();
  }

  private static double combined(Group group, List<Standing> children) {
    double score =
        group.aggregation().combine(children.stream().mapToDouble(Standing::score).toArray());
    return group.aggregation() == Aggregation.MIN
            && group.policy().checkerPoints() == Group.CheckerPoints.HYDRO
        ? Math.min(score, group.maxScore())
        : score;
  }

  private static Optional<Ruling> excess(Group group, double score) {
    if (SubmissionResult.rounded(score) <= SubmissionResult.rounded(group.policy().ceiling())) {
      return Optional.empty();
    }
    return Optional.of(
        new Ruling(
            Verdict.JE,
            (group.name().isEmpty() ? "the problem" : group.name())
                + " scored "
                + SubmissionResult.rounded(score)
                + ", above its stated maximum of "
                + group.policy().ceiling()));
  }

  /** The children that have a say in the verdict. */
  private static List<Standing> counted(Group group, List<Standing> judged) {
    List<Standing> all =
        group.aggregation() == Aggregation.LAST
            ? judged.subList(judged.size() - 1, judged.size())
            : judged;
    List<Standing> accepted = all.stream().filter(child -> !child.failed()).toList();
    return switch (group.policy().leniency()) {
      case NONE -> all;
      case ANY_ACCEPTED -> accepted.isEmpty() ? all : accepted;
      case ALWAYS -> accepted;
    };
  }

  private static Optional<Standing> deciding(Policy policy, List<Standing> children) {
    Stream<Standing> flawed = children.stream().filter(child -> child.verdict() != Verdict.AC);
    return switch (policy.blame()) {
      case FIRST_FLAW -> flawed.findFirst();
      case FIRST_FAILURE -> flawed.min(Comparator.comparing(child -> !child.failed()));
      case WORST_FAILURE ->
          flawed.min(Comparator.comparingInt(child -> WORST_FIRST.indexOf(child.verdict())));
    };
  }
}
