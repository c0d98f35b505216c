package campjudge.author;

import campjudge.author.Verified.Status;
import campjudge.author.Verified.Trial;
import campjudge.grade.StagedProblem;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.problem.BadInputException;
import campjudge.problem.Materials;
import campjudge.problem.Problem;
import campjudge.problem.SampleSubmission;
import campjudge.sandbox.Usage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A time limit for a package that states none. The runs that it rests on are cached like any
 * others, so it stays the same from one command to the next.
 *
 * @param slowest the sample submission that decided it
 */
public record DerivedLimit(long timeMs, String slowest, long slowestMs) {
  private static final String REMEDY =
      "pass --time-limit 1s, or put 'time_limit: 1s' in judge.yaml";

  /** Times the sample submissions that bound the limit, and that behave as they promise. */
  public static DerivedLimit of(
      StagedProblem staged, Materials.Timing timing, Verification verification)
      throws IOException, InterruptedException {
    Problem problem = staged.problem();
    List<SampleSubmission> samples =
        problem.materials().submissions().stream()
            .filter(sample -> !sample.timedOn().isEmpty())
            .toList();
    List<Trial> trials = verification.tryAll(staged, samples, () -> {});
    List<DerivedLimit> bounds = new ArrayList<>();
    for (Trial trial : trials) {
      if (trial.status() == Status.JUDGE_ERROR) {
        // Leaving it out would give a tighter limit than a sound machine does.
        throw new IOException(
            "cannot derive the time limit of "
                + problem.name()
                + ", which --time-limit can set: "
                + account(trial));
      }
      SubmissionResult result = trial.result();
      if (result == null || trial.status() != Status.AS_EXPECTED) {
        continue;
      }
      for (TestResult test : result.tests()) {
        Usage usage = test.usage();
        if (usage != null && trial.sample().timedOn().contains(test.name())) {
          bounds.add(
              new DerivedLimit(
                  timing.limitFor(usage.cpuMs()), trial.sample().name(), usage.cpuMs()));
        }
      }
    }
    return bounds.stream()
        .max(Comparator.comparingLong(DerivedLimit::slowestMs))
        .orElseThrow(
            () ->
                new BadInputException(
                    problem.root(),
                    "states no time limit, and no accepted submission runs and passes here"
                        + trials.stream()
                            .findFirst()
                            .map(trial -> " (" + account(trial) + ")")
                            .orElse("")
                        + "; "
                        + REMEDY));
  }

  private static String account(Trial trial) {
    return trial.sample().name() + ": " + String.join("; ", trial.findings());
  }
}
