package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Counting;
import campjudge.problem.Limits;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TypedNames;
import campjudge.problem.Units;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.stated.StatedScoring;
import campjudge.problem.format.stated.StatedTask;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What {@code judge.yaml} and the command line lay over a package. Null leaves it its say. */
public record Settings(
    @Nullable Long timeMs,
    @Nullable Long memoryBytes,
    @Nullable Long outputBytes,
    @Nullable Boolean staticData,
    @Nullable Checker checker,
    @Nullable Rules io,
    @Nullable Path data,
    @Nullable Path reference,
    @Nullable YamlNode stress,
    Map<String, YamlNode> generate,
    StatedScoring scoring,
    StatedTask task) {
  public static final String FILE = "judge.yaml";

  private static final List<String> KEYS =
      List.of(
          "title",
          "type",
          "grader",
          "manager",
          "manager_io",
          "processes",
          "samples",
          "subtasks",
          "time_limit",
          "memory_limit",
          "memory_rule",
          "output_limit",
          "checker",
          "io",
          "data",
          "reference",
          "generate",
          "stress");

  static Settings read(ProblemFolder folder, Overrides overrides) {
    Path root = folder.root();
    TypedNames.refuseLookalikes(folder.list(root), List.of(FILE));
    YamlNode yaml = folder.yaml(root.resolve(FILE));

    yaml.allowOnly(KEYS);
    for (String key : List.of("type", "grader", "manager", "manager_io", "processes")) {
      given(yaml, key);
    }
    given(yaml, "title").ifPresent(Settings::checkTitle);
    Long time = value(yaml, "time_limit", Units::parseMillis);
    Long memory = value(yaml, "memory_limit", Units::parseBytes);
    return new Settings(
        overrides.timeMs() != null ? overrides.timeMs() : time,
        overrides.memoryBytes() != null ? overrides.memoryBytes() : memory,
        value(yaml, "output_limit", Units::parseBytes),
        given(yaml, "memory_rule")
            .map(rule -> rule.oneOf(List.of("declared", "used")).equals("declared"))
            .orElse(null),
        given(yaml, "checker").map(node -> Checkers.of(node, folder)).orElse(null),
        yaml.get("io").map(Settings::io).orElse(null),
        value(yaml, "data", text -> folder.reachable(Locations.resolve(root, text))),
        value(yaml, "reference", text -> folder.reachable(Locations.resolve(root, text))),
        yaml.get("stress").orElse(null),
        yaml.get("generate").map(YamlNode::entries).orElse(Map.of()),
        new StatedScoring(
            given(yaml, "samples").orElse(null), given(yaml, "subtasks").orElse(null)),
        StatedTask.read(yaml, folder));
  }

  /** {@link StatementFinder} reads it, and passes over one that is malformed. */
  private static void checkTitle(YamlNode title) {
    if (title.isMapping()) {
      title.allowOnly(List.of("en", "zh")).entries().values().forEach(YamlNode::text);
    } else {
      title.text();
    }
  }

  /** Whether this is the grader's folder or the manager, which a reader need not account for. */
  public boolean names(Path path) {
    return task.programs().stream()
        .anyMatch(own -> Locations.real(own).equals(Locations.real(path)));
  }

  /** The limits, given the package's own. */
  public Limits over(Limits own) {
    return new Limits(
        timeMs != null ? timeMs : own.timeMs(),
        memoryBytes != null ? memoryBytes : own.memoryBytes(),
        outputBytes != null ? outputBytes : own.outputBytes());
  }

  /** The problem, with all that a reader leaves to this file: its kind, scoring and rules. */
  Problem over(Problem read) {
    Problem own = scoring.over(task.over(read));
    Rules rules = io == null ? own.rules() : own.rules().withFiles(io.inputFile(), io.outputFile());
    return own.withRules(
        staticData == null
            ? rules
            : rules.withCounting(new Counting(staticData, rules.counting().standardError())));
  }

  private static Rules io(YamlNode node) {
    node.allowOnly(List.of("input", "output"));
    String input = node.get("input").map(YamlNode::text).orElse("");
    String output = node.get("output").map(YamlNode::text).orElse("");
    try {
      return files(input, output);
    } catch (BadInputException e) {
      throw node.error(e.reason());
    }
  }

  /** Plain rules but for the files. An empty name, stdin or stdout is the standard stream. */
  public static Rules files(String input, String output) {
    return Rules.PLAIN.withFiles(
        input.isEmpty() || input.equalsIgnoreCase("stdin") ? null : input,
        output.isEmpty() || output.equalsIgnoreCase("stdout") ? null : output);
  }

  private static <T> @Nullable T value(YamlNode yaml, String key, Function<String, T> conversion) {
    return given(yaml, key).map(node -> node.as(conversion)).orElse(null);
  }

  private static Optional<YamlNode> given(YamlNode yaml, String key) {
    YamlNode node = yaml.entries().get(key);
    if (node != null && node.isEmpty()) {
      throw node.error(SettingsMessage.NO_VALUE.with(key));
    }
    return Optional.ofNullable(node);
  }
}
