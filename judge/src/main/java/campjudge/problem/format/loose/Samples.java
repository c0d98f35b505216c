package campjudge.problem.format.loose;

import campjudge.problem.format.TestFiles;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells by their names which loose tests are samples. */
public final class Samples {
  private static final String CHINESE = "样例|樣例|示例|范例|範例";
  private static final Pattern FOLDER =
      Pattern.compile(
          "(?i)(s|ex)amples?([-_ ]?(tests?|data|cases?))?|down|下发.*|.*(" + CHINESE + ").*");

  /** Short words count only on their own. Polish archives call their extra samples ocen. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?<!counter[-_ ]?)(sample|example|dummy|yangli|"
              + CHINESE
              + "|(?<![a-z])(samp|smp|ex|eg|demo|ocen)(?![a-z]))");

  private Samples() {}

  public static boolean isFolder(String name) {
    return FOLDER.matcher(name).matches();
  }

  /**
   * Those in a samples' folder, and those with a word such as "sample" that is not merely the
   * problem's name.
   */
  public static Set<TestFiles> among(List<TestFiles> tests, String problem) {
    Set<TestFiles> samples = new HashSet<>(tests.stream().filter(TestFiles::sample).toList());
    List<TestFiles> rest = tests.stream().filter(test -> !test.sample()).toList();
    Pattern own =
        Pattern.compile("^" + Pattern.quote(problem.toLowerCase(Locale.ROOT)) + "(?![a-z])");
    List<String> names = rest.stream().map(test -> test.name().toLowerCase(Locale.ROOT)).toList();
    boolean namedAfterProblem = 2 * names.stream().filter(own.asPredicate()).count() > names.size();
    List<List<String>> words =
        names.stream()
            .map(name -> namedAfterProblem ? own.matcher(name).replaceFirst("") : name)
            .map(name -> WORD.matcher(name).results().map(MatchResult::group).toList())
            .toList();
    for (String word : words.stream().flatMap(List::stream).distinct().toList()) {
      int[] uses = words.stream().mapToInt(found -> Collections.frequency(found, word)).toArray();
      int usesInEveryName = Arrays.stream(uses).min().orElse(0);
      for (int i = 0; i < uses.length; i++) {
        if (uses[i] > usesInEveryName && !rest.get(i).name().startsWith("secret/")) {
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
}
