package campjudge.problem.format.luogu;

import campjudge.message.Message;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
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
      return node.get("score", Numbers::decimal)
          .or(() -> files.sample() ? Optional.of(0.0) : Optional.empty());
    }

    int subtask() {
      return node.get("subtaskId", Numbers::whole).orElse(0);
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
    Map<Integer, List<TestCase>> subtasks = new TreeMap<>();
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
    Group summed = total(subtasks, Group.Aggregation.SUM, data);
    Group least = total(subtasks, Group.Aggregation.MIN, data);
    boolean byLeast = isFull(least) && !isFull(summed);
    List<Message> guesses =
        new ArrayList<>(
            Guesses.ofLimits(
                settings,
                LooseTests.DEFAULT_LIMITS,
                allState(entries, "timeLimit"),
                allState(entries, "memoryLimit")));
    guesses.addAll(Guesses.ofPoints(assumed));
    if (share > 0
        && entries.stream()
            .anyMatch(entry -> entry.score().isEmpty() && samples.contains(entry.files()))) {
      guesses.add(LuoguMessage.SAMPLES_COUNT.with());
    }
    if (byLeast) {
      guesses.add(LuoguMessage.SCORES_LOWEST.with());
    } else if (subtasks.size() > 1 && subtasks.size() < entries.size()) {
      guesses.add(LuoguMessage.SCORES_SUM.with());
    }
    return new Problem(folder.name(), folder.root(), byLeast ? least : summed)
        .withRules(judging.over(Rules.PLAIN))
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
          throw node.error(LuoguMessage.NO_SUCH_FILE.with(name));
        });
    return entries;
  }

  private static YamlNode agreed(YamlNode ofInput, YamlNode ofAnswer) {
    if (!ofInput.text().equals(ofAnswer.text())) {
      throw ofAnswer.error(LuoguMessage.SETTINGS_DIFFER.with());
    }
    return ofInput;
  }

  private static Limits limits(YamlNode node) {
    return new Limits(
        node.get("timeLimit", text -> Numbers.millis(text, "ms"))
            .orElse(LooseTests.DEFAULT_LIMITS.timeMs()),
        node.get("memoryLimit", text -> Numbers.bytes(text, "k"))
            .orElse(LooseTests.DEFAULT_LIMITS.memoryBytes()),
        null);
  }

  private static Group total(Map<Integer, List<TestCase>> byId, Group.Aggregation rule, Path data) {
    var subtasks = new Subtasks(data);
    byId.forEach((id, tests) -> subtasks.add(id, rule, tests));
    return subtasks.totalOrOnly();
  }

  private static boolean isFull(Group group) {
    return Math.abs(group.maxScore() - TestFiles.FULL_SCORE) < 1e-6;
  }
}
