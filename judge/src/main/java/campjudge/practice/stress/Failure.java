package campjudge.practice.stress;

import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.store.Hash;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * An input on which a submission failed in a fresh process.
 *
 * @param answer what the reference printed
 */
public record Failure(Hash input, Hash answer, TestResult result) {
  private static final Pattern KIND_OF_CRASH =
      Pattern.compile("SIG[A-Z]+|[\\w.$]+(?:Exception|Error)");

  /** The same verdict and, for a crash, the same exception or signal at the same line. */
  boolean isLike(Failure other) {
    return result.verdict() == other.result.verdict()
        && (result.verdict() != Verdict.RE
            || (kindOfCrash(result.reason()).equals(kindOfCrash(other.result.reason()))
                && Objects.equals(
                    result.evidence().crashSite(), other.result.evidence().crashSite())));
  }

  /** A crash's first argument is its exit status, its signal or what the runtime said. */
  private static Message kindOfCrash(Message reason) {
    if (reason instanceof Message.Coded coded && !coded.args().isEmpty()) {
      return kindOfCrash(coded.args().get(0));
    }
    return reason.mapText(
        text ->
            KIND_OF_CRASH.matcher(text).results().map(MatchResult::group).findFirst().orElse(""));
  }
}
