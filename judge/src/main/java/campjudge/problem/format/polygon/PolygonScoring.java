package campjudge.problem.format.polygon;

import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.problem.files.XmlNode;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A Polygon testset's groups, points and dependencies. */
final class PolygonScoring {
  private final Limits limits;
  private final Checker checker;
  private final List<String> guesses = new ArrayList<>();

  PolygonScoring(Limits limits, Checker checker) {
    this.limits = limits;
    this.checker = checker;
  }

  Group read(XmlNode testset, List<PolygonTest> tests, Path file) {
    Map<String, XmlNode> declared = new HashMap<>();
    testset.all("groups/group").forEach(node -> declared.put(node.attribute("name"), node));
    Map<String, List<PolygonTest>> members =
        tests.stream().collect(Collectors.groupingBy(PolygonTest::group));
    List<Scored> parts = new ArrayList<>();
    for (PolygonTest test : tests) {
      List<PolygonTest> group = members.remove(test.group());
      if (test.group().isEmpty()) {
        parts.add(worth(test, test.points()));
      } else if (group != null) {
        parts.add(group(Subtasks.name(test.group()), declared.get(test.group()), group));
      }
    }
    Group total = Subtasks.total(parts, file);
    if (total.maxScore() > 0) {
      return total;
    }
    if (tests.stream().anyMatch(test -> !test.group().isEmpty())) {
      guesses.add("the groups have no points: 100 for passing every test");
    }
    return new Group("", Group.Aggregation.MIN, allWorth(tests, TestFiles.FULL_SCORE));
  }

  /** What reading took for granted. */
  List<String> guesses() {
    return guesses.stream().distinct().toList();
  }

  private Group group(String name, @Nullable XmlNode node, List<PolygonTest> tests) {
    List<Scored> eachItsOwn = tests.stream().map(test -> worth(test, test.points())).toList();
    double sum = tests.stream().mapToDouble(PolygonTest::points).sum();
    if (sum > 0
        && tests.size() > 1
        && (node == null || node.attribute("points-policy").isEmpty())) {
      guesses.add("no points-policy found: each test of a group scores alone");
    }
    if (node == null) {
      return new Group(name, Group.Aggregation.SUM, eachItsOwn);
    }
    List<String> requires =
        node.all("dependencies/dependency").stream()
            .map(dependency -> Subtasks.name(dependency.attribute("group")))
            .toList();
    String policy = node.attribute("points-policy");
    double stated = PolygonTest.points(node);
    return switch (policy) {
      case "", "each-test" -> {
        if (stated > 0 && sum == 0) {
          throw node.error(
              "the group's points would be ignored; give them to its tests, or set points-policy=\"complete-group\"");
        }
        yield new Group(name, Group.Aggregation.SUM, eachItsOwn, requires, Group.Policy.RUN_ALL);
      }
      case "complete-group" -> {
        yield new Group(
            name,
            Group.Aggregation.MIN,
            allWorth(tests, stated > 0 ? stated : sum),
            requires,
            node.attribute("feedback-policy").equals("icpc")
                ? Group.Policy.STOP_AT_FAILURE
                : Group.Policy.RUN_ALL);
      }
      default -> throw node.error("the points-policy '" + policy + "' is not supported");
    };
  }

  private List<Scored> allWorth(List<PolygonTest> tests, double points) {
    return tests.stream().map(test -> worth(test, points)).toList();
  }

  private Scored worth(PolygonTest test, double points) {
    TestFiles files = test.files();
    boolean sample = test.node().attribute("sample").equals("true");
    return new TestCase(
        files.name(), files.input(), files.answer(), sample, points, limits, checker);
  }
}
