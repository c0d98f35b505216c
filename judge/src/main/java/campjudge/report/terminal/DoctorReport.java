package campjudge.report.terminal;

import campjudge.doctor.Finding;
import campjudge.report.Shown;
import campjudge.store.Json;
import java.io.PrintStream;
import java.util.List;

/** Shows what {@code judge doctor} found. */
public final class DoctorReport {
  private record Document(int schema, List<Check> checks) {}

  private record Check(String subject, Finding.State state, String detail) {
    static Check of(Finding finding) {
      return new Check(finding.subject(), finding.state(), Shown.words(finding.detail()));
    }
  }

  private DoctorReport() {}

  public static void print(PrintStream out, Terminal terminal, List<Finding> findings) {
    for (Finding finding : findings) {
      String state =
          switch (finding.state()) {
            case OK -> terminal.paint(Style.GREEN, "ok     ");
            case WARNING -> terminal.paint(Style.YELLOW, "warning");
            case FAILED -> terminal.paint(Style.RED, "FAILED ");
          };
      out.println(
          state + "  " + Text.safe(finding.subject() + ": " + Shown.words(finding.detail())));
    }
  }

  public static void printJson(PrintStream out, List<Finding> findings) {
    out.writeBytes(Json.write(new Document(1, findings.stream().map(Check::of).toList())));
    out.println();
  }
}
