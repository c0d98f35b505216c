package campjudge.report.json;

import campjudge.author.generate.Generated;
import campjudge.report.Refused;
import java.io.PrintStream;
import java.util.List;

/** The document of {@code judge generate --json}. */
public record GenerateJson(List<Problem> problems, List<RefusedJson> refused) {
  record Problem(
      String problem,
      String data,
      int tests,
      boolean written,
      List<Change> changes,
      List<String> notes) {}

  record Change(String file, Generated.Kind change) {}

  public static void print(
      PrintStream out, List<Generated> results, List<Refused> refused, boolean sandboxed) {
    JsonDocument.print(
        out,
        sandboxed,
        new GenerateJson(
            results.stream().map(GenerateJson::problem).toList(), RefusedJson.of(refused)));
  }

  private static Problem problem(Generated result) {
    return new Problem(
        result.problem(),
        result.data().toString(),
        result.tests(),
        result.written(),
        result.changes().stream().map(change -> new Change(change.file(), change.kind())).toList(),
        MessageJson.english(result.notes()));
  }
}
