package campjudge.report.terminal;

import campjudge.author.export.Export;
import campjudge.report.json.JsonDocument;
import campjudge.report.json.MessageJson;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** What {@code judge init} and {@code judge export} wrote. */
public final class PackageReport {
  private record Started(String path) {}

  private record Exported(String problem, String path, int tests, List<String> notes) {}

  private PackageReport() {}

  public static void printStarted(
      PrintStream out, Terminal terminal, Path folder, boolean asJson, boolean sandboxed) {
    if (asJson) {
      JsonDocument.print(out, sandboxed, new Started(folder.toString()));
    } else {
      out.println(terminal.line(TerminalMessage.STARTED.with(folder)));
    }
  }

  public static void printExported(
      PrintStream out,
      Terminal terminal,
      Export.Exported exported,
      boolean asJson,
      boolean sandboxed) {
    if (asJson) {
      JsonDocument.print(
          out,
          sandboxed,
          new Exported(
              exported.problem(),
              exported.zip().toString(),
              exported.tests(),
              MessageJson.english(exported.notes())));
      return;
    }
    out.println(
        terminal.line(
            TerminalMessage.EXPORTED.with(exported.problem(), exported.zip(), exported.tests())));
    exported.notes().forEach(note -> out.println("  " + terminal.line(note)));
  }
}
