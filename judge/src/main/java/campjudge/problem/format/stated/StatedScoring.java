package campjudge.problem.format.stated;

import campjudge.message.Message;
import campjudge.problem.Group;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.format.Subtasks;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code samples} and {@code subtasks} of {@code judge.yaml}, each null if it is not there. */
public record StatedScoring(@Nullable YamlNode samples, @Nullable YamlNode subtasks) {
  /** The folders that part an ICPC package's tests without making subtasks. */
  private static final Set<String> PLAIN_FOLDERS = Set.of("", "sample", "secret");

  /**
   * The names of the samples among loose tests.
   *
   * @param tests flagged as samples if their folder says so
   * @param guessed the names that look like those of samples
   */
  public Set<String> samplesAmong(List<TestCase> tests, Set<String> guessed) {
    if (samples != null) {
      return namesOf(statedSamples(samples, tests).stream());
    }
    Set<String> names = new HashSet<>(guessed);
    if (subtasks != null) {
      // Samples are shown to students, so a guess must give way to a subtask that lists the test.
      var selector = new TestSelector(tests, test -> guessed.contains(test.name()));
      for (StatedSubtask subtask : StatedSubtask.allIn(subtasks)) {
        if (subtask.score() > 0) {
          names.removeAll(
              namesOf(selector.select(subtask.tests()).stream().filter(test -> !test.sample())));
        }
      }
    }
    return names;
  }

  /** The problem with these subtasks in place of the points that its reader gave. */
  public Problem over(Problem own) {
    if (subtasks == null && samples == null) {
      return own;
    }
    List<TestCase> tests = own.tests();
    Set<TestCase> shown =
        samples != null
            ? statedSamples(samples, tests)
            : tests.stream().filter(TestCase::sample).collect(Collectors.toSet());
    if (subtasks == null) {
      if (samples != null
          && tests.stream().anyMatch(test -> test.sample() != shown.contains(test))) {
        throw samples.error(StatedMessage.SAMPLES_NEED_SUBTASKS.with());
      }
      return own;
    }
    Optional<String> taken = firstSubtask(own.scoring());
    if (taken.isPresent()) {
      throw subtasks.error(StatedMessage.OWN_SUBTASKS.with(taken.get()));
    }
    List<Message> guesses = own.guesses().stream().filter(Guesses::outlivesSubtasks).toList();
    var parts = new Subtasks(own.root().resolve(Settings.FILE));
    return new Problem(
        own.name(),
        own.root(),
        scoring(subtasks, tests, shown::contains, parts),
        own.rules(),
        own.setterFiles(),
        guesses,
        own.materials());
  }

  private static Set<TestCase> statedSamples(YamlNode list, List<TestCase> tests) {
    Predicate<TestCase> inFolder = test -> test.sample() && test.name().contains("/");
    Set<TestCase> chosen = new HashSet<>(new TestSelector(tests, unused -> false).select(list));
    tests.stream().filter(inFolder).forEach(chosen::add);
    if (chosen.size() == tests.size()) {
      throw list.error(StatedMessage.ALL_SAMPLES.with());
    }
    return chosen;
  }

  /** A problem that is passed or failed as a whole has none, whatever its folders. */
  private static Optional<String> firstSubtask(Group group) {
    if (!PLAIN_FOLDERS.contains(group.name())) {
      return Optional.of(group.name());
    }
    return group.children().stream()
        .filter(child -> child instanceof Group && group.aggregation() != Group.Aggregation.MIN)
        .flatMap(child -> firstSubtask((Group) child).stream())
        .findFirst();
  }

  private static Group scoring(
      YamlNode list, List<TestCase> tests, Predicate<TestCase> isSample, Subtasks parts) {
    var selector = new TestSelector(tests, isSample);
    tests.stream().filter(isSample).forEach(test -> parts.add(Subtasks.scored(test, true, 0)));
    Set<TestCase> listed = new HashSet<>();
    for (StatedSubtask subtask : StatedSubtask.allIn(list)) {
      Set<TestCase> chosen = selector.select(subtask.tests());
      listed.addAll(chosen);
      long scoring = chosen.stream().filter(isSample.negate()).count();
      if (scoring == 0 && subtask.score() > 0) {
        throw subtask.tests().error(StatedMessage.ONLY_SAMPLES_SCORE.with(subtask.name()));
      }
      boolean sum = subtask.rule() == Group.Aggregation.SUM;
      double each = sum ? subtask.score() / Math.max(1, scoring) : subtask.score();
      List<TestCase> members =
          tests.stream()
              .filter(chosen::contains)
              .map(test -> Subtasks.scored(test, false, sum && isSample.test(test) ? 0 : each))
              .toList();
      parts
          .add(id(subtask.name()), subtask.rule(), members)
          .needs(subtask.needs().stream().map(StatedScoring::id).toList());
    }
    List<TestCase> left = tests.stream().filter(isSample.or(listed::contains).negate()).toList();
    if (!left.isEmpty()) {
      throw list.error(StatedMessage.IN_NO_SUBTASK.with(left.size(), TestSelector.names(left)));
    }
    return parts.total();
  }

  /** A number reads as "subtask 2"; any other name stands alone. */
  private static Object id(String name) {
    return name.matches("\\d+") ? name : new Subtasks.Name(name);
  }

  private static Set<String> namesOf(Stream<TestCase> tests) {
    return tests.map(TestCase::name).collect(Collectors.toSet());
  }
}
