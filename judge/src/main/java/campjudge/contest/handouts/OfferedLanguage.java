package campjudge.contest.handouts;

import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.problem.Rules;
import java.util.List;
import java.util.Optional;

/**
 * A language in which a problem may be solved.
 *
 * @param extensions those that lead to it, as another language may have taken some over; not empty
 */
public record OfferedLanguage(Language language, List<String> extensions) {
  /** Those that the rules allow and have a grader for, if they have any. */
  public static List<OfferedLanguage> among(Languages known, Rules rules) {
    return known.all().stream()
        .filter(language -> rules.takes(language.name(), language.family()))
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
