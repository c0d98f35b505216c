package campjudge.problem.format.luogu;

import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Format;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.loose.LooseChecker;
import campjudge.problem.format.loose.LooseTests;
import campjudge.problem.format.loose.Samples;
import campjudge.problem.format.loose.TestName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Test data for Luogu: loose tests, and a {@code config.yml} keyed by their files' names. */
public final class LuoguPackage implements Format {
  private static final List<String> KEYS =
      List.of("timeLimit", "memoryLimit", "score", "subtaskId", "isPretest");

  private record Entry(TestFiles files, YamlNode node) {
    /** Luogu takes no folders, so one of samples was never part of its tests. */
    Optional<Double> score() {
      return node.get("score")
          .map(value -> value.as(Numbers::decimal))
          .or(() -> files.sample() ? Optional.of(0.0) : Optional.empty());
    }

    int subtask() {
      return node.get("subtaskId").map(value -> value.as(Numbers::whole)).orElse(0);
    }
  }

  @Override
  public String name() {
    return "luogu";
  }

  @Override
  public Optional<Path> marker(ProblemFolder folder) {
    return !folder.has("problem.yaml")
            && folder.yaml(config(folder)).entries().keySet().stream()
                .anyMatch(key -> TestName.usual(key).isPresent())
        ? Optional.of(config(folder))
        : Optional.empty();
  }

  private Path config(ProblemFolder folder) {
    Path yaml = data(folder).resolve("config.yaml");
    return Files.exists(yaml) ? yaml : yaml.resolveSibling("config.yml");
  }

  @Override
  public Path data(ProblemFolder folder) {
    return folder.has("config.yaml") || folder.has("config.yml")
        ? folder.root()
        : LooseTests.dataFolder(folder);
  }

  @Override
  public boolean findsTest(String name) {
    return !name.contains("/");
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    LooseChecker.Found judging = LooseChecker.find(folder, data, settings);
    List<Entry> entries = entries(folder, LooseTests.find(folder, data, settings));
    Set<TestFiles> samples =
        Samples.among(entries.stream().map(Entry::files).toList(), folder.name());
    double stated = entries.stream().mapToDouble(entry -> entry.score().orElse(0.0)).sum();
    long unscored = entries.stream().filter(entry -> entry.score().isEmpty()).count();
    double share = Math.max(0, TestFiles.FULL_SCORE - stated) / Math.max(1, unscored);
    Map<Integer, List<Scored>> subtasks = new TreeMap<>();
    List<TestCase> assumed = new ArrayList<>();
    for (Entry entry : entries) {
      Limits limits = settings.over(limits(entry.node()));
      TestCase test = entry.files().toTest(entry.score().orElse(share), limits, judging.checker());
      subtasks.computeIfAbsent(entry.subtask(), unused -> new ArrayList<>()).add(test);
      if (entry.score().isEmpty()) {
        assumed.add(test);
      }
    }
    // The file does not say how a subtask is scored, but the points that it hands out do.
    Group summed = total(subtasks, Group.Aggregation.SUM);
    Group least = total(subtasks, Group.Aggregation.MIN);
    boolean byLeast = isFull(least) && !isFull(summed);
    List<String> guesses =
        new ArrayList<>(
            Guesses.limits(
                settings,
                LooseTests.DEFAULT_LIMITS,
                allState(entries, "timeLimit"),
                allState(entries, "memoryLimit")));
    guesses.addAll(Guesses.points(assumed));
    if (share > 0
        && entries.stream()
            .anyMatch(entry -> entry.score().isEmpty() && samples.contains(entry.files()))) {
      guesses.add("samples count as tests, as on Luogu");
    }
    if (byLeast) {
      guesses.add("each subtask scores its lowest test, which totals 100");
    } else if (subtasks.size() > 1 && subtasks.size() < entries.size()) {
      guesses.add("each subtask scores the sum of its tests");
    }
    return new Problem(folder.name(), folder.root(), byLeast ? least : summed)
        .withKind(judging.kind())
        .withGuesses(guesses);
  }

  private static boolean allState(List<Entry> entries, String key) {
    return entries.stream().allMatch(entry -> entry.node().get(key).isPresent());
  }

  private List<Entry> entries(ProblemFolder folder, List<TestFiles> tests) {
    Path config = config(folder);
    Map<String, YamlNode> unused = new LinkedHashMap<>(folder.yaml(config).entries());
    List<Entry> entries = new ArrayList<>();
    for (TestFiles test : tests) {
      Map<String, YamlNode> merged = new HashMap<>();
      for (Path file : List.of(test.input(), test.answer())) {
        YamlNode node = unused.remove(file.getFileName().toString());
        if (node != null) {
          node.allowOnly(KEYS)
              .entries()
              .forEach((key, value) -> merged.merge(key, value, LuoguPackage::agreed));
        }
      }
      entries.add(new Entry(test, new YamlNode(config, 1, new YamlNode.Mapping(merged))));
    }
    unused.forEach(
        (name, node) -> {
          throw node.error("no test has a file called '" + name + "'");
        });
    return entries;
  }

  private static YamlNode agreed(YamlNode ofInput, YamlNode ofAnswer) {
    if (!ofInput.text().equals(ofAnswer.text())) {
      throw ofAnswer.error("differs from what is set for the same test's input; keep one");
    }
    return ofInput;
  }

  private static Limits limits(YamlNode node) {
    return new Limits(
        node.get("timeLimit")
            .map(time -> time.as(text -> Numbers.millis(text, "ms")))
            .orElse(LooseTests.DEFAULT_LIMITS.timeMs()),
        node.get("memoryLimit")
            .map(memory -> memory.as(text -> Numbers.bytes(text, "k")))
            .orElse(LooseTests.DEFAULT_LIMITS.memoryBytes()),
        null);
  }

  private static Group total(Map<Integer, List<Scored>> subtasks, Group.Aggregation aggregation) {
    if (subtasks.size() == 1) {
      return new Group("", aggregation, subtasks.values().iterator().next());
    }
    List<Scored> groups = new ArrayList<>();
    subtasks.forEach((id, tests) -> groups.add(new Group(Subtasks.name(id), aggregation, tests)));
    return new Group("", Group.Aggregation.SUM, groups);
  }

  private static boolean isFull(Group group) {
    return Math.abs(group.maxScore() - TestFiles.FULL_SCORE) < 1e-6;
  }
}
