package campjudge.problem.format;

import campjudge.problem.TypedNames;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells by their names which loose tests are samples. */
final class Samples {
  private static final String CHINESE = "样例|樣例|示例|范例|範例";
  private static final Pattern FOLDER =
      Pattern.compile(
          "(?i)(s|ex)amples?([-_ ]?(tests?|data|cases?))?|down|下发.*|.*(" + CHINESE + ").*");

  /** Polish archives call their extra samples ocen. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?<![A-Za-z])(?<!(?i:counter)[-_ ])(?i:sample|example|dummy|samp|ex|ocen|yangli)"
              + "(?=(?i:s|tests?|cases?|data)?(?![A-Za-z]))"
              + "|(?<=[a-z])(?<!(?i:counter))(?:Sample|Example)|"
              + CHINESE);

  private Samples() {}

  static boolean isFolder(String name) {
    return FOLDER.matcher(name).matches();
  }

  /**
   * Those in a samples' folder, and those with a word such as "sample" that is not merely the
   * problem's name.
   */
  static Set<TestFiles> among(List<TestFiles> tests, String problem) {
    Set<TestFiles> samples = new HashSet<>(tests.stream().filter(TestFiles::sample).toList());
    List<TestFiles> rest = tests.stream().filter(test -> !test.sample()).toList();
    List<List<String>> words = rest.stream().map(Samples::words).toList();
    for (String word : words.stream().flatMap(List::stream).distinct().toList()) {
      int[] uses = words.stream().mapToInt(found -> Collections.frequency(found, word)).toArray();
      long users = words.stream().filter(found -> found.contains(word)).count();
      boolean isProblemName =
          users == rest.size() || (word.equals(TypedNames.key(problem)) && 2 * users > rest.size());
      for (int i = 0; i < uses.length; i++) {
        if (uses[i] > (isProblemName ? 1 : 0)) {
          samples.add(rest.get(i));
        }
      }
    }
    // Names such as sample1 and example1, with no others, leave nothing to tell samples from.
    if (samples.containsAll(rest)) {
      rest.forEach(samples::remove);
    }
    return samples;
  }

  private static List<String> words(TestFiles test) {
    return WORD.matcher(test.name())
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .toList();
  }
}
