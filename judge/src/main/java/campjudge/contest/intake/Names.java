package campjudge.contest.intake;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TypedNames;
import campjudge.problem.files.NaturalOrder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names of a contest's files and people. */
final class Names {

  private static final Pattern PADDING =
      Pattern.compile("^[\\s\\p{Z}\\p{Cf}]+|[\\s\\p{Z}\\p{Cf}]+$");

  private static final Pattern ARCHIVE = Pattern.compile(".+\\.(zip|rar|7z|tar|tgz|gz|bz2|xz)");

  private Names() {}

  static String of(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** The name to show. macOS keeps an accent apart from its letter. */
  static String tidy(String name) {
    String tidy = PADDING.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll("");
    return tidy.isEmpty() ? name : tidy;
  }

  static boolean isZip(String name) {
    return TypedNames.key(name).endsWith(".zip");
  }

  static boolean isArchive(String name) {
    return ARCHIVE.matcher(TypedNames.key(name)).matches();
  }

  static String withoutArchiveExtension(String name) {
    return name.replaceFirst("(?i)(\\.tar)?\\.[^.]*$", "");
  }

  /** A folder's entries in order of name, without hidden ones and those that systems leave. */
  static List<Path> entriesOf(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !TypedNames.isClutter(of(entry)))
          .sorted(
              Comparator.comparing(Names::of, new NaturalOrder())
                  .thenComparing(Comparator.naturalOrder()))
          .toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** The entries of a folder without which there is no contest. */
  static List<Path> requiredEntriesOf(Path folder, Message ifMissing) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(folder, ifMissing);
    }
    if (!Files.isReadable(folder) || !Files.isExecutable(folder)) {
      throw new BadInputException(folder, IntakeMessage.FOLDER_DENIED.with());
    }
    return entriesOf(folder);
  }
}
