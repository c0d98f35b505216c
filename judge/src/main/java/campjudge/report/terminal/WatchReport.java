package campjudge.report.terminal;

import campjudge.grade.TestResult;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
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
            Style.FAINT, TerminalMessage.WATCHING.with(String.format(Locale.ROOT, "%tT", time))));
    out.flush();
  }

  public static void printFirstVerdict(
      PrintStream out, Terminal terminal, String submission, TestResult test) {
    Message verdict =
        TerminalMessage.FIRST_VERDICT.with(
            terminal.paint(Style.of(test.verdict()), test.verdict().name()),
            Text.safe(test.name()),
            Text.safe(submission));
    out.println(
        terminal.words(
            test.reason().isEmpty()
                ? verdict
                : CommonMessage.ABOUT.with(verdict, terminal.line(test.reason()))));
    out.flush();
  }
}
