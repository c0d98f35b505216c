package campjudge.problem.format.bare;

import campjudge.message.Message;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The subtasks that the names of a bare folder's tests imply.
 *
 * @param subtasks none unless one rule fits every test and finds several: in P1001_7, 1001 is only
 *     the problem
 * @param samples tests that the rule makes samples
 * @param guesses why there are no subtasks, if some names suggest them
 */
record NamedGroups(
    Map<Integer, List<TestFiles>> subtasks, List<TestFiles> samples, List<Message> guesses) {
  /** The 2 of s1.2.03. */
  private static final Pattern DOTTED = Pattern.compile("(?i)[a-z]+\\d+\\.(\\d{1,9})\\.\\d+");

  /** The 2 of subtask2_small. */
  private static final Pattern WORDED =
      Pattern.compile("(?is)(?:.*[^a-z])?(?:subtask|sub|group|batch)[-_]?(\\d{1,9})[-_./].+");

  /** The 2 of road2b, and of road2, which is a group of one test. */
  private static final Pattern LETTERED =
      Pattern.compile("(?is)(?:.*\\D)?(\\d{1,9})(?:[-_.]?[a-z]{1,2})?");

  private static final Pattern FIRST_LETTER = Pattern.compile("(?is).*\\d[-_.]?a");

  static final NamedGroups NONE = new NamedGroups(Map.of(), List.of(), List.of());

  /**
   * @param findsSamples false where {@code judge.yaml} has named them all
   */
  static NamedGroups of(List<TestFiles> tests, boolean findsSamples) {
    List<Message> guesses = new ArrayList<>();
    for (Function<TestFiles, Optional<Integer>> rule :
        List.<Function<TestFiles, Optional<Integer>>>of(
            Subtasks::numberOf, test -> number(DOTTED, test), test -> number(WORDED, test))) {
      Map<Integer, List<TestFiles>> subtasks = group(tests, rule, guesses);
      if (!subtasks.isEmpty()) {
        return new NamedGroups(subtasks, List.of(), List.of());
      }
    }
    Map<Integer, List<TestFiles>> subtasks = new TreeMap<>(lettered(tests, guesses));
    // Archives with lettered groups keep their samples in group 0.
    List<TestFiles> samples =
        findsSamples && subtasks.containsKey(0) ? subtasks.remove(0) : List.of();
    return new NamedGroups(
        subtasks, samples, subtasks.isEmpty() ? guesses.stream().limit(1).toList() : List.of());
  }

  /** Letters count from a, so the sizes in n1k and n1m make no groups. */
  private static Map<Integer, List<TestFiles>> lettered(
      List<TestFiles> tests, List<Message> guesses) {
    Optional<String> stem =
        tests.stream()
            .filter(test -> FIRST_LETTER.matcher(test.name()).matches())
            .findFirst()
            .flatMap(NamedGroups::stem);
    if (stem.isEmpty()) {
      return Map.of();
    }
    Map<Integer, List<TestFiles>> subtasks =
        group(
            tests,
            test -> stem(test).equals(stem) ? number(LETTERED, test) : Optional.empty(),
            guesses);
    return subtasks.size() < tests.size() ? subtasks : Map.of();
  }

  private static Map<Integer, List<TestFiles>> group(
      List<TestFiles> tests, Function<TestFiles, Optional<Integer>> rule, List<Message> guesses) {
    Map<Integer, List<TestFiles>> subtasks = new TreeMap<>();
    List<TestFiles> others = new ArrayList<>();
    for (TestFiles test : tests) {
      rule.apply(test)
          .map(number -> subtasks.computeIfAbsent(number, unused -> new ArrayList<>()))
          .orElse(others)
          .add(test);
    }
    if (subtasks.size() < 2) {
      return Map.of();
    }
    if (others.isEmpty()) {
      return subtasks;
    }
    guesses.add(BareMessage.NO_SUBTASKS.with(others.get(0).name()));
    return Map.of();
  }

  private static Optional<Integer> number(Pattern naming, TestFiles test) {
    Matcher parts = naming.matcher(test.name());
    return parts.matches() ? Optional.of(Integer.valueOf(parts.group(1))) : Optional.empty();
  }

  private static Optional<String> stem(TestFiles test) {
    Matcher parts = LETTERED.matcher(test.name());
    return parts.matches()
        ? Optional.of(test.name().substring(0, parts.start(1)))
        : Optional.empty();
  }
}
