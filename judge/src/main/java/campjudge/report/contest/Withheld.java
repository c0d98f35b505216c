package campjudge.report.contest;

import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.report.Shown;
import org.jspecify.annotations.Nullable;

/**
 * Results for readers who may not see the tests. The reason of every run is left out whole, since a
 * checker, an exception or a judge error may quote the test.
 */
public final class Withheld {
  private Withheld() {}

  public static SubmissionResult forEveryone(SubmissionResult result) {
    return showing(result, null, result.verdict() == Verdict.CE ? result.reason() : Message.none());
  }

  /** The submission's own reason is shown only if no test failed, and so quotes none. */
  public static SubmissionResult forItsAuthor(SubmissionResult result) {
    return Shown.firstFailure(result)
        .map(test -> showing(result, test.name(), Message.none()))
        .orElseGet(() -> showing(result, null, result.reason()));
  }

  private static SubmissionResult showing(
      SubmissionResult result, @Nullable String shownTest, Message reason) {
    return result.with(
        reason,
        result.tests().stream()
            .map(test -> test.name().equals(shownTest) ? test : test.withoutDetails())
            .toList());
  }
}
