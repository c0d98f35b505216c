package campjudge.grade;

import campjudge.problem.TestCase;
import campjudge.sandbox.Usage;
import org.jspecify.annotations.Nullable;

/**
 * One submission's result on one test.
 *
 * @param usage null if the program did not run
 * @param message one line; empty when there is nothing to say
 */
public record TestResult(
    String name,
    Verdict verdict,
    double score,
    @Nullable Usage usage,
    boolean cached,
    String message,
    Evidence evidence) {
  /** Whether the test ran and the submission is to blame for its not being accepted. */
  public boolean isFailure() {
    return verdict != Verdict.AC && verdict != Verdict.SKIP && verdict != Verdict.JE;
  }

  static TestResult skipped(TestCase test) {
    return new TestResult(test.name(), Verdict.SKIP, 0, null, false, "", Evidence.NONE);
  }
}
