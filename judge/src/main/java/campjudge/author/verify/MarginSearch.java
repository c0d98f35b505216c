package campjudge.author.verify;

import campjudge.author.verify.TimeMargin.Timed;
import campjudge.author.verify.Verified.Status;
import campjudge.author.verify.Verified.Trial;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.Submission;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.message.JudgeException;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.SampleSubmission;
import campjudge.sandbox.Usage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures a time margin. A run is stopped soon after the limit, so slow ones are run again. */
record MarginSearch(Grader grader, OpenProblem open) {
  private static final int MAX_RERUNS = 4;

  @Nullable TimeMargin measure(List<Trial> trials) throws IOException, InterruptedException {
    Problem problem = open.problem();
    List<Long> limits =
        problem.tests().stream().map(test -> test.limits().timeMs()).distinct().toList();
    List<Trial> asExpected =
        trials.stream().filter(trial -> trial.status() == Status.AS_EXPECTED).toList();
    Optional<Timed> accepted =
        asExpected.stream()
            .flatMap(MarginSearch::mustPass)
            .max(Comparator.comparingLong(Timed::cpuMs));
    if (accepted.isEmpty() || limits.size() != 1 || !problem.rules().rates().isEmpty()) {
      return null;
    }
    long limit = limits.get(0);
    // Far enough to tell whether the problem's limit is safe, and whether the suggested one is.
    long longLimitMs =
        Math.max(
            2 * limit,
            Math.round(TimeMargin.TOO_SLOW_FACTOR * TimeMargin.leastLimit(accepted.get(), 1000)));
    List<Callable<Timed>> work = new ArrayList<>();
    for (Trial trial : asExpected) {
      trial.sample().expected().stream()
          .filter(expectation -> expectation.required().equals(Set.of(ExpectedResult.Result.TLE)))
          .map(expectation -> timedOut(trial, expectation))
          .filter(tests -> !tests.isEmpty())
          .distinct()
          .forEach(tests -> work.add(() -> worst(trial.sample(), tests, longLimitMs)));
    }
    return new TimeMargin(
        limit,
        accepted.get(),
        grader.inParallel(work).stream().min(Comparator.comparingLong(Timed::cpuMs)).orElse(null));
  }

  /** The runs that the package requires to be accepted. */
  private static Stream<Timed> mustPass(Trial trial) {
    List<ExpectedResult> expected =
        trial.sample().expected().stream().filter(ExpectedResult::permitsOnlyAccepted).toList();
    return trial.timesOn(
        test -> expected.stream().anyMatch(expectation -> expectation.covers(test)));
  }

  /** Last first, since later tests tend to be harder. */
  private List<TestCase> timedOut(Trial trial, ExpectedResult expectation) {
    List<TestResult> results = Objects.requireNonNull(trial.result()).tests();
    List<TestCase> tests = open.problem().tests();
    List<TestCase> slow = new ArrayList<>();
    for (int i = tests.size() - 1; i >= 0; i--) {
      if (results.get(i).verdict() == Verdict.TLE && expectation.covers(tests.get(i).name())) {
        slow.add(tests.get(i));
      }
    }
    return slow;
  }

  private Timed worst(SampleSubmission sample, List<TestCase> tests, long longLimitMs)
      throws IOException, InterruptedException {
    var submission = new Submission(sample.name(), Verification.read(open, sample));
    String slowest = tests.get(0).name();
    long slowestMs = 0;
    for (TestCase test : tests.subList(0, Math.min(MAX_RERUNS, tests.size()))) {
      Limits own = test.limits();
      var longer = new Limits(longLimitMs, own.memoryBytes(), own.outputBytes());
      TestResult run = open.gradeOn(test.withLimits(longer), submission);
      Usage usage = run.usage();
      if (usage == null || run.verdict() == Verdict.JE) {
        throw new JudgeException(VerifyMessage.CANNOT_TIME.with(sample.name(), run.reason()));
      }
      if (run.verdict() == Verdict.TLE) {
        return new Timed(sample.name(), test.name(), longLimitMs, true);
      }
      if (usage.cpuMs() > slowestMs) {
        slowest = test.name();
        slowestMs = usage.cpuMs();
      }
    }
    return new Timed(sample.name(), slowest, slowestMs, tests.size() > MAX_RERUNS);
  }
}
