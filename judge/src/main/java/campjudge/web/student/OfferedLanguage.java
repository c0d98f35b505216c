package campjudge.web.student;

import campjudge.language.Language;
import campjudge.language.Languages;
import java.util.List;
import java.util.Optional;

/**
 * A language that the editor lists.
 *
 * @param extensions those that lead to it, as another language may have taken some over; not empty
 */
public record OfferedLanguage(Language language, List<String> extensions) {
  /** If no name is allowed, all are. */
  static List<OfferedLanguage> among(Languages known, List<String> allowed) {
    return known.all().stream()
        .filter(language -> allowed.isEmpty() || allowed.contains(language.name()))
        .map(
            language ->
                new OfferedLanguage(
                    language,
                    language.extensions().stream()
                        .filter(each -> known.forExtension(each).equals(Optional.of(language)))
                        .toList()))
        .filter(offered -> !offered.extensions().isEmpty())
        .toList();
  }

  public String name() {
    return language.name();
  }
}
