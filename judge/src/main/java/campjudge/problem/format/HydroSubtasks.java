package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Scored;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A Hydro problem's subtasks, as its configuration lists them or its files' names imply. */
final class HydroSubtasks {
  private static final Path NO_FILE = Path.of("/dev/null");
  private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)\\.(in|txt)$");
  private static final List<String> SUBTASK_KEYS =
      List.of("score", "type", "time", "memory", "cases");
  private static final List<String> CASE_KEYS =
      List.of("input", "output", "score", "time", "memory");

  private record Case(TestFiles files, YamlNode node) {}

  private record Subtask(int id, Group.Aggregation type, YamlNode node, List<Case> cases) {}

  private final ProblemFolder folder;
  private final Path data;
  private final Settings settings;
  private final Checker checker;
  private final Map<String, Integer> usesOfName = new HashMap<>();

  HydroSubtasks(ProblemFolder folder, Path data, Settings settings, Checker checker) {
    this.folder = folder;
    this.data = data;
    this.settings = settings;
    this.checker = checker;
  }

  Group read(YamlNode config, Path file) {
    YamlNode nothing = YamlNode.empty(file);
    List<Case> cases = cases(config);
    Map<Integer, Subtask> byId =
        cases.isEmpty()
            ? listed(config)
            : Map.of(1, new Subtask(1, Group.Aggregation.SUM, nothing, cases));
    if (byId.values().stream().allMatch(subtask -> subtask.cases().isEmpty())) {
      addFilesByName(byId, nothing);
    }
    List<Subtask> subtasks = List.copyOf(byId.values());
    double[] scores = shares(TestFiles.FULL_SCORE, subtasks.stream().map(Subtask::node).toList());
    Limits limits = limits(config, LooseTests.DEFAULT_LIMITS);
    List<Group> groups = new ArrayList<>();
    for (int i = 0; i < scores.length; i++) {
      groups.add(group(subtasks.get(i), scores[i], limits));
    }
    Group only = groups.get(0);
    return groups.size() == 1
        ? new Group("", only.aggregation(), only.children(), List.of(), only.policy())
        : Subtasks.total(groups, file);
  }

  private Map<Integer, Subtask> listed(YamlNode config) {
    Map<Integer, Subtask> byId = new TreeMap<>();
    for (YamlNode node : config.get("subtasks").map(YamlNode::items).orElse(List.of())) {
      node.refuseMisspelt(SUBTASK_KEYS);
      int id = node.get("id").map(value -> value.as(Numbers::whole)).orElse(byId.size() + 1);
      Group.Aggregation type =
          node.get("type")
              .map(value -> value.as(HydroSubtasks::type))
              .orElse(Group.Aggregation.MIN);
      if (byId.put(id, new Subtask(id, type, node, cases(node))) != null) {
        throw node.error("a second subtask with the id " + id);
      }
    }
    return byId;
  }

  private static Group.Aggregation type(String text) {
    return switch (text) {
      case "min" -> Group.Aggregation.MIN;
      case "max" -> Group.Aggregation.MAX;
      case "sum" -> Group.Aggregation.SUM;
      default -> throw new BadInputException("unknown type '" + text + "'; use min, max or sum");
    };
  }

  private List<Case> cases(YamlNode parent) {
    List<Case> cases = new ArrayList<>();
    for (YamlNode node : parent.get("cases").map(YamlNode::items).orElse(List.of())) {
      node.refuseMisspelt(CASE_KEYS);
      Path input = file(node, "input");
      Path answer = file(node, "output");
      if (input.equals(NO_FILE) && answer.equals(NO_FILE)) {
        throw node.error("this case names neither an input nor an output");
      }
      String fileName = (input.equals(NO_FILE) ? answer : input).getFileName().toString();
      String name = EXTENSION.matcher(fileName).replaceFirst("");
      // Subtasks often share files.
      int use = usesOfName.merge(name, 1, Integer::sum);
      cases.add(
          new Case(new TestFiles(use == 1 ? name : name + " (" + use + ")", input, answer), node));
    }
    return cases;
  }

  private Path file(YamlNode test, String key) {
    return test.get(key)
        .filter(node -> !node.text().equals(NO_FILE.toString()))
        .map(node -> node.as(typed -> folder.declared(data, typed)))
        .orElse(NO_FILE);
  }

  private void addFilesByName(Map<Integer, Subtask> byId, YamlNode nothing) {
    for (TestFiles test : LooseTests.find(folder, data, settings)) {
      Optional<Integer> number = Subtasks.numberOf(test);
      Group.Aggregation type = number.isPresent() ? Group.Aggregation.MIN : Group.Aggregation.SUM;
      byId.computeIfAbsent(
              number.orElse(1), id -> new Subtask(id, type, nothing, new ArrayList<>()))
          .cases()
          .add(new Case(test, nothing));
    }
  }

  private Group group(Subtask subtask, double score, Limits inherited) {
    if (subtask.cases().isEmpty()) {
      throw subtask.node().error("this subtask has no cases");
    }
    Limits limits = limits(subtask.node(), inherited);
    double[] shares = shares(score, subtask.cases().stream().map(Case::node).toList());
    List<Scored> tests = new ArrayList<>();
    for (Case test : subtask.cases()) {
      double own = score(test.node());
      double points =
          switch (subtask.type()) {
            case SUM -> shares[tests.size()];
            case MIN -> own > 0 ? Math.min(own, score) : score;
            default -> own > 0 ? own : score;
          };
      tests.add(test.files().toTest(points, settings.over(limits(test.node(), limits)), checker));
    }
    List<String> requires =
        subtask.node().get("if").map(YamlNode::items).orElse(List.of()).stream()
            .map(id -> Subtasks.name(id.as(Numbers::whole)))
            .toList();
    return new Group(
        Subtasks.name(subtask.id()),
        subtask.type(),
        tests,
        requires,
        new Group.Policy(subtask.type() == Group.Aggregation.MIN, Group.CheckerPoints.WHOLE));
  }

  private static Limits limits(YamlNode node, Limits inherited) {
    return new Limits(
        stated(node, "time").map(time -> time.as(HydroSubtasks::millis)).orElse(inherited.timeMs()),
        stated(node, "memory")
            .map(memory -> memory.as(text -> Numbers.bytes(text, "m")))
            .orElse(inherited.memoryBytes()),
        null);
  }

  /** To Hydro, zero is no value. */
  private static Optional<YamlNode> stated(YamlNode node, String key) {
    return node.get(key).filter(value -> !value.text().equals("0"));
  }

  /** Without a unit, Hydro takes 1000 for milliseconds, but 1.5 as text for seconds. */
  private static long millis(String text) {
    return Numbers.millis(text, Numbers.plain(text).contains(".") ? "s" : "ms");
  }

  private static double score(YamlNode node) {
    return node.get("score").map(value -> value.as(Numbers::decimal)).orElse(0.0);
  }

  /** Those with no score split what is left in whole points, the extras going last: 33, 33, 34. */
  private static double[] shares(double total, List<YamlNode> nodes) {
    double[] scores = nodes.stream().mapToDouble(HydroSubtasks::score).toArray();
    double left = Math.max(0, total - Arrays.stream(scores).sum());
    long unscored = Arrays.stream(scores).filter(score -> score == 0).count();
    for (int i = 0; i < scores.length; i++) {
      if (scores[i] == 0) {
        scores[i] = Math.floor(left / unscored--);
        left -= scores[i];
      }
    }
    return scores;
  }
}
