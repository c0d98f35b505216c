package campjudge.language;

import campjudge.store.Blobs;
import java.io.IOException;
import java.util.Optional;

/** One line of a submission, counted from 1. */
public record SourceLine(String file, int number, String text) {
  private static final int MAX_LENGTH = 300;

  /**
   * Looks up a place that a crash report names. The program wrote the report, so it may be false.
   */
  public static Optional<SourceLine> find(
      Source source, Blobs blobs, String fileName, String digits) throws IOException {
    int number = digits.length() < 9 ? Integer.parseInt(digits) : 0;
    for (Source.Part file : source.files()) {
      if (number > 0
          && !source.secret().contains(file.name())
          && ("/" + file.name()).endsWith("/" + fileName)) {
        Optional<String> line = file.text(blobs).lines().skip(number - 1).findFirst();
        return line.map(String::strip)
            .map(text -> text.substring(0, Math.min(text.length(), MAX_LENGTH)))
            .map(text -> new SourceLine(file.name(), number, text));
      }
    }
    return Optional.empty();
  }
}
