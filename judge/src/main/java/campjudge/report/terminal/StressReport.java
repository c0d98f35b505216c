package campjudge.report.terminal;

import campjudge.grade.Verdict;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.practice.stress.Counterexample;
import campjudge.practice.stress.Search;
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
    String seconds = String.format(Locale.ROOT, "%.1f", search.time().toMillis() / 1000.0);
    if (search.found() == null || saved == null) {
      String outcome = terminal.paint(Style.GREEN, TerminalMessage.NO_FAILURE.with());
      out.println(
          terminal.words(TerminalMessage.STRESS_PASSED.with(outcome, search.runs(), seconds)));
    } else {
      out.println(
          terminal.line(
              TerminalMessage.SEED_FAILS.with(search.found().seed(), search.runs(), seconds)));
      print(out, terminal, saved);
    }
  }

  public static void print(PrintStream out, Terminal terminal, Saved saved) {
    Counterexample example = saved.example();
    Verdict verdict = example.result().verdict();
    out.println(
        terminal.words(
            CommonMessage.ABOUT.with(
                terminal.paint(Style.of(verdict), verdict.name()),
                terminal.line(example.result().reason()))));
    FailureExplanation.of(terminal, example).forEach(out::println);
    out.println(
        terminal.line(
            TerminalMessage.SHRUNK.with(example.originalBytes(), example.bytes(), saved.input())));
  }

  public static void printCompileError(PrintStream out, Terminal terminal, Message reason) {
    out.println(terminal.paint(Style.of(Verdict.CE), "CE"));
    Text.safeLines(terminal.words(reason)).forEach(out::println);
  }
}
