package campjudge.execute;

import campjudge.message.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds, among the files that a program asked for, one that its problem does not use. */
final class FileMistakes {
  private static final int MAX_NAME = 80;

  private FileMistakes() {}

  /** A likely cause of a failure, or empty. */
  static Optional<Message> find(WorkingFolder workingFolder, List<String> opened) {
    if (opened.isEmpty()) {
      return Optional.empty();
    }
    List<String> names = opened.stream().map(name -> name.replaceFirst("^(\\./)+", "")).toList();
    List<String> wanted =
        Stream.of(workingFolder.inputFile(), workingFolder.outputFile())
            .flatMap(Stream::ofNullable)
            .toList();
    List<String> missed = wanted.stream().filter(name -> !names.contains(name)).toList();
    Optional<String> stray =
        names.stream()
            .filter(name -> !wanted.contains(name))
            .filter(
                name -> workingFolder.files().stream().noneMatch(file -> file.name().equals(name)))
            .findFirst();
    if (wanted.isEmpty()) {
      return stray
          .filter(name -> !workingFolder.writable() || looksLikeTest(name))
          .map(name -> RunMessage.OPENED_FILE.with(shortened(name)));
    }
    return stray
        .filter(name -> !missed.isEmpty())
        .map(name -> RunMessage.OPENED_WRONG_FILE.with(shortened(name), meant(name, missed)));
  }

  /** Where any file may be written, others may well be the program's own. */
  private static boolean looksLikeTest(String name) {
    return name.matches("(?is).*(\\.(in|out|ans)|(in|out)(put)?\\.txt)");
  }

  private static String shortened(String name) {
    return name.length() > MAX_NAME ? name.substring(0, MAX_NAME) + "..." : name;
  }

  private static String meant(String name, List<String> missed) {
    String lower = name.toLowerCase(Locale.ROOT);
    return missed.stream()
        .filter(file -> lower.endsWith(file.toLowerCase(Locale.ROOT)))
        .findFirst()
        .orElse(missed.get(0));
  }
}
