package campjudge.problem.format.icpc;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Group.Aggregation;
import campjudge.problem.Group.CheckerPoints;
import campjudge.problem.Scored;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.TestFiles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The 2025-09 format's scoring: samples, then secret tests, which may be in one level of groups.
 */
final class IcpcScoring {
  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;
  private static final String PASS_FAIL = "pass-fail";

  private final IcpcTests tests;
  private final List<Message> guesses;
  private final Set<String> requirable = new HashSet<>(Set.of("sample"));

  IcpcScoring(IcpcTests tests, List<Message> guesses) {
    this.guesses = guesses;
    this.tests = tests;
  }

  Group passFail(IcpcNode folder) {
    return new Group(
        folder.name,
        Aggregation.MIN,
        folder.parts(this::passFail, test -> tests.of(test, TestFiles.FULL_SCORE)),
        List.of(),
        policy(CheckerPoints.FORBIDDEN, UNBOUNDED));
  }

  Group scored(IcpcNode root) {
    root.forbid(IcpcNode.SCORE_KEYS, IcpcMessage.SCORE_KEY_MISPLACED);
    Function<IcpcNode, Scored> part =
        child -> child.name.equals("sample") ? samples(child) : secret(child);
    return new Group("", Aggregation.SUM, root.children.stream().map(part).toList());
  }

  private Group samples(IcpcNode folder) {
    folder.forbid(IcpcNode.SCORE_KEYS, IcpcMessage.SCORE_KEY_MISPLACED);
    Group.Policy policy = policy(CheckerPoints.IGNORED, UNBOUNDED);
    return new Group(folder.name, Aggregation.SUM, testsIn(folder, 0), List.of(), policy);
  }

  private Group secret(IcpcNode secret) {
    double max = maxScore(secret).orElse(TestFiles.FULL_SCORE);
    String rule = rule(secret, "sum", max);
    if (secret.children.stream().noneMatch(IcpcNode::isFolderWithSettings)) {
      Group group = group(secret, rule, max);
      if (maxScore(secret).isEmpty() && secret.yaml.get("score_aggregation").isEmpty()) {
        guesses.add(IcpcMessage.NO_GROUPS.with(Guesses.ofPoints(group.children()).get(0)));
      }
      return group;
    }
    List<String> requires = requirements(secret);
    List<Scored> groups = new ArrayList<>();
    for (IcpcNode child : secret.children) {
      if (!child.isFolderWithSettings()) {
        throw new BadInputException(child.path, IcpcMessage.BESIDE_GROUPS.with());
      }
      double own = rule.equals(PASS_FAIL) ? max : maxScore(child).orElse(UNBOUNDED);
      if (own == UNBOUNDED && max != UNBOUNDED) {
        throw child.yaml.error(IcpcMessage.GROUP_UNBOUNDED.with());
      }
      String ownRule = rule(child, PASS_FAIL, own);
      if (rule.equals(PASS_FAIL) && !ownRule.equals(PASS_FAIL)) {
        throw child.yaml.error(IcpcMessage.GROUP_NOT_PASS_FAIL.with());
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
    for (IcpcNode nested : folder.all().skip(1).toList()) {
      if (nested.isFolderWithSettings()) {
        throw nested.yaml.error(IcpcMessage.NESTED_GROUP.with());
      }
    }
    return new Group(
        folder.name,
        aggregation(rule),
        testsIn(folder, rule.equals("sum") ? max / folder.tests().size() : max),
        requirements(folder),
        policy(rule.equals(PASS_FAIL) ? CheckerPoints.FORBIDDEN : CheckerPoints.BOUNDED, max));
  }

  private List<Scored> testsIn(IcpcNode folder, double worth) {
    return folder.tests().stream().<Scored>map(test -> tests.of(test, worth)).toList();
  }

  private List<String> requirements(IcpcNode folder) {
    YamlNode node = folder.yaml.at("require_pass");
    for (String name : node.words()) {
      if (!requirable.contains(name)) {
        throw node.error(IcpcMessage.BAD_REQUIREMENT.with(name));
      }
    }
    return node.words();
  }

  private static Optional<Double> maxScore(IcpcNode folder) {
    Optional<Double> max =
        folder.yaml.get(
            "max_score", text -> text.equals("unbounded") ? UNBOUNDED : Numbers.finite(text));
    if (max.orElse(0.0) < 0) {
      throw folder.yaml.at("max_score").error(IcpcMessage.NEGATIVE_SCORE.with());
    }
    return max;
  }

  private static String rule(IcpcNode folder, String otherwise, double max) {
    YamlNode stated = folder.yaml.at("score_aggregation");
    String rule = stated.isEmpty() ? otherwise : stated.oneOf(List.of(PASS_FAIL, "sum", "min"));
    if (rule.equals(PASS_FAIL) && max == UNBOUNDED) {
      throw folder.yaml.error(IcpcMessage.PASS_FAIL_UNBOUNDED.with());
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
