package campjudge.report.json;

import campjudge.report.handouts.HandoutFiles;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** What {@code judge handouts} wrote. */
public final class HandoutsJson {
  private record Written(List<String> files, List<String> notes) {}

  private HandoutsJson() {}

  public static void print(OutputStream out, boolean sandboxed, Path folder, HandoutFiles files) {
    JsonDocument.print(
        out,
        sandboxed,
        new Written(
            files.parts().stream().map(part -> folder.resolve(part.name()).toString()).toList(),
            MessageJson.english(files.notes())));
  }
}
