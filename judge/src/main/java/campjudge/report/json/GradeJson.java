package campjudge.report.json;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.Problem;
import campjudge.report.Shrunk;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The document of {@code judge grade --json}. */
public record GradeJson(String problem, List<String> guesses, Iterator<Graded> submissions) {
  @JsonInclude(NON_NULL)
  record Graded(
      @JsonUnwrapped SubmissionJson result,
      @Nullable Counterexample counterexample,
      @Nullable String notShrunk) {}

  record Counterexample(String test, Verdict verdict, @JsonUnwrapped StressJson.Example example) {}

  /**
   * Prints the document.
   *
   * @param shrunk what shrinking gave, by the submission's index
   */
  public static void print(
      PrintStream out,
      Problem problem,
      List<SubmissionResult> results,
      Map<Integer, Shrunk> shrunk,
      boolean sandboxed) {
    Iterator<Graded> graded =
        IntStream.range(0, results.size())
            .mapToObj(i -> graded(results.get(i), shrunk.get(i)))
            .iterator();
    JsonDocument.print(
        out,
        sandboxed,
        new GradeJson(problem.name(), MessageJson.english(problem.guesses()), graded));
  }

  /** Prints a document to nowhere, since Jackson takes some 30 ms over its first of a kind. */
  public static void warmUp() {
    Message reason = CommonMessage.TEXT.with(0);
    var result =
        new SubmissionResult(
            "",
            "",
            Verdict.WA,
            0,
            0,
            reason,
            List.of(TestResult.of(Verdict.WA, reason)),
            List.of());
    JsonDocument.print(
        OutputStream.nullOutputStream(),
        true,
        new GradeJson("", List.of(), List.of(graded(result, null)).iterator()));
  }

  private static Graded graded(SubmissionResult result, @Nullable Shrunk shrunk) {
    return new Graded(
        SubmissionJson.of(result),
        shrunk instanceof Shrunk.Found found
            ? new Counterexample(
                found.test(),
                found.saved().example().result().verdict(),
                StressJson.Example.of(found.saved()))
            : null,
        shrunk instanceof Shrunk.Impossible impossible
            ? MessageJson.of(impossible.why()).message()
            : null);
  }
}
