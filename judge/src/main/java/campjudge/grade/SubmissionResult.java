package campjudge.grade;

import campjudge.message.Code;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.store.Blobs;
import com.fasterxml.jackson.annotation.JsonAlias;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * One submission's result on a problem.
 *
 * @param source the submission's path as the user gave it
 * @param maxScore infinite if the problem has no maximum
 * @param reason the compiler's messages for CE, else the deciding test's message; then any note on
 *     the program, which an accepted one may have too
 * @param tests one for each of the problem's tests, in its order; all SKIP after CE
 * @param groups one for each group below the root, in the problem's order
 */
public record SubmissionResult(
    String source,
    String language,
    Verdict verdict,
    double score,
    double maxScore,
    @JsonAlias("message") Message reason,
    List<TestResult> tests,
    List<GroupResult> groups) {

  /** The same verdict and scores, with other details. */
  public SubmissionResult with(Message newReason, List<TestResult> newTests) {
    return new SubmissionResult(
        source, language, verdict, score, maxScore, newReason, newTests, groups);
  }

  /** For a submission that could not be run at all. */
  SubmissionResult refused(Verdict as, Message why) {
    return new SubmissionResult(source, language, as, score, maxScore, why, tests, groups);
  }

  SubmissionResult noting(Message note) {
    Code separator = verdict == Verdict.CE ? CommonMessage.LINES : CommonMessage.SEMICOLONS;
    return with(Message.joined(separator, List.of(reason, note)), tests);
  }

  /** The result in a form whose size on the heap does not depend on what its tests printed. */
  public SubmissionResult compact(Blobs blobs) throws IOException {
    Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
    return with(
        reason, CompactTests.of(tests.stream().map(test -> test.after(seen)).toList(), blobs));
  }

  /** So that three thirds of 100 are 100, and equal scores compare equal. */
  public static double rounded(double score) {
    return Math.rint(score * 1e6) / 1e6;
  }
}
