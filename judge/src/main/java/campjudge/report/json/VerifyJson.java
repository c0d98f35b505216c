package campjudge.report.json;

import static campjudge.report.json.MessageJson.english;

import campjudge.author.verify.TestQuality;
import campjudge.author.verify.TimeMargin;
import campjudge.author.verify.Verified;
import campjudge.author.verify.Verified.Status;
import campjudge.report.Refused;
import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The document of {@code judge verify --json}. */
public record VerifyJson(List<Problem> problems, List<RefusedJson> refused) {
  record Problem(
      String problem,
      Status status,
      List<String> guesses,
      List<Validator> validators,
      List<Submission> submissions,
      List<TestQuality.LoneCatch> caughtByOneTest,
      List<List<String>> duplicateInputs,
      @Nullable Margin timeMargin) {}

  record Validator(String name, Status status, List<String> findings) {}

  record Submission(
      String name,
      Status status,
      List<String> findings,
      List<String> unconfirmed,
      @Nullable SubmissionJson result) {}

  record Margin(
      long limitMs,
      boolean safe,
      @Nullable Long suggestedMs,
      TimeMargin.Timed slowestAccepted,
      TimeMargin.@Nullable Timed fastestTooSlow) {}

  public static void print(
      PrintStream out, List<Verified> problems, List<Refused> refused, boolean sandboxed) {
    JsonDocument.print(
        out,
        sandboxed,
        new VerifyJson(
            problems.stream().map(VerifyJson::problem).toList(), RefusedJson.of(refused)));
  }

  private static Problem problem(Verified verified) {
    TestQuality quality = verified.quality();
    return new Problem(
        verified.problem().name(),
        verified.status(),
        english(verified.problem().guesses()),
        verified.validators().stream().map(VerifyJson::validator).toList(),
        verified.submissions().stream().map(VerifyJson::submission).toList(),
        quality.loneCatches(),
        quality.duplicates(),
        quality.margin() == null ? null : margin(quality.margin()));
  }

  private static Validator validator(Verified.Validation validation) {
    return new Validator(validation.name(), validation.status(), english(validation.findings()));
  }

  private static Submission submission(Verified.Trial trial) {
    return new Submission(
        trial.sample().name(),
        trial.status(),
        english(trial.findings()),
        trial.unconfirmed(),
        trial.result() == null ? null : SubmissionJson.of(trial.result()));
  }

  private static Margin margin(TimeMargin margin) {
    return new Margin(
        margin.limitMs(),
        margin.safe(),
        margin.suggestedMs().orElse(null),
        margin.slowestAccepted(),
        margin.fastestTooSlow());
  }
}
