package campjudge.author.verify;

import campjudge.author.verify.Verified.Status;
import campjudge.author.verify.Verified.Trial;
import campjudge.grade.StagedProblem;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.SampleSubmission;
import campjudge.problem.SetterFiles;
import campjudge.sandbox.Usage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * A time limit for a package that states none. The runs that it rests on are cached like any
 * others, so it stays the same from one command to the next.
 *
 * @param slowest the sample submission that decided it
 * @param leftOut those that should have bounded it, but do not run here as they promise, the most
 *     surprising first
 */
public record DerivedLimit(long timeMs, String slowest, long slowestMs, List<Trial> leftOut) {
  private static final int MAX_NAMED = 3;
  private static final Set<Verdict> PASSED = Set.of(Verdict.AC, Verdict.PA, Verdict.SKIP);
  private static final String REMEDY =
      "pass --time-limit 1s, or put 'time_limit: 1s' in judge.yaml";

  /** Times the sample submissions that bound the limit, and that behave as they promise. */
  public static DerivedLimit of(
      StagedProblem staged, SetterFiles.Timing timing, Verification verification)
      throws IOException, InterruptedException {
    Problem problem = staged.problem();
    List<SampleSubmission> samples =
        problem.setterFiles().submissions().stream()
            .filter(sample -> !sample.timedOn().isEmpty())
            .toList();
    List<Trial> trials = verification.tryAll(staged, samples, () -> {});
    List<Trial> leftOut =
        trials.stream()
            .filter(t -> t.status() != Status.AS_EXPECTED)
            .sorted(Comparator.comparing(Trial::status).reversed())
            .toList();
    for (Trial trial : leftOut) {
      if (trial.status() == Status.JUDGE_ERROR
          && !verification.failsToBuildOnly(trial.sample(), staged)) {
        // Leaving it out would give a tighter limit than a sound machine does.
        throw new IOException(
            "cannot derive the time limit of "
                + problem.name()
                + ", which --time-limit can set: "
                + account(trial));
      }
    }
    List<DerivedLimit> bounds = new ArrayList<>();
    boolean anyPasses = false;
    for (Trial trial : trials) {
      SubmissionResult result = trial.result();
      if (result == null || trial.status() != Status.AS_EXPECTED) {
        continue;
      }
      List<TestResult> timed =
          result.tests().stream().filter(t -> trial.sample().timedOn().contains(t.name())).toList();
      anyPasses |= timed.stream().map(TestResult::verdict).allMatch(PASSED::contains);
      for (TestResult test : timed) {
        Usage usage = test.usage();
        if (usage != null) {
          bounds.add(
              new DerivedLimit(
                  timing.limitFor(usage.cpuMs()), trial.sample().name(), usage.cpuMs(), leftOut));
        }
      }
    }
    if (bounds.isEmpty() || (!anyPasses && !leftOut.isEmpty())) {
      throw new BadInputException(
          problem.root(),
          "states no time limit, and no accepted submission runs and passes here"
              + (leftOut.isEmpty() ? "" : " (" + account(leftOut.get(0)) + ")")
              + "; "
              + REMEDY);
    }
    return Collections.max(bounds, Comparator.comparingLong(DerivedLimit::slowestMs));
  }

  /** For the problem's guesses. */
  public String guess() {
    List<String> names =
        leftOut.stream().limit(MAX_NAMED).map(trial -> trial.sample().name()).toList();
    return "no time limit found: "
        + timeMs
        + " ms, derived from "
        + slowest
        + (names.isEmpty() ? "" : ", leaving out " + String.join(", ", names))
        + (leftOut.size() > MAX_NAMED ? " and " + (leftOut.size() - MAX_NAMED) + " more" : "");
  }

  /** How it was derived, then why the first few submissions were left out. */
  public List<String> notes(Problem problem) {
    List<String> notes = new ArrayList<>();
    notes.add(
        "%s states no time limit; derived %s ms from %s, which took %s ms"
            .formatted(problem.name(), timeMs, slowest, slowestMs));
    leftOut.stream()
        .limit(MAX_NAMED)
        .forEach(
            trial ->
                notes.add(
                    "left out of the time limit, which may be too tight without it: "
                        + account(trial).lines().findFirst().orElseThrow()));
    return notes;
  }

  private static String account(Trial trial) {
    return trial.sample().name() + ": " + String.join("; ", trial.findings());
  }
}
