package campjudge.practice.stress;

import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.store.Hash;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An input on which a submission failed in a fresh process.
 *
 * @param answer what the reference printed
 */
public record Failure(Hash input, Hash answer, TestResult result) {
  private static final Pattern KIND_OF_CRASH =
      Pattern.compile("SIG[A-Z]+|status \\d+|[\\w.$]+(?:Exception|Error)");

  /** The same verdict and, for a crash, the same exception or signal at the same line. */
  boolean isLike(Failure other) {
    return result.verdict() == other.result.verdict()
        && (result.verdict() != Verdict.RE
            || (kindOfCrash().equals(other.kindOfCrash())
                && Objects.equals(
                    result.evidence().crashSite(), other.result.evidence().crashSite())));
  }

  private String kindOfCrash() {
    Matcher kind = KIND_OF_CRASH.matcher(result.message());
    return kind.find() ? kind.group() : "";
  }
}
