package campjudge.author.verify;

import campjudge.author.verify.TimeMargin.Timed;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.message.Message;
import campjudge.problem.Problem;
import campjudge.problem.setter.SampleSubmission;
import campjudge.sandbox.Usage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What verifying a problem found. */
public record Verified(
    Problem problem, List<Validation> validators, List<Trial> submissions, TestQuality quality) {
  /** How a part came out, from best to worst. */
  public enum Status {
    AS_EXPECTED,
    NOT_RUN,
    UNEXPECTED,
    JUDGE_ERROR
  }

  /**
   * One input validator.
   *
   * @param findings why it was not run, what it rejected, or what went wrong
   */
  public record Validation(String name, Status status, List<Message> findings) {}

  /**
   * One sample submission.
   *
   * @param result null if it was not run
   * @param findings why it was not run, how it differs from what is expected, or what went wrong
   * @param unconfirmed phrases that its checker was to say, and that were not seen
   */
  public record Trial(
      SampleSubmission sample,
      Status status,
      @Nullable SubmissionResult result,
      List<Message> findings,
      List<String> unconfirmed) {
    /** The CPU times of its runs on the named tests; none unless it came out as expected. */
    Stream<Timed> timesOn(Predicate<String> tests) {
      List<Timed> times = new ArrayList<>();
      if (result != null && status == Status.AS_EXPECTED) {
        for (TestResult test : result.tests()) {
          Usage usage = test.usage();
          if (usage != null && tests.test(test.name())) {
            times.add(new Timed(sample.name(), test.name(), usage.cpuMs(), false));
          }
        }
      }
      return times.stream();
    }
  }

  /** The worst of its parts; one that was not run is no fault. */
  public Status status() {
    return Stream.concat(
            validators.stream().map(Validation::status), submissions.stream().map(Trial::status))
        .filter(status -> status != Status.NOT_RUN)
        .max(Comparator.naturalOrder())
        .orElse(Status.AS_EXPECTED);
  }
}
