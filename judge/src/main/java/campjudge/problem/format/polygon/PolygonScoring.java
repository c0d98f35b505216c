package campjudge.problem.format.polygon;

import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.problem.files.XmlNode;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A Polygon testset's groups, points and dependencies.
 *
 * @param guesses receives what the package leaves unsaid
 */
record PolygonScoring(Limits limits, Checker checker, List<Message> guesses) {
  Group read(PolygonXml xml, List<PolygonTest> tests) {
    Map<String, XmlNode> declared = new HashMap<>();
    xml.testset().all("groups/group").forEach(node -> declared.put(node.attribute("name"), node));
    Map<String, List<PolygonTest>> members =
        tests.stream().collect(Collectors.groupingBy(PolygonTest::group));
    var subtasks = new Subtasks(xml.folder().root().resolve(PolygonXml.FILE));
    for (PolygonTest test : tests) {
      List<PolygonTest> group = members.remove(test.group());
      if (test.group().isEmpty()) {
        subtasks.add(worth(test, test.points()));
      } else if (group != null) {
        addGroup(subtasks, test.group(), declared.get(test.group()), group);
      }
    }
    Group total = subtasks.total();
    if (total.maxScore() > 0) {
      return total;
    }
    if (tests.stream().anyMatch(test -> !test.group().isEmpty())) {
      guesses.add(PolygonMessage.NO_POINTS.with());
    }
    List<Scored> all =
        tests.stream().<Scored>map(test -> worth(test, TestFiles.FULL_SCORE)).toList();
    return new Group("", Group.Aggregation.MIN, all);
  }

  private void addGroup(
      Subtasks subtasks, String id, @Nullable XmlNode node, List<PolygonTest> members) {
    List<TestCase> tests = members.stream().map(test -> worth(test, test.points())).toList();
    double sum = members.stream().mapToDouble(PolygonTest::points).sum();
    String policy = node == null ? "" : node.attribute("points-policy");
    Message guess = PolygonMessage.NO_POINTS_POLICY.with();
    if (sum > 0 && tests.size() > 1 && policy.isEmpty() && !guesses.contains(guess)) {
      guesses.add(guess);
    }
    if (node == null) {
      subtasks.add(id, Group.Aggregation.SUM, tests);
      return;
    }
    List<String> needs =
        node.all("dependencies/dependency").stream().map(each -> each.attribute("group")).toList();
    double stated = PolygonTest.points(node);
    switch (policy) {
      case "", "each-test" -> {
        if (stated > 0 && sum == 0) {
          throw node.error(PolygonMessage.GROUP_POINTS_IGNORED.with());
        }
        subtasks.add(id, Group.Aggregation.SUM, tests).needs(needs);
      }
      case "complete-group" ->
          subtasks
              .add(id, Group.Aggregation.MIN, tests)
              .worth(stated > 0 ? stated : sum)
              .needs(needs)
              .under(new Group.Policy(node.attribute("feedback-policy").equals("icpc")));
      default -> throw node.error(PolygonMessage.UNSUPPORTED_POLICY.with(policy));
    }
  }

  private TestCase worth(PolygonTest test, double points) {
    boolean sample = test.node().attribute("sample").equals("true");
    return new TestCase(test.name(), test.input(), test.answer(), sample, points, limits, checker);
  }
}
