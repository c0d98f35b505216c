package campjudge.author.export;

import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Group.Aggregation;
import campjudge.problem.Group.Leniency;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Restates a tree of groups as the standard's single row of them, or refuses. */
final class ExportedScoring {
  /** Stands for all the samples among a part's requirements. */
  static final int SAMPLES = -1;

  /**
   * Tests that become one group.
   *
   * @param subtask its name if it is all or nothing; null if its tests, of equal worth, are summed
   * @param requires the indices of earlier parts
   */
  record Part(
      @Nullable String subtask, List<TestCase> tests, double worth, List<Integer> requires) {}

  private final Problem problem;
  private final Archive archive;
  private final List<TestCase> samples;
  private final List<Part> parts = new ArrayList<>();
  private final Set<String> required = new HashSet<>();
  private final Map<String, Integer> requirable = new HashMap<>();

  ExportedScoring(Problem problem, Archive archive) {
    this.problem = problem;
    this.archive = archive;
    samples = problem.tests().stream().filter(TestCase::sample).toList();
  }

  /** Whether the problem gives 100 points for passing every test, and otherwise none. */
  static boolean isPassFail(Problem problem) {
    Group whole = problem.scoring();
    return whole.aggregation() == Aggregation.MIN
        && whole.maxScore() == 100
        && isAllOrNothing(whole)
        && !whole.tests().stream().allMatch(TestCase::sample);
  }

  static void requirePassFail(Problem problem) {
    if (forgives(problem.scoring())) {
      throw Export.refusal(problem, ExportMessage.FORGIVEN_FAILURE.with());
    }
  }

  List<Part> parts() {
    Group whole = problem.scoring();
    if (groupsIn(whole).anyMatch(group -> group.policy().rejectScore() != 0)) {
      throw Export.refusal(problem, ExportMessage.POINTS_FOR_FAILURE.with());
    }
    groupsIn(whole).forEach(group -> required.addAll(group.requires()));
    collect(whole, List.of());
    double total = parts.stream().mapToDouble(Part::worth).sum();
    if (parts.isEmpty() || !(Math.abs(total - whole.maxScore()) < 1e-6)) {
      throw Export.refusal(problem, ExportMessage.PARTS_DO_NOT_ADD_UP.with());
    }
    if (forgives(whole)) {
      archive.note(ExportMessage.NO_LONGER_FORGIVEN.with());
    }
    return parts;
  }

  private void collect(Scored node, List<Integer> inherited) {
    if (!(node instanceof Group group)) {
      addLoose((TestCase) node, inherited);
      return;
    }
    List<Integer> requires =
        Stream.concat(inherited.stream(), group.requires().stream().map(this::indexOf))
            .distinct()
            .toList();
    if (group.maxScore() == 0 && requires.isEmpty() && group.tests().equals(samples)) {
      requirable.put(group.name(), SAMPLES);
    } else if (isAllOrNothing(group)
        && (group.aggregation() == Aggregation.MIN || required.contains(group.name()))) {
      requirable.put(group.name(), parts.size());
      parts.add(new Part(group.name(), group.tests(), group.maxScore(), requires));
    } else if (group.children().size() == 1
        || group.aggregation() == Aggregation.SUM
        || group.aggregation() == Aggregation.LAST) {
      collectChildren(group, requires);
    } else {
      throw refusal(group);
    }
  }

  /** Where a failure stops the group, each child requires those before it. */
  private void collectChildren(Group group, List<Integer> inherited) {
    List<Integer> requires = new ArrayList<>(inherited);
    List<Scored> children = group.children();
    for (int i = 0; i < children.size(); i++) {
      Scored child = children.get(i);
      boolean last = i == children.size() - 1;
      boolean counts = last || group.aggregation() != Aggregation.LAST;
      boolean stops = !last && group.policy().stopsAtFailure();
      if (stops) {
        if (!(child instanceof Group subtask)
            || forgives(subtask)
            || !isAllOrNothing(subtask)
            || (!counts && subtask.maxScore() != 0)) {
          throw refusal(group);
        }
        required.add(child.name());
        collect(child, List.copyOf(requires));
        requires.add(indexOf(child.name()));
      } else if (counts) {
        collect(child, List.copyOf(requires));
      }
    }
  }

  private void addLoose(TestCase test, List<Integer> requires) {
    if (test.sample() && test.maxScore() == 0) {
      return;
    }
    Part last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
    List<TestCase> tests = new ArrayList<>();
    if (last != null
        && last.subtask() == null
        && last.requires().equals(requires)
        && last.tests().get(0).maxScore() == test.maxScore()) {
      tests = parts.remove(parts.size() - 1).tests();
    }
    tests.add(test);
    parts.add(new Part(null, tests, tests.size() * test.maxScore(), requires));
  }

  private int indexOf(String group) {
    Integer index = requirable.get(group);
    if (index == null) {
      throw Export.refusal(problem, ExportMessage.PARTIAL_DEPENDENCY.with(group));
    }
    return index;
  }

  private BadInputException refusal(Group group) {
    ExportMessage code =
        group.policy().stopsAtFailure()
            ? ExportMessage.SCORING_UP_TO_FAILURE
            : ExportMessage.SCORING;
    return Export.refusal(
        problem,
        code.with(
            group.name().isEmpty() ? ExportMessage.THE_WHOLE.with() : group.name(),
            group.aggregation().name().toLowerCase(Locale.ROOT)));
  }

  private static boolean isAllOrNothing(Scored node) {
    return !(node instanceof Group group)
        || group.maxScore() == 0
        || ((group.aggregation() == Aggregation.MIN || group.children().size() == 1)
            && group.children().stream().allMatch(ExportedScoring::isAllOrNothing));
  }

  /** Whether the group may be accepted although one of its tests failed. */
  private static boolean forgives(Group whole) {
    return groupsIn(whole)
        .anyMatch(
            group ->
                group.policy().leniency() != Leniency.NONE
                    || (group.aggregation() == Aggregation.LAST
                        && group.children().size() > 1
                        && !group.policy().stopsAtFailure()));
  }

  private static Stream<Group> groupsIn(Scored node) {
    return node instanceof Group group
        ? Stream.concat(
            Stream.of(group), group.children().stream().flatMap(ExportedScoring::groupsIn))
        : Stream.empty();
  }
}
