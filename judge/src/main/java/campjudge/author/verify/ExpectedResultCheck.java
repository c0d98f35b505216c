package campjudge.author.verify;

import campjudge.grade.GroupResult;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.problem.ExpectedResult;
import campjudge.problem.ExpectedResult.Result;
import campjudge.problem.SampleSubmission;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds a sample submission's result against what its package says of it. */
final class ExpectedResultCheck {
  private ExpectedResultCheck() {}

  /** One line for each thing that does not hold. */
  static List<String> broken(SampleSubmission sample, SubmissionResult result) {
    return Stream.concat(
            sample.expected().stream().flatMap(expectation -> broken(expectation, result).stream()),
            sample.claims().stream().flatMap(claim -> broken(claim, result).stream()))
        .distinct()
        .toList();
  }

  /** Only the start of a rejection's message is kept, so a missing phrase proves nothing. */
  static List<String> unconfirmed(SampleSubmission sample, SubmissionResult result) {
    List<String> phrases = new ArrayList<>();
    for (SampleSubmission.Claim claim : sample.claims()) {
      if (claim instanceof SampleSubmission.Draws draws
          && result.tests().stream().noneMatch(test -> test.message().contains(draws.message()))) {
        phrases.add(draws.message());
      }
    }
    return phrases;
  }

  private static Optional<String> broken(ExpectedResult expectation, SubmissionResult result) {
    if (result.verdict() == Verdict.CE) {
      return expectation.permitted().contains(Result.CE)
          ? Optional.empty()
          : Optional.of("does not compile");
    }
    List<TestResult> tests =
        result.tests().stream()
            .filter(test -> test.verdict() != Verdict.SKIP && expectation.covers(test.name()))
            .toList();
    for (TestResult test : tests) {
      if (!expectation.permitted().contains(seenAs(test.verdict(), expectation))) {
        return Optional.of(
            "got "
                + test.verdict()
                + " on "
                + test.name()
                + ", but may only get "
                + list(expectation.permitted()));
      }
    }
    if (expectation.required().isEmpty()
        || tests.stream()
            .anyMatch(
                test -> expectation.required().contains(seenAs(test.verdict(), expectation)))) {
      return Optional.empty();
    }
    ExpectedResult.Scope scope = expectation.scope();
    return Optional.of(
        "should get "
            + list(expectation.required())
            + " on some test"
            + (scope == null ? "" : " of " + scope.pattern())
            + ", but does not");
  }

  private static Optional<String> broken(SampleSubmission.Claim claim, SubmissionResult result) {
    if (claim instanceof SampleSubmission.FallsShort) {
      boolean accepted = result.verdict() == Verdict.AC || result.verdict() == Verdict.PA;
      return accepted && result.score() < result.maxScore()
          ? Optional.empty()
          : Optional.of("should be accepted with less than the full score");
    }
    if (!(claim instanceof SampleSubmission.Scores range)) {
      return Optional.empty();
    }
    Optional<Double> score =
        range.group().isEmpty()
            ? Optional.of(result.score())
            : result.groups().stream()
                .filter(group -> group.name().equals(range.group()))
                .findFirst()
                .map(GroupResult::score);
    return score
        .filter(points -> points < range.low() - 1e-6 || points > range.high() + 1e-6)
        .map(
            points ->
                "scored "
                    + plain(points)
                    + (range.group().isEmpty() ? "" : " on " + range.group())
                    + ", but should score "
                    + plain(range.low())
                    + (range.high() > range.low() ? " to " + plain(range.high()) : ""));
  }

  private static Result seenAs(Verdict verdict, ExpectedResult expectation) {
    return switch (verdict) {
      case AC -> Result.AC;
      case PA -> expectation.permitted().contains(Result.PA) ? Result.PA : Result.WA;
      case OLE -> expectation.permitted().contains(Result.OLE) ? Result.OLE : Result.WA;
      case WA -> Result.WA;
      case TLE -> Result.TLE;
      case MLE -> Result.MLE;
      case RE -> Result.RE;
      case CE, JE, SKIP -> throw new IllegalArgumentException("no promise speaks of " + verdict);
    };
  }

  private static String list(Set<Result> results) {
    return results.stream()
        .filter(result -> result != Result.PA || !results.contains(Result.AC))
        .sorted()
        .map(Result::name)
        .collect(Collectors.joining(" or "));
  }

  private static String plain(double score) {
    return BigDecimal.valueOf(score).stripTrailingZeros().toPlainString();
  }
}
