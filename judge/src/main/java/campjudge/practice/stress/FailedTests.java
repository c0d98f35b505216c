package campjudge.practice.stress;

import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Picks among the tests that a submission failed. */
public final class FailedTests {
  private FailedTests() {}

  /** The one with the shortest input; none after a judge error. */
  public static Optional<TestCase> smallest(Problem problem, SubmissionResult result) {
    List<TestCase> tests = problem.tests();
    return IntStream.range(0, tests.size())
        .filter(index -> result.verdict() != Verdict.JE && result.tests().get(index).isFailure())
        .mapToObj(tests::get)
        .min(Comparator.comparingLong(test -> test.input().toFile().length()));
  }
}
