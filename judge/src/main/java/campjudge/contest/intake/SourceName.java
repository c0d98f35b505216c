package campjudge.contest.intake;

import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.problem.TypedNames;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The name of a source file, seen through the slips that editors and people make.
 *
 * @param stem as a {@link TypedNames#key}
 * @param language null for one that this judge does not know
 */
record SourceName(String stem, String extension, @Nullable Language language) {
  private static final Set<String> OTHER_LANGUAGES =
      Set.of(
          "bas", "cs", "d", "dpr", "go", "hs", "js", "kt", "lua", "ml", "pas", "php", "pl", "pp",
          "rb", "rs", "scala", "swift", "ts", "vb");

  /** Empty unless the file is a source. */
  static Optional<SourceName> parse(String fileName, Languages languages) {
    // Windows hides extensions, so they get typed twice, and Notepad adds its own.
    String name = TypedNames.withoutAddedTxt(TypedNames.plain(fileName).replace('。', '.'));
    int dot = name.lastIndexOf('.');
    String extension = name.substring(dot + 1);
    if (dot <= 0 || !isSource(extension, languages)) {
      return Optional.empty();
    }
    String stem = name.substring(0, dot);
    int inner = stem.lastIndexOf('.');
    if (inner > 0 && isSource(stem.substring(inner + 1), languages)) {
      stem = stem.substring(0, inner);
    }
    return Optional.of(
        new SourceName(
            TypedNames.key(stem), extension, languages.forExtension(extension).orElse(null)));
  }

  private static boolean isSource(String extension, Languages languages) {
    return languages.forExtension(extension).isPresent()
        || OTHER_LANGUAGES.contains(TypedNames.key(extension));
  }
}
