package campjudge.report;

import campjudge.report.terminal.StressReport;
import campjudge.report.terminal.Style;
import campjudge.report.terminal.Terminal;
import campjudge.report.terminal.Text;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintStream;

/** What {@code judge grade --shrink} adds to a submission's result. */
public sealed interface Shrunk {
  void print(PrintStream out, Terminal terminal, String submission);

  void writeFields(JsonGenerator json) throws IOException;

  /** A counterexample, made from the named test. */
  record Found(String test, StressReport.Saved saved) implements Shrunk {
    @Override
    public void print(PrintStream out, Terminal terminal, String submission) {
      out.println();
      out.println(
          terminal.paint(Style.BOLD, Text.safe(submission))
              + ", shrinking test "
              + Text.safe(test));
      StressReport.print(out, terminal, saved);
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
      json.writeObjectFieldStart("counterexample");
      json.writeStringField("test", test);
      json.writeStringField("verdict", saved.example().result().verdict().name());
      StressReport.writeFields(json, saved);
      json.writeEndObject();
    }
  }

  /** There is none, for this reason. */
  record Impossible(String why) implements Shrunk {
    @Override
    public void print(PrintStream out, Terminal terminal, String submission) {
      out.println(Text.safe(submission + " was not shrunk: " + why));
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
      json.writeStringField("notShrunk", why);
    }
  }
}
