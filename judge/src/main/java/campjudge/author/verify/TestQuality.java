package campjudge.author.verify;

import campjudge.author.verify.Verified.Status;
import campjudge.author.verify.Verified.Trial;
import campjudge.check.TestText;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.SampleSubmission;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a problem's tests are too few or repeat each other. None of it is a fault.
 *
 * @param duplicates sets of tests that give a submission the same input
 * @param margin null where no accepted submission ran, or the tests share no one time limit
 */
public record TestQuality(
    List<LoneCatch> loneCatches, List<List<String>> duplicates, @Nullable TimeMargin margin) {
  /** A wrong submission that would pass but for one test. */
  public record LoneCatch(String submission, String test) {}

  private record TestInput(Hash input, List<String> arguments, @Nullable Path files) {}

  static List<LoneCatch> loneCatches(List<Trial> trials) {
    List<LoneCatch> catches = new ArrayList<>();
    for (Trial trial : trials) {
      SubmissionResult result = trial.result();
      if (result == null || trial.status() != Status.AS_EXPECTED || !mustFail(trial.sample())) {
        continue;
      }
      // A skipped test might catch it too, so it counts as a second.
      List<TestResult> others =
          result.tests().stream().filter(test -> test.verdict() != Verdict.AC).toList();
      if (others.size() == 1 && others.get(0).verdict() != Verdict.SKIP) {
        catches.add(new LoneCatch(trial.sample().name(), others.get(0).name()));
      }
    }
    return catches;
  }

  private static boolean mustFail(SampleSubmission sample) {
    return sample.claims().contains(new SampleSubmission.FallsShort())
        || sample.expected().stream().anyMatch(ExpectedResult::requiresFailure);
  }

  static List<List<String>> duplicates(Problem problem) throws IOException {
    Map<TestInput, List<String>> names = new LinkedHashMap<>();
    for (TestCase test : TestCase.distinct(problem.tests())) {
      Hash input =
          Hash.of(
              () ->
                  test.isVerbatim()
                      ? Files.newInputStream(test.input())
                      : TestText.open(test.input()));
      names
          .computeIfAbsent(
              new TestInput(input, test.arguments(), test.files()), unused -> new ArrayList<>())
          .add(test.name());
    }
    return names.values().stream().filter(same -> same.size() > 1).toList();
  }
}
