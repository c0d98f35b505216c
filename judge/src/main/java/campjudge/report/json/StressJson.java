package campjudge.report.json;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.practice.stress.Counterexample;
import campjudge.practice.stress.Search;
import campjudge.report.terminal.StressReport.Saved;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * The document of {@code judge stress --json}.
 *
 * @param seed as text, since JavaScript would round a 64-bit number
 */
public record StressJson(
    Verdict verdict,
    long runs,
    long wallMs,
    @JsonInclude(NON_NULL) @Nullable String seed,
    @JsonUnwrapped @Nullable Example example) {
  record Example(
      @JsonUnwrapped MessageJson message,
      String file,
      String input,
      String expected,
      @Nullable String actual) {
    static Example of(Saved saved) {
      Counterexample example = saved.example();
      return new Example(
          MessageJson.of(example.result().reason()),
          saved.input().toString(),
          example.input(),
          example.answer(),
          example.output());
    }
  }

  private record NotCompiled(Verdict verdict, @JsonUnwrapped MessageJson message) {}

  public static void print(
      PrintStream out, Search.Ended search, @Nullable Saved saved, boolean sandboxed) {
    JsonDocument.print(
        out,
        sandboxed,
        new StressJson(
            saved == null ? Verdict.AC : saved.example().result().verdict(),
            search.runs(),
            search.time().toMillis(),
            search.found() == null ? null : Long.toString(search.found().seed()),
            saved == null ? null : Example.of(saved)));
  }

  public static void printCompileError(PrintStream out, Message reason, boolean sandboxed) {
    JsonDocument.print(out, sandboxed, new NotCompiled(Verdict.CE, MessageJson.of(reason)));
  }
}
