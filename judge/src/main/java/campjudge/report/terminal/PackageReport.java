package campjudge.report.terminal;

import campjudge.author.export.Export;
import campjudge.report.json.JsonDocument;
import java.io.PrintStream;
import java.nio.file.Path;

/** What {@code judge init} and {@code judge export} wrote. */
public final class PackageReport {
  private PackageReport() {}

  public static void printStarted(PrintStream out, Path folder, boolean asJson, boolean sandboxed) {
    if (asJson) {
      JsonDocument.print(out, sandboxed, json -> json.writeStringField("path", folder.toString()));
    } else {
      out.println(
          Text.safe(
              folder
                  + ": made a problem; edit it, then run judge generate and judge verify on it"));
    }
  }

  public static void printExported(
      PrintStream out, Export.Exported exported, boolean asJson, boolean sandboxed) {
    if (asJson) {
      JsonDocument.print(
          out,
          sandboxed,
          json -> {
            json.writeStringField("problem", exported.problem());
            json.writeStringField("path", exported.zip().toString());
            json.writeNumberField("tests", exported.tests());
            JsonDocument.writeStrings(json, "notes", exported.notes());
          });
      return;
    }
    out.println(
        Text.safe(
            exported.problem()
                + ": wrote "
                + exported.zip()
                + " ("
                + Text.count(exported.tests(), "test")
                + ")"));
    exported.notes().forEach(note -> out.println("  " + Text.safe(note)));
  }
}
