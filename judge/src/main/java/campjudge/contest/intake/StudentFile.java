package campjudge.contest.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.SourceReader;
import campjudge.language.SourceScanner;
import campjudge.problem.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that a student handed in.
 *
 * @param folders those that it lies in, below the student's own; a zip counts as one
 * @param label as the coach knows it
 */
record StudentFile(Path path, List<String> folders, String label, boolean zipped) {
  String name() {
    return Names.of(path);
  }

  /** From the student's own folder, with slashes. */
  String ownPath() {
    return folders.isEmpty() ? name() : String.join("/", folders) + "/" + name();
  }

  /**
   * Good for finding ASCII words only. A file that cannot be read is reported when it is graded.
   */
  String text() throws IOException {
    if (!Files.isReadable(path)) {
      return "";
    }
    try (InputStream in = TextFiles.open(path)) {
      return new String(in.readNBytes(SourceReader.MAX_BYTES), UTF_8);
    }
  }

  boolean hasMain() throws IOException {
    return SourceScanner.hasMain(text());
  }
}
