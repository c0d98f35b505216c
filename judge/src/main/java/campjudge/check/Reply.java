package campjudge.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Scanner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that a checker or an interactor left when it ended.
 *
 * @param printed the start of its standard output
 * @param errors the start and the end of its standard error
 * @param feedback the folder that it could write to
 * @param judged the contestant's output; null for an interactor
 */
public record Reply(
    int status, String printed, String errors, Path feedback, @Nullable Path judged) {
  private static final int MAX_BYTES = 4096;

  /** The start of a file that the program may have written. */
  public static Optional<String> startOf(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(new String(in.readNBytes(MAX_BYTES), UTF_8).strip());
    }
  }

  Optional<String> file(String name) throws IOException {
    return startOf(feedback.resolve(name));
  }

  /** What it said, on whichever stream. */
  String text() {
    return errors.isBlank() ? printed : errors;
  }

  /** Whether the contestant's output is known to hold these words, however they are spaced. */
  boolean mayEcho(String words) throws IOException {
    if (judged == null) {
      return false;
    }
    String pattern =
        Arrays.stream(words.split(" ")).map(Pattern::quote).collect(Collectors.joining("\\s+"));
    try (var output = new Scanner(judged, ISO_8859_1)) {
      return output.findWithinHorizon(pattern, 0) != null;
    }
  }
}
