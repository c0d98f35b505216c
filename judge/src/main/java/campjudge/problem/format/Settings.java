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
    Map<String, YamlNode> generate) {
  public static final String FILE = "judge.yaml";

  private static final List<String> KEYS =
      List.of(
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
        yaml.get("generate").map(YamlNode::entries).orElse(Map.of()));
  }

  /** The limits, given the package's own. */
  public Limits over(Limits own) {
    return new Limits(
        timeMs != null ? timeMs : own.timeMs(),
        memoryBytes != null ? memoryBytes : own.memoryBytes(),
        outputBytes != null ? outputBytes : own.outputBytes());
  }

  /** The problem, with the files that {@code io} names and under the {@code memory_rule}. */
  Problem over(Problem own) {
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
