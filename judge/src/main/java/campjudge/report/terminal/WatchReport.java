package campjudge.report.terminal;

import campjudge.grade.TestResult;
import campjudge.report.Shown;
import java.io.PrintStream;
import java.time.LocalTime;
import java.util.Locale;

/** The lines that {@code judge grade --watch} shows ahead of each report. */
public final class WatchReport {
  private WatchReport() {}

  public static void printHeading(PrintStream out, Terminal terminal, LocalTime time) {
    out.println();
    out.println(
        terminal.paint(
            Style.FAINT, String.format(Locale.ROOT, "--- %tT, watching; Ctrl-C stops ---", time)));
    out.flush();
  }

  public static void printFirstVerdict(
      PrintStream out, Terminal terminal, String submission, TestResult test) {
    out.println(
        terminal.paint(Style.of(test.verdict()), test.verdict().name())
            + Text.safe(
                " on test "
                    + test.name()
                    + " ("
                    + submission
                    + ")"
                    + (test.reason().isEmpty() ? "" : ": " + Shown.words(test.reason()))));
    out.flush();
  }
}
