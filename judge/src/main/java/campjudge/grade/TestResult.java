package campjudge.grade;

import campjudge.execute.JobResult;
import campjudge.message.Message;
import campjudge.problem.TestCase;
import campjudge.sandbox.Usage;
import com.fasterxml.jackson.annotation.JsonAlias;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One submission's result on one test.
 *
 * @param usage null if the program did not run
 * @param reason one line; empty when there is nothing to say
 * @param evidence only on the first test with each verdict, since no view shows any other
 * @param origin null unless it ran on a worker
 */
public record TestResult(
    String name,
    Verdict verdict,
    double score,
    @Nullable Usage usage,
    boolean cached,
    @JsonAlias("message") Message reason,
    Evidence evidence,
    JobResult.@Nullable Origin origin) {
  // BRIDGE
  public TestResult(
      String name,
      Verdict verdict,
      double score,
      @Nullable Usage usage,
      boolean cached,
      String message,
      Evidence evidence,
      JobResult.@Nullable Origin origin) {
    this(name, verdict, score, usage, cached, Message.of(message), evidence, origin);
  }

  // BRIDGE
  public String message() {
    return reason.toString();
  }

  public TestResult(
      String name,
      Verdict verdict,
      double score,
      @Nullable Usage usage,
      boolean cached,
      String message,
      Evidence evidence) {
    this(name, verdict, score, usage, cached, message, evidence, null);
  }

  /** Whether the test ran and the submission is to blame for its not being accepted. */
  public boolean isFailure() {
    return verdict != Verdict.AC && verdict != Verdict.SKIP && verdict != Verdict.JE;
  }

  /** Adds its verdict to those seen so far, and drops its evidence if it was among them. */
  TestResult after(Set<Verdict> seen) {
    return seen.add(verdict) ? this : with(message(), Evidence.NONE);
  }

  TestResult with(String newMessage, Evidence newEvidence) {
    return new TestResult(name, verdict, score, usage, cached, newMessage, newEvidence, origin);
  }

  static TestResult skipped(TestCase test) {
    return new TestResult(test.name(), Verdict.SKIP, 0, null, false, "", Evidence.NONE);
  }
}
