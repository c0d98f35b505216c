package campjudge.problem.format.icpc;

import campjudge.problem.BadInputException;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.Spelling;
import campjudge.problem.files.YamlNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** An ICPC package's {@code problem.yaml}, once known to ask for nothing that we cannot do. */
record IcpcMetadata(
    YamlNode yaml,
    boolean legacy,
    boolean scoring,
    boolean interactive,
    boolean customValidator,
    boolean customScore) {
  private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w+)(?:\\.\\w+)?}}");
  private static final List<String> VERSIONS =
      List.of("legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09");
  private static final List<String> KEYS =
      List.of(
          "problem_format_version",
          "type",
          "name",
          "uuid",
          "version",
          "author",
          "credits",
          "source",
          "source_url",
          "license",
          "rights_owner",
          "embargo_until",
          "limits",
          "keywords",
          "languages",
          "allow_file_writing",
          "constants",
          "validation",
          "validator_flags",
          "grading",
          "scoring");

  static IcpcMetadata read(ProblemFolder folder) {
    YamlNode yaml = folder.yaml(folder.root().resolve("problem.yaml")).allowOnly(KEYS);
    List<String> type = words(yaml, "type", List.of("pass-fail", "scoring", "interactive"));
    List<String> validation =
        words(yaml, "validation", List.of("default", "custom", "interactive", "score"));
    if (type.containsAll(List.of("pass-fail", "scoring"))) {
      throw yaml.get("type")
          .orElseThrow()
          .error("a problem is either pass-fail or scoring; keep one");
    }
    for (String key : List.of("grading", "scoring")) {
      yaml.get(key)
          .map(node -> node.allowOnly(List.of("objective", "show_test_data_groups")))
          .flatMap(node -> node.get("objective"))
          .filter(objective -> !objective.text().equals("max"))
          .ifPresent(
              objective -> {
                throw objective.error(
                    "'objective: " + objective.text() + "' is not supported; scores are maximised");
              });
    }
    if (folder.has("static_validator")) {
      throw new BadInputException(
          folder.root().resolve("static_validator"), "static validators are not supported");
    }
    return new IcpcMetadata(
        yaml,
        yaml.get("problem_format_version").map(IcpcMetadata::isLegacy).orElse(true),
        type.contains("scoring"),
        type.contains("interactive") || validation.contains("interactive"),
        validation.contains("custom"),
        validation.contains("score"));
  }

  private static List<String> words(YamlNode yaml, String key, List<String> known) {
    YamlNode node = yaml.get(key).orElse(null);
    if (node == null) {
      return List.of();
    }
    for (String word : node.words()) {
      if (word.equals("multi-pass") || word.equals("submit-answer")) {
        throw node.error(word + " problems are not supported");
      }
      if (!known.contains(word)) {
        throw node.error("unknown " + key + " '" + word + "'; " + Spelling.advice(word, known));
      }
    }
    return node.words();
  }

  private static boolean isLegacy(YamlNode version) {
    if (!VERSIONS.contains(version.text())) {
      throw version.error("unknown format version '" + version.text() + "'; use 2025-09 or legacy");
    }
    return version.text().startsWith("legacy");
  }

  boolean mayWriteFiles() {
    return yaml.get("allow_file_writing").map(YamlNode::isTrue).orElse(false);
  }

  /** By the judge's names; empty for all. */
  List<String> languages() {
    List<String> codes = yaml.get("languages").map(YamlNode::words).orElse(List.of());
    return codes.stream().anyMatch("all"::equalsIgnoreCase)
        ? List.of()
        : codes.stream().map(IcpcMetadata::language).toList();
  }

  /** The judge's name for a language's code, or for a usual misspelling of one. */
  static String language(String code) {
    String plain = code.toLowerCase(Locale.ROOT);
    return switch (plain) {
      case "python3", "py", "py3" -> "python";
      case "c++", "cc", "cxx" -> "cpp";
      default -> plain;
    };
  }

  /** The first mention in a text, such as <code>{{n}}</code>, of one of the problem's constants. */
  Optional<String> constantIn(String text) {
    Set<String> names = yaml.get("constants").map(YamlNode::entries).orElse(Map.of()).keySet();
    return CONSTANT
        .matcher(text)
        .results()
        .filter(use -> names.contains(use.group(1)))
        .findFirst()
        .map(use -> use.group());
  }
}
