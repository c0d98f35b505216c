package campjudge.report.terminal;

import campjudge.grade.Verdict;
import campjudge.practice.stress.Counterexample;
import campjudge.practice.stress.Search;
import campjudge.report.json.JsonDocument;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What stressing or shrinking found. */
public final class StressReport {
  /** A counterexample, and the file that holds its input. */
  public record Saved(Counterexample example, Path input) {}

  private StressReport() {}

  public static void print(
      PrintStream out, Terminal terminal, Search.Ended search, @Nullable Saved saved) {
    String tried =
        Text.count(search.runs(), "input")
            + String.format(Locale.ROOT, " in %.1f s", search.time().toMillis() / 1000.0);
    if (search.found() == null || saved == null) {
      out.println(terminal.paint(Style.GREEN, "No failure") + " on " + tried);
    } else {
      out.println("Seed " + search.found().seed() + " fails (" + tried + ")");
      print(out, terminal, saved);
    }
  }

  public static void print(PrintStream out, Terminal terminal, Saved saved) {
    Counterexample example = saved.example();
    Verdict verdict = example.result().verdict();
    out.println(
        terminal.paint(Style.of(verdict), verdict.name())
            + ": "
            + Text.safe(example.result().message()));
    FailureExplanation.of(terminal, example).forEach(out::println);
    out.println(
        "Shrunk from "
            + example.originalBytes()
            + " to "
            + Text.count(example.bytes(), "byte")
            + "; saved as "
            + Text.safe(saved.input().toString())
            + " and .ans");
  }

  public static void printCompileError(PrintStream out, Terminal terminal, String message) {
    out.println(terminal.paint(Style.of(Verdict.CE), "CE"));
    Text.safeLines(message).forEach(out::println);
  }

  public static void printCompileErrorJson(PrintStream out, String message, boolean sandboxed) {
    JsonDocument.print(
        out,
        sandboxed,
        json -> {
          json.writeStringField("verdict", Verdict.CE.name());
          json.writeStringField("message", message);
        });
  }

  public static void printJson(
      PrintStream out, Search.Ended search, @Nullable Saved saved, boolean sandboxed) {
    JsonDocument.print(
        out,
        sandboxed,
        json -> {
          json.writeStringField(
              "verdict", (saved == null ? Verdict.AC : saved.example().result().verdict()).name());
          json.writeNumberField("runs", search.runs());
          json.writeNumberField("wallMs", search.time().toMillis());
          if (search.found() != null && saved != null) {
            // As text, since JavaScript would round a 64-bit number.
            json.writeStringField("seed", Long.toString(search.found().seed()));
            writeFields(json, saved);
          }
        });
  }

  public static void writeFields(JsonGenerator json, Saved saved) throws IOException {
    json.writeStringField("message", saved.example().result().message());
    json.writeStringField("file", saved.input().toString());
    json.writeStringField("input", saved.example().input());
    json.writeStringField("expected", saved.example().answer());
    json.writeStringField("actual", saved.example().output());
  }
}
