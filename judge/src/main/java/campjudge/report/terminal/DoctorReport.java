package campjudge.report.terminal;

import campjudge.doctor.Finding;
import campjudge.message.Catalogue;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.store.Json;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;

/** Shows what {@code judge doctor} found. */
public final class DoctorReport {
  private record Document(int schema, List<Check> checks) {}

  private record Check(String subject, Finding.State state, String detail) {
    static Check of(Finding finding) {
      return new Check(
          finding.subject(), finding.state(), Catalogue.ENGLISH.words(finding.detail()));
    }
  }

  private DoctorReport() {}

  public static void print(PrintStream out, Terminal terminal, List<Finding> findings) {
    int width =
        Stream.of(Finding.State.values())
            .mapToInt(state -> Text.width(terminal.line(word(state))))
            .max()
            .orElse(0);
    for (Finding finding : findings) {
      Style style =
          switch (finding.state()) {
            case OK -> Style.GREEN;
            case WARNING -> Style.YELLOW;
            case FAILED -> Style.RED;
          };
      // The other subjects are languages' names.
      Message subject =
          finding.subject().equals("sandbox")
              ? TerminalMessage.SANDBOX.with()
              : Message.of(finding.subject());
      out.println(
          terminal.paint(style, Text.padRight(terminal.line(word(finding.state())), width))
              + "  "
              + terminal.line(CommonMessage.ABOUT.with(subject, finding.detail())));
    }
  }

  private static Message word(Finding.State state) {
    return switch (state) {
      case OK -> TerminalMessage.CHECK_OK.with();
      case WARNING -> TerminalMessage.CHECK_WARNING.with();
      case FAILED -> TerminalMessage.CHECK_FAILED.with();
    };
  }

  public static void printJson(PrintStream out, List<Finding> findings) {
    out.writeBytes(Json.write(new Document(1, findings.stream().map(Check::of).toList())));
    out.println();
  }
}
