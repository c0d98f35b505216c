package campjudge.grade;

import campjudge.problem.Group;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Turns the results of tests into the result of a submission. */
final class Scoring {
  private Scoring() {}

  static SubmissionResult total(Problem problem, Submission submission, List<TestResult> tests) {
    Optional<TestResult> deciding =
        tests.stream()
            .filter(test -> test.verdict() == Verdict.JE)
            .findFirst()
            .or(
                () ->
                    tests.stream()
                        .filter(
                            test -> test.verdict() != Verdict.AC && test.verdict() != Verdict.SKIP)
                        .findFirst());
    var ruling =
        deciding
            .map(test -> new Ruling(test.verdict(), test.message()))
            .orElse(new Ruling(Verdict.AC, ""));
    return result(problem, submission, ruling, tests);
  }

  static SubmissionResult result(
      Problem problem, Submission submission, Ruling ruling, List<TestResult> tests) {
    return new SubmissionResult(
        submission.label(),
        submission.source().language(),
        ruling.verdict(),
        rounded(score(problem.scoring(), tests.iterator())),
        rounded(problem.scoring().maxScore()),
        ruling.message(),
        List.copyOf(tests));
  }

  private static double score(Scored node, Iterator<TestResult> results) {
    if (node instanceof Group group) {
      double[] scores = new double[group.children().size()];
      for (int i = 0; i < scores.length; i++) {
        scores[i] = score(group.children().get(i), results);
      }
      return group.aggregation().combine(scores);
    }
    return results.next().score();
  }

  /** So that three thirds of 100 are 100, and equal scores compare equal. */
  private static double rounded(double score) {
    return Math.rint(score * 1e6) / 1e6;
  }
}
