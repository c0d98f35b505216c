package campjudge.report;

import campjudge.message.Message;
import campjudge.report.terminal.StressReport;
import campjudge.report.terminal.Style;
import campjudge.report.terminal.Terminal;
import campjudge.report.terminal.TerminalMessage;
import campjudge.report.terminal.Text;
import java.io.PrintStream;

/** What {@code judge grade --shrink} adds to a submission's result. */
public sealed interface Shrunk {
  void print(PrintStream out, Terminal terminal, String submission);

  /** A counterexample, made from the named test. */
  record Found(String test, StressReport.Saved saved) implements Shrunk {
    @Override
    public void print(PrintStream out, Terminal terminal, String submission) {
      out.println();
      out.println(
          terminal.words(
              TerminalMessage.SHRINKING.with(
                  terminal.paint(Style.BOLD, Text.safe(submission)), Text.safe(test))));
      StressReport.print(out, terminal, saved);
    }
  }

  /** There is none, for this reason. */
  record Impossible(Message why) implements Shrunk {

    @Override
    public void print(PrintStream out, Terminal terminal, String submission) {
      out.println(terminal.line(TerminalMessage.NOT_SHRUNK.with(submission, why)));
    }
  }
}
