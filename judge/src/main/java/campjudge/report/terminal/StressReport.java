package campjudge.report.terminal;

import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.practice.stress.Counterexample;
import campjudge.practice.stress.Search;
import campjudge.report.Shown;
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
            + Text.safe(example.result().reason()));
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

  public static void printCompileError(PrintStream out, Terminal terminal, Message reason) {
    out.println(terminal.paint(Style.of(Verdict.CE), "CE"));
    Text.safeLines(Shown.words(reason)).forEach(out::println);
  }
}
