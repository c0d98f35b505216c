package campjudge.grade;

import campjudge.execute.JobResult;
import campjudge.execute.Task;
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

  /** A verdict alone, with no test's name, score or usage. */
  public static TestResult of(Verdict verdict, Message reason) {
    return new TestResult("", verdict, 0, null, false, reason, Evidence.NONE, null);
  }

  /** The verdict of a compilation, or of a run that is not scored. */
  public static TestResult of(Task task, JobResult result) {
    return Verdicts.of(task, result);
  }

  /** Whether the test ran and the submission is to blame for its not being accepted. */
  public boolean isFailure() {
    return verdict != Verdict.AC && verdict != Verdict.SKIP && verdict != Verdict.JE;
  }

  /** Adds its verdict to those seen so far, and drops its evidence if it was among them. */
  TestResult after(Set<Verdict> seen) {
    return seen.add(verdict) ? this : with(reason, Evidence.NONE);
  }

  /** Without the reason and the evidence, either of which may quote the test. */
  public TestResult withoutDetails() {
    return with(Message.none(), Evidence.NONE);
  }

  TestResult with(Message newReason, Evidence newEvidence) {
    return new TestResult(name, verdict, score, usage, cached, newReason, newEvidence, origin);
  }

  TestResult scoring(double points) {
    return new TestResult(name, verdict, points, usage, cached, reason, evidence, origin);
  }

  static TestResult notRun(TestCase test, Verdict verdict, Message reason) {
    return new TestResult(test.name(), verdict, 0, null, false, reason, Evidence.NONE, null);
  }

  static TestResult skipped(TestCase test) {
    return notRun(test, Verdict.SKIP, Message.none());
  }
}
