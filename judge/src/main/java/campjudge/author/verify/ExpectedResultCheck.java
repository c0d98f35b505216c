package campjudge.author.verify;

import campjudge.grade.GroupResult;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.ExpectedResult.Result;
import campjudge.problem.setter.SampleSubmission;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Compares a sample submission's result with what its package expects of it. */
final class ExpectedResultCheck {
  private ExpectedResultCheck() {}

  /** One finding for each expectation that is not met. */
  static List<Message> mismatches(SampleSubmission sample, SubmissionResult result) {
    return Stream.concat(
            sample.expected().stream()
                .flatMap(expectation -> mismatch(expectation, result).stream()),
            sample.claims().stream().flatMap(claim -> mismatch(claim, result).stream()))
        .distinct()
        .toList();
  }

  /** Only the start of a rejection's message is kept, so a missing phrase proves nothing. */
  static List<String> unconfirmed(SampleSubmission sample, SubmissionResult result) {
    List<String> phrases = new ArrayList<>();
    for (SampleSubmission.Claim claim : sample.claims()) {
      if (claim instanceof SampleSubmission.Draws draws
          && result.tests().stream().noneMatch(test -> quotes(test.reason(), draws.message()))) {
        phrases.add(draws.message());
      }
    }
    return phrases;
  }

  /** Looks at what programs said, and not at the judge's own words. */
  private static boolean quotes(Message reason, String phrase) {
    return reason instanceof Message.Coded coded
        ? coded.args().stream().anyMatch(arg -> quotes(arg, phrase))
        : reason instanceof Message.Text text && text.text().contains(phrase);
  }

  private static Optional<Message> mismatch(ExpectedResult expectation, SubmissionResult result) {
    if (result.verdict() == Verdict.CE) {
      return expectation.permitted().contains(Result.CE)
          ? Optional.empty()
          : Optional.of(VerifyMessage.DOES_NOT_COMPILE.with());
    }
    List<TestResult> tests =
        result.tests().stream()
            .filter(test -> test.verdict() != Verdict.SKIP && expectation.covers(test.name()))
            .toList();
    for (TestResult test : tests) {
      if (!expectation.permitted().contains(seenAs(test.verdict(), expectation))) {
        return Optional.of(
            VerifyMessage.FORBIDDEN_VERDICT.with(
                test.verdict(), test.name(), anyOf(expectation.permitted())));
      }
    }
    if (expectation.required().isEmpty()
        || tests.stream()
            .anyMatch(
                test -> expectation.required().contains(seenAs(test.verdict(), expectation)))) {
      return Optional.empty();
    }
    ExpectedResult.Scope scope = expectation.scope();
    Message required = anyOf(expectation.required());
    return Optional.of(
        scope == null
            ? VerifyMessage.MISSING_VERDICT.with(required)
            : VerifyMessage.MISSING_VERDICT_IN.with(required, scope.pattern()));
  }

  private static Optional<Message> mismatch(SampleSubmission.Claim claim, SubmissionResult result) {
    if (claim instanceof SampleSubmission.FallsShort) {
      boolean accepted = result.verdict() == Verdict.AC || result.verdict() == Verdict.PA;
      return accepted && result.score() < result.maxScore()
          ? Optional.empty()
          : Optional.of(VerifyMessage.NOT_PARTIAL.with());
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
    Message expected =
        range.high() > range.low()
            ? VerifyMessage.RANGE.with(range.low(), range.high())
            : Message.of(range.low());
    return score
        .filter(points -> points < range.low() - 1e-6 || points > range.high() + 1e-6)
        .map(
            points ->
                range.group().isEmpty()
                    ? VerifyMessage.WRONG_SCORE.with(points, expected)
                    : VerifyMessage.WRONG_GROUP_SCORE.with(points, expected, range.group()));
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
      case CE, JE, SKIP ->
          throw new IllegalArgumentException("no expected result covers " + verdict);
    };
  }

  private static Message anyOf(Set<Result> results) {
    return Message.joined(
        VerifyMessage.OR,
        results.stream()
            .filter(result -> result != Result.PA || !results.contains(Result.AC))
            .sorted()
            .toList());
  }
}
