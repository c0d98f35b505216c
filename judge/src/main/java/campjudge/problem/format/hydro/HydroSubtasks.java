package campjudge.problem.format.hydro;

import static campjudge.problem.Group.Aggregation.MAX;
import static campjudge.problem.Group.Aggregation.MIN;
import static campjudge.problem.Group.Aggregation.SUM;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.loose.LooseTests;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A Hydro problem's subtasks, as its configuration lists them or its files' names imply. */
final class HydroSubtasks {
  static final Path NO_FILE = Path.of("/dev/null");
  private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)\\.(in|txt)$");
  private static final List<String> SUBTASK_KEYS =
      List.of("score", "type", "time", "memory", "cases");
  private static final List<String> CASE_KEYS =
      List.of("input", "output", "score", "time", "memory");

  /**
   * @param id orders a subtask's cases, and so decides which get the points left over
   */
  private record Case(int id, TestFiles files, YamlNode node) {}

  private record Subtask(int id, Group.Aggregation type, YamlNode node, List<Case> cases) {}

  private final ProblemFolder folder;
  private final Path data;
  private final Settings settings;
  private final Checker checker;
  private final Map<String, Integer> usesOfName = new HashMap<>();
  private final List<Message> guesses;
  private final List<Scored> assumed = new ArrayList<>();
  private final List<HydroAnswers.Case> numbered = new ArrayList<>();
  private boolean timeStated = true;
  private boolean memoryStated = true;

  /**
   * @param guesses receives what the configuration leaves unsaid
   */
  HydroSubtasks(
      ProblemFolder folder, Path data, Settings settings, Checker checker, List<Message> guesses) {
    this.guesses = guesses;
    this.folder = folder;
    this.data = data;
    this.settings = settings;
    this.checker = checker;
  }

  Group read(YamlNode config, Path file) {
    YamlNode nothing = YamlNode.empty(file);
    List<Case> cases = cases(config);
    Map<Integer, Subtask> byId =
        cases.isEmpty() ? listed(config) : Map.of(1, new Subtask(1, SUM, nothing, cases));
    if (byId.values().stream().allMatch(subtask -> subtask.cases().isEmpty())) {
      addFilesByName(byId, nothing);
    }
    List<Subtask> subtasks = List.copyOf(byId.values());
    double[] scores = shares(TestFiles.FULL_SCORE, subtasks.stream().map(Subtask::node).toList());
    Map<Integer, Subtask> neverRun = new HashMap<>();
    for (int i = 0; i < scores.length; i++) {
      if (scores[i] == 0 && subtasks.get(i).type() != SUM) {
        neverRun.put(subtasks.get(i).id(), subtasks.get(i));
      }
    }
    var scoring = new Subtasks(file);
    for (int i = 0; i < scores.length; i++) {
      add(scoring, subtasks.get(i), scores[i], config, neverRun);
    }
    guesses.addAll(
        0, Guesses.ofLimits(settings, LooseTests.DEFAULT_LIMITS, timeStated, memoryStated));
    guesses.addAll(Guesses.ofPoints(assumed));
    return scoring.totalOrOnly();
  }

  /** The cases that were read. */
  List<HydroAnswers.Case> numbered() {
    return numbered;
  }

  private Map<Integer, Subtask> listed(YamlNode config) {
    Map<Integer, Subtask> byId = new TreeMap<>();
    for (YamlNode node : config.items("subtasks")) {
      node.refuseMisspelt(SUBTASK_KEYS);
      int id = node.get("id", Numbers::whole).orElse(byId.size() + 1);
      Group.Aggregation type = node.get("type", HydroSubtasks::type).orElse(MIN);
      if (byId.put(id, new Subtask(id, type, node, cases(node))) != null) {
        throw node.error(HydroMessage.SAME_ID.with(id));
      }
    }
    return byId;
  }

  private static Group.Aggregation type(String text) {
    return switch (text) {
      case "min" -> MIN;
      case "max" -> MAX;
      case "sum" -> SUM;
      default -> throw new BadInputException(HydroMessage.UNKNOWN_SUBTASK_TYPE.with(text));
    };
  }

  private List<Case> cases(YamlNode parent) {
    List<Case> cases = new ArrayList<>();
    for (YamlNode node : parent.items("cases")) {
      node.refuseMisspelt(CASE_KEYS);
      Path input = file(node, "input");
      Path answer = file(node, "output");
      if (input.equals(NO_FILE) && answer.equals(NO_FILE)) {
        throw node.error(HydroMessage.CASE_WITHOUT_FILES.with());
      }
      String fileName = (input.equals(NO_FILE) ? answer : input).getFileName().toString();
      String name = EXTENSION.matcher(fileName).replaceFirst("");
      // Subtasks often share files. Repeats are numbered in the order written, not that of the ids.
      int use = usesOfName.merge(name, 1, Integer::sum);
      String unique = use == 1 ? name : name + " (" + use + ")";
      int id = node.get("id", Numbers::whole).orElse(cases.size() + 1);
      cases.add(new Case(id, new TestFiles(unique, input, answer), node));
    }
    return cases;
  }

  private Path file(YamlNode test, String key) {
    String typed = test.at(key).text();
    return typed.isEmpty() || typed.equals(NO_FILE.toString())
        ? NO_FILE
        : test.at(key).as(name -> HydroPackage.file(folder, data, name));
  }

  private void addFilesByName(Map<Integer, Subtask> byId, YamlNode nothing) {
    for (Subtask listed : byId.values()) {
      if (listed.node().get("id").isEmpty()) {
        throw listed.node().error(HydroMessage.SUBTASK_NEEDS_ID.with());
      }
    }
    for (HydroNames.Found test :
        HydroNames.place(LooseTests.find(folder, data, settings), data, folder.name(), guesses)) {
      Group.Aggregation type = test.bundled() ? MIN : SUM;
      byId.computeIfAbsent(test.subtask(), id -> new Subtask(id, type, nothing, new ArrayList<>()))
          .cases()
          .add(new Case(test.id(), test.files(), nothing));
    }
  }

  private void add(
      Subtasks scoring,
      Subtask subtask,
      double score,
      YamlNode config,
      Map<Integer, Subtask> neverRun) {
    if (subtask.cases().isEmpty()) {
      throw subtask.node().error(HydroMessage.EMPTY_SUBTASK.with());
    }
    List<Case> cases = subtask.cases().stream().sorted(Comparator.comparingInt(Case::id)).toList();
    double[] shares = shares(score, cases.stream().map(Case::node).toList());
    boolean unscored = score(subtask.node()) == 0;
    List<TestCase> tests = new ArrayList<>();
    for (Case test : cases) {
      double own = score(test.node());
      if (subtask.type() == MIN && own > score && !(checker instanceof Checker.BuiltIn)) {
        throw test.node().error(HydroMessage.CASE_WORTH_TOO_MUCH.with());
      }
      double points =
          switch (subtask.type()) {
            case SUM -> shares[tests.size()];
            case MIN -> own > 0 ? Math.min(own, score) : score;
            default -> own > 0 ? own : score;
          };
      TestCase made = test(test, points, limits(List.of(config, subtask.node(), test.node())));
      tests.add(made);
      if (unscored && own == 0 && subtask.type() == SUM) {
        assumed.add(made);
      }
    }
    var policy = new Group.Policy(subtask.type() == MIN, Group.CheckerPoints.HYDRO);
    Subtasks.Subtask added = scoring.add(subtask.id(), subtask.type(), tests);
    added.needs(requirements(subtask, neverRun)).under(policy);
    if (unscored && subtask.type() != SUM) {
      assumed.add(added.toGroup());
    }
  }

  private TestCase test(Case test, double points, Limits limits) {
    numbered.add(new HydroAnswers.Case(test.id(), test.files().input()));
    List<String> variables = List.of("HYDRO_TESTCASE=" + test.id());
    return test.files()
        .toTest(points, limits, checker.withEnvironment(variables))
        .withInteractorCall(List.of(), variables);
  }

  /** A subtask that Hydro never runs cannot fail, but what it requires is required in its place. */
  private List<Integer> requirements(Subtask subtask, Map<Integer, Subtask> neverRun) {
    List<Integer> ids = new ArrayList<>(required(subtask));
    if (ids.contains(subtask.id())
        && !(subtask.type() == MIN && checker instanceof Checker.BuiltIn)) {
      throw subtask.node().error(HydroMessage.DEPENDS_ON_ITSELF.with());
    }
    for (int i = 0; i < ids.size(); i++) {
      Subtask other = neverRun.get(ids.get(i));
      if (other != null) {
        ids.addAll(required(other).stream().filter(id -> !ids.contains(id)).toList());
      }
    }
    return ids.stream().filter(id -> !neverRun.containsKey(id)).toList();
  }

  private static List<Integer> required(Subtask subtask) {
    return subtask.node().items("if").stream().map(id -> id.as(Numbers::whole)).toList();
  }

  private Limits limits(List<YamlNode> outermostFirst) {
    Optional<Long> time = stated(outermostFirst, "time", HydroSubtasks::millis);
    Optional<Long> memory = stated(outermostFirst, "memory", HydroSubtasks::bytes);
    timeStated &= time.isPresent();
    memoryStated &= memory.isPresent();
    Limits usual = LooseTests.DEFAULT_LIMITS;
    return settings.over(
        new Limits(time.orElse(usual.timeMs()), memory.orElse(usual.memoryBytes()), null));
  }

  /** The innermost value. To Hydro, zero is none. */
  private static Optional<Long> stated(
      List<YamlNode> outermostFirst, String key, Function<String, Long> conversion) {
    return outermostFirst.stream()
        .flatMap(node -> node.get(key).stream())
        .filter(value -> !value.text().equals("0"))
        .map(value -> value.as(conversion))
        .reduce((outer, inner) -> inner);
  }

  /** Hydro rounds up to whole megabytes. */
  private static long bytes(String text) {
    return -Math.floorDiv(-Numbers.bytes(text, "m"), 1L << 20) << 20;
  }

  /** Without a unit, Hydro takes 1000 for milliseconds, but 1.5 as text for seconds. */
  private static long millis(String text) {
    return Numbers.millis(text, Numbers.plain(text).contains(".") ? "s" : "ms");
  }

  private static double score(YamlNode node) {
    return node.get("score", Numbers::decimal).orElse(0.0);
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
