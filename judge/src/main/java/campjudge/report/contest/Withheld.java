package campjudge.report.contest;

import campjudge.grade.Evidence;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.report.Shown;
import org.jspecify.annotations.Nullable;

/**
 * Results for readers who may not see the tests. Every message of a run is left out, since a
 * checker, an exception or a judge error may quote the test.
 */
public final class Withheld {
  private Withheld() {}

  public static SubmissionResult forEveryone(SubmissionResult result) {
    return showing(result, null, result.verdict() == Verdict.CE ? result.message() : "");
  }

  /** The submission's own message is shown only if no test failed, and so quotes none. */
  public static SubmissionResult forItsAuthor(SubmissionResult result) {
    return Shown.firstFailure(result)
        .map(test -> showing(result, test.name(), ""))
        .orElseGet(() -> showing(result, null, result.message()));
  }

  private static SubmissionResult showing(
      SubmissionResult result, @Nullable String shownTest, String message) {
    return new SubmissionResult(
        result.source(),
        result.language(),
        result.verdict(),
        result.score(),
        result.maxScore(),
        message,
        result.tests().stream()
            .map(test -> test.name().equals(shownTest) ? test : bare(test))
            .toList(),
        result.groups());
  }

  private static TestResult bare(TestResult test) {
    return new TestResult(
        test.name(),
        test.verdict(),
        test.score(),
        test.usage(),
        test.cached(),
        "",
        Evidence.NONE,
        test.origin());
  }
}
