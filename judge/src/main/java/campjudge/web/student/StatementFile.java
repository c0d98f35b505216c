package campjudge.web.student;

import campjudge.language.SourceReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A file that holds a problem's statement. */
record StatementFile(Path path, Kind kind, Tongue tongue) {
  private static final String LANGUAGE_TAG = "([._-][a-z]{2}([_-]([a-z]{2}|han[st]))?)?";
  private static final Pattern STANDARD_NAME =
      Pattern.compile("(?i)(problem|statement|题面|题目)" + LANGUAGE_TAG);
  private static final Pattern README = Pattern.compile("(?is)read[ _-]?me.*");
  private static final Pattern SPOILER =
      Pattern.compile(
          "(?i)solution|editorial|tutorial|analysis|answer|(?<![a-z])(sol|std|ans|tj|ac|notes?|hints?)(?![a-z])|题解|解析|解答|答案|讲解|讲评|解题|标程|思路");

  /** The best first. */
  enum Kind {
    MD,
    HTML,
    PDF,
    TEX;

    static Optional<Kind> of(Path file) {
      return Stream.of(values())
          .filter(kind -> kind.name().equalsIgnoreCase(SourceReader.extension(file)))
          .findFirst();
    }
  }

  /** The language that a file is written in. */
  enum Tongue {
    ENGLISH,
    CHINESE,
    UNMARKED,
    OTHER;

    static Tongue of(String name) {
      String lower = name.toLowerCase(Locale.ROOT);
      if (lower.matches("chinese|.*[._-](zh|cn)([_-][a-z]{2,4})?")) {
        return CHINESE;
      }
      if (lower.matches("english|.*[._-]en([_-][a-z]{2})?")) {
        return ENGLISH;
      }
      return lower.matches(".*[._][a-z]{2}") ? OTHER : UNMARKED;
    }
  }

  static Path best(List<StatementFile> files, Tongue wanted) {
    return Collections.min(
            files,
            Comparator.comparing((StatementFile file) -> file.tongue() != wanted)
                .thenComparing(file -> file.tongue() != Tongue.UNMARKED)
                .thenComparing(StatementFile::tongue)
                .thenComparing(StatementFile::kind))
        .path();
  }

  /** Only names that say so count, as any other file may be an editorial. */
  static List<StatementFile> findIn(Path root, String problem) {
    List<StatementFile> found = new ArrayList<>();
    for (String folder : List.of("statement", "problem_statement", "")) {
      found.addAll(
          named(
              root.resolve(folder),
              STANDARD_NAME.asMatchPredicate().and(stem -> !isSpoiler(stem))));
    }
    for (String polygon : List.of("statements", "statements/.html", "statements/.pdf")) {
      for (Path language : list(root.resolve(polygon))) {
        Tongue tongue = Tongue.of(language.getFileName().toString());
        named(language, "problem"::equals)
            .forEach(
                file ->
                    found.add(
                        new StatementFile(
                            file.path(),
                            file.kind(),
                            tongue == Tongue.UNMARKED ? Tongue.OTHER : tongue)));
      }
    }
    if (!found.isEmpty()
        || Files.exists(root.resolve("problem.yaml"))
        || Files.exists(root.resolve("problem.xml"))) {
      return found;
    }
    return named(root, stem -> stem.equalsIgnoreCase(problem) && !README.matcher(stem).matches())
        .stream()
        .filter(file -> file.kind() == Kind.MD || file.kind() == Kind.PDF)
        .toList();
  }

  /** A README is as often the editorial as the statement, so only the coach can tell. */
  static List<StatementFile> readmesIn(Path root) {
    return named(root, README.asMatchPredicate());
  }

  String name() {
    return path.getFileName().toString();
  }

  static boolean isSpoiler(String path) {
    return SPOILER.matcher(path).find() || README.matcher(FilenameUtils.getName(path)).matches();
  }

  private static List<StatementFile> named(Path folder, Predicate<String> rule) {
    List<StatementFile> files = new ArrayList<>();
    for (Path file : list(folder)) {
      String stem = FilenameUtils.getBaseName(file.getFileName().toString());
      if (!stem.startsWith(".") && rule.test(stem) && Attachments.isPlainFile(file)) {
        Kind.of(file).ifPresent(kind -> files.add(new StatementFile(file, kind, Tongue.of(stem))));
      }
    }
    return files;
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException noSuchFolder) {
      return List.of();
    }
  }
}
