package campjudge.problem.format.icpc;

import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Group.Aggregation;
import campjudge.problem.Group.CheckerPoints;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.TestFiles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * The 2025-09 format's scoring: samples, then secret tests, which may be in one level of groups.
 */
final class IcpcScoring {
  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;
  private static final String PASS_FAIL = "pass-fail";

  private final BiFunction<IcpcNode, Double, TestCase> tests;
  private final List<String> guesses;
  private final Set<String> requirable = new HashSet<>(Set.of("sample"));

  IcpcScoring(BiFunction<IcpcNode, Double, TestCase> tests, List<String> guesses) {
    this.guesses = guesses;
    this.tests = tests;
  }

  Group passFail(IcpcNode folder) {
    List<Scored> children = new ArrayList<>();
    for (IcpcNode child : folder.children) {
      children.add(
          child.files == null ? passFail(child) : tests.apply(child, TestFiles.FULL_SCORE));
    }
    return new Group(
        folder.name,
        Aggregation.MIN,
        children,
        List.of(),
        policy(CheckerPoints.FORBIDDEN, UNBOUNDED));
  }

  Group scored(IcpcNode root) {
    String why = "belongs in the test_group.yaml of secret, or of a group in it";
    root.forbid(IcpcNode.SCORE_KEYS, why);
    List<Scored> children = new ArrayList<>();
    for (IcpcNode child : root.children) {
      if (child.name.equals("sample")) {
        child.forbid(IcpcNode.SCORE_KEYS, why);
        children.add(
            new Group(
                child.name,
                Aggregation.SUM,
                testsIn(child, 0),
                List.of(),
                policy(CheckerPoints.IGNORED, UNBOUNDED)));
      } else {
        children.add(secret(child));
      }
    }
    return new Group("", Aggregation.SUM, children);
  }

  private Group secret(IcpcNode secret) {
    double max = maxScore(secret).orElse(TestFiles.FULL_SCORE);
    String rule = rule(secret, "sum", max);
    if (secret.children.stream().noneMatch(IcpcNode::isFolderWithSettings)) {
      Group group = group(secret, rule, max);
      if (maxScore(secret).isEmpty() && secret.yaml.get("score_aggregation").isEmpty()) {
        guesses.add("no groups or points found: " + Guesses.points(group.children()).get(0));
      }
      return group;
    }
    List<String> requires = requirements(secret);
    List<Scored> groups = new ArrayList<>();
    for (IcpcNode child : secret.children) {
      if (!child.isFolderWithSettings()) {
        throw new BadInputException(
            child.path,
            "lies beside test groups but is not one; put it in a folder that has a test_group.yaml");
      }
      double own = rule.equals(PASS_FAIL) ? max : maxScore(child).orElse(UNBOUNDED);
      if (own == UNBOUNDED && max != UNBOUNDED) {
        throw child.yaml.error("the group needs a max_score, since that of secret is bounded");
      }
      String ownRule = rule(child, PASS_FAIL, own);
      if (rule.equals(PASS_FAIL) && !ownRule.equals(PASS_FAIL)) {
        throw child.yaml.error("the group must be pass-fail, since secret is");
      }
      groups.add(group(child, ownRule, own));
      if (ownRule.equals(PASS_FAIL)) {
        requirable.add(child.name);
      }
    }
    return new Group(
        secret.name, aggregation(rule), groups, requires, policy(CheckerPoints.FORBIDDEN, max));
  }

  private Group group(IcpcNode folder, String rule, double max) {
    folder
        .all()
        .skip(1)
        .filter(IcpcNode::isFolderWithSettings)
        .findFirst()
        .ifPresent(
            nested -> {
              throw nested.yaml.error("a test group must lie directly in secret");
            });
    return new Group(
        folder.name,
        aggregation(rule),
        testsIn(folder, rule.equals("sum") ? max / folder.tests().size() : max),
        requirements(folder),
        policy(rule.equals(PASS_FAIL) ? CheckerPoints.FORBIDDEN : CheckerPoints.BOUNDED, max));
  }

  private List<Scored> testsIn(IcpcNode folder, double worth) {
    return folder.tests().stream().<Scored>map(test -> tests.apply(test, worth)).toList();
  }

  private List<String> requirements(IcpcNode folder) {
    YamlNode node = folder.yaml.get("require_pass").orElse(null);
    if (node == null) {
      return List.of();
    }
    for (String name : node.words()) {
      if (!requirable.contains(name)) {
        throw node.error(
            "'"
                + name
                + "' is neither sample nor an earlier pass-fail group, such as secret/group1");
      }
    }
    return node.words();
  }

  private static Optional<Double> maxScore(IcpcNode folder) {
    return folder
        .yaml
        .get("max_score")
        .map(
            node -> {
              double max = node.text().equals("unbounded") ? UNBOUNDED : node.as(Numbers::finite);
              if (max < 0) {
                throw node.error("a score cannot be negative");
              }
              return max;
            });
  }

  private static String rule(IcpcNode folder, String otherwise, double max) {
    String rule =
        folder
            .yaml
            .get("score_aggregation")
            .map(node -> node.oneOf(List.of(PASS_FAIL, "sum", "min")))
            .orElse(otherwise);
    if (rule.equals(PASS_FAIL) && max == UNBOUNDED) {
      throw folder.yaml.error("a pass-fail group needs a max_score");
    }
    return rule;
  }

  private static Aggregation aggregation(String rule) {
    return rule.equals("sum") ? Aggregation.SUM : Aggregation.MIN;
  }

  private static Group.Policy policy(CheckerPoints points, double ceiling) {
    return new Group.Policy(false, Group.Blame.FIRST_FLAW, Group.Leniency.NONE, points, 0, ceiling);
  }
}
