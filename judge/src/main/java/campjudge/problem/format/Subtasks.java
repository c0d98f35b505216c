package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Builds a problem's scoring. A reader adds tests and subtasks in order, then takes the total:
 *
 * <pre>subtasks.add(2, MIN, tests).worth(70).needs(List.of(1))</pre>
 */
public final class Subtasks {
  private static final Pattern NUMBERED = Pattern.compile("(?s)(?:.*\\D)?(\\d{1,9})[-_]\\d+");

  private final Path file;
  private final List<Supplier<Scored>> parts = new ArrayList<>();
  private final Map<String, Integer> usesOfName = new HashMap<>();

  /** An id that is shown as it is, without the word "subtask". */
  public record Name(String text) {}

  /**
   * A subtask that has been added. Until told otherwise, it runs all its tests and needs nothing.
   */
  public static final class Subtask {
    private final String name;
    private final Group.Aggregation rule;
    private List<TestCase> tests;
    private List<String> needs = List.of();
    private Group.Policy policy = Group.Policy.RUN_ALL;

    private Subtask(String name, Group.Aggregation rule, List<TestCase> tests) {
      this.name = name;
      this.rule = rule;
      this.tests = tests;
    }

    /** Replaces the tests' own points. Those of a sum share them equally. */
    public Subtask worth(double points) {
      double each = rule == Group.Aggregation.SUM ? points / tests.size() : points;
      tests = tests.stream().map(test -> scored(test, test.sample(), each)).toList();
      return this;
    }

    /** The ids of the subtasks that must pass, or this one is skipped. */
    public Subtask needs(List<?> ids) {
      needs = ids.stream().map(Subtasks::name).toList();
      return this;
    }

    public Subtask under(Group.Policy other) {
      policy = other;
      return this;
    }

    public Group toGroup() {
      return new Group(name, rule, List.copyOf(tests), needs, policy);
    }
  }

  /**
   * @param file what states the subtasks, for a refusal to name
   */
  public Subtasks(Path file) {
    this.file = file;
  }

  /** A test that scores alone, or a sample. */
  public void add(TestCase test) {
    TestCase named = uniquelyNamed(test);
    parts.add(() -> named);
  }

  /** Each test has its own limits, checker and points. It may be in other subtasks too. */
  public Subtask add(Object id, Group.Aggregation rule, List<TestCase> tests) {
    var subtask = new Subtask(name(id), rule, tests.stream().map(this::uniquelyNamed).toList());
    parts.add(subtask::toGroup);
    return subtask;
  }

  /** The sum of all that was added. */
  public Group total() {
    return total(Group.Policy.RUN_ALL);
  }

  /** As {@link #total()}, with rules for the tests that score alone. */
  public Group total(Group.Policy policy) {
    return new Group("", Group.Aggregation.SUM, inOrder(), List.of(), policy);
  }

  /** As {@link #total()}, but a lone subtask is the whole problem. */
  public Group totalOrOnly() {
    return parts.size() == 1 && parts.get(0).get() instanceof Group only
        ? new Group("", only.aggregation(), only.children(), List.of(), only.policy())
        : total();
  }

  private TestCase uniquelyNamed(TestCase test) {
    int use = usesOfName.merge(test.name(), 1, Integer::sum);
    return use == 1
        ? test
        : uniquelyNamed(copy(test, test.name() + " (" + use + ")", test.sample(), test.maxScore()));
  }

  private static TestCase copy(TestCase test, String name, boolean sample, double points) {
    return new TestCase(
        name,
        test.input(),
        test.answer(),
        sample,
        points,
        test.limits(),
        test.checker(),
        test.arguments(),
        test.files(),
        test.interactorCall());
  }

  /** The test with other points, as a sample or not. */
  public static TestCase scored(TestCase test, boolean sample, double points) {
    return copy(test, test.name(), sample, points);
  }

  public static String name(Object id) {
    return id instanceof Name name ? name.text() : "subtask " + id;
  }

  /** The 2 of {@code road2-7}. */
  public static Optional<Integer> numberOf(TestFiles test) {
    Matcher parts = NUMBERED.matcher(test.name());
    return parts.matches() ? Optional.of(Integer.valueOf(parts.group(1))) : Optional.empty();
  }

  /**
   * The parts keep their order, but that each comes after those that it requires. A requirement
   * that names none of them can never fail, and is dropped.
   */
  private List<Scored> inOrder() {
    List<Scored> added = parts.stream().map(Supplier::get).toList();
    Set<String> names =
        added.stream()
            .filter(Group.class::isInstance)
            .map(Scored::name)
            .collect(Collectors.toSet());
    List<Scored> known = added.stream().map(part -> requiringOnly(names, part)).toList();
    Map<String, List<Integer>> dependants = new HashMap<>();
    int[] unmet = new int[known.size()];
    Queue<Integer> ready = new PriorityQueue<>();
    for (int i = 0; i < unmet.length; i++) {
      List<String> required = known.get(i) instanceof Group group ? group.requires() : List.of();
      for (String name : required) {
        dependants.computeIfAbsent(name, unused -> new ArrayList<>()).add(i);
      }
      unmet[i] = required.size();
      if (unmet[i] == 0) {
        ready.add(i);
      }
    }
    List<Scored> ordered = new ArrayList<>();
    while (!ready.isEmpty()) {
      Scored part = known.get(ready.remove());
      ordered.add(part);
      // A test may have a subtask's name.
      List<Integer> waiting =
          part instanceof Group ? dependants.getOrDefault(part.name(), List.of()) : List.of();
      for (int dependant : waiting) {
        if (--unmet[dependant] == 0) {
          ready.add(dependant);
        }
      }
    }
    if (ordered.size() < known.size()) {
      throw new BadInputException(file, SettingsMessage.CIRCULAR_SUBTASKS.with());
    }
    return ordered;
  }

  private static Scored requiringOnly(Set<String> names, Scored part) {
    if (!(part instanceof Group group)) {
      return part;
    }
    List<String> required =
        group.requires().stream()
            .filter(name -> names.contains(name) && !name.equals(group.name()))
            .toList();
    return new Group(group.name(), group.aggregation(), group.children(), required, group.policy());
  }
}
