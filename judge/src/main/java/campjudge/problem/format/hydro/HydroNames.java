package campjudge.problem.format.hydro;

import campjudge.message.Message;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.loose.Samples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts tests that the configuration does not list into subtasks by their names, as Hydro does. */
final class HydroNames {
  /** The first that fits an input's name gives its subtask, if any, and its number. */
  private static final List<Pattern> NAMINGS =
      List.of(
          Pattern.compile("[\\w.-]*?(?:(\\d*)[-_])?(\\d+)\\.(?:in|IN|txt|TXT|in\\.txt|IN\\.TXT)"),
          Pattern.compile("\\D*\\.(?:in|IN)()(\\d+)"),
          Pattern.compile("\\D*(\\d+)[-_](\\d+)\\.(?:in|IN)"),
          Pattern.compile("()(\\d+)[-_].*\\.(?:in|IN)"));

  private static final int MAX_NAMED = 3;

  /**
   * @param bundled whether the name gives a subtask, which is then all or nothing
   */
  record Found(TestFiles files, int subtask, boolean bundled, int id) {}

  private HydroNames() {}

  /** The tests that Hydro would find. If it would find none, all of them but the samples. */
  static List<Found> place(
      List<TestFiles> tests, Path data, String problem, List<Message> guesses) {
    Set<TestFiles> samples = Samples.among(tests, problem);
    List<Found> found = new ArrayList<>();
    List<TestFiles> left = new ArrayList<>();
    for (TestFiles test : tests) {
      byName(test, data.relativize(test.input()).toString())
          .ifPresentOrElse(found::add, () -> left.add(test));
    }
    if (found.isEmpty()) {
      left.removeIf(test -> samples.size() == tests.size() || !samples.contains(test));
      for (TestFiles test : tests.stream().filter(test -> !left.contains(test)).toList()) {
        Optional<Integer> subtask = Subtasks.numberOf(test);
        found.add(new Found(test, subtask.orElse(1), subtask.isPresent(), found.size() + 1));
      }
    }
    guesses.add(HydroMessage.TESTS_BY_NAME.with());
    if (!left.isEmpty()) {
      List<String> names = left.stream().map(TestFiles::name).toList();
      guesses.add(HydroMessage.TESTS_LEFT_OUT.with(Message.firstOf(names, MAX_NAMED)));
    }
    if (found.stream().anyMatch(test -> samples.contains(test.files()))) {
      guesses.add(HydroMessage.SAMPLES_COUNT.with());
    }
    return found;
  }

  private static Optional<Found> byName(TestFiles test, String input) {
    for (Pattern naming : NAMINGS) {
      Matcher parts = naming.matcher(input);
      if (!input.contains("/") && parts.matches()) {
        boolean bundled = parts.group(1) != null && !parts.group(1).isEmpty();
        int subtask = bundled ? number(parts.group(1)) : 1;
        return Optional.of(new Found(test, subtask, bundled, number(parts.group(2))));
      }
    }
    return Optional.empty();
  }

  /** One too large for an int, such as a time stamp, comes last. */
  private static int number(String digits) {
    return (int) Double.parseDouble(digits);
  }
}
