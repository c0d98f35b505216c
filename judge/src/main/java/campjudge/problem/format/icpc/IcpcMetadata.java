package campjudge.problem.format.icpc;

import campjudge.problem.BadInputException;
import campjudge.problem.SourceTypes;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.Spelling;
import campjudge.problem.files.YamlNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An ICPC package's {@code problem.yaml}, checked to ask for nothing that the judge cannot do. */
record IcpcMetadata(
    YamlNode yaml,
    SourceTypes sources,
    boolean legacy,
    boolean scoring,
    boolean interactive,
    boolean multiPass,
    boolean submitAnswer,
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
    List<String> type =
        words(
            yaml,
            "type",
            List.of("pass-fail", "scoring", "interactive", "multi-pass", "submit-answer"));
    List<String> validation =
        words(
            yaml, "validation", List.of("default", "custom", "interactive", "multi-pass", "score"));
    if (type.containsAll(List.of("pass-fail", "scoring"))) {
      throw yaml.at("type").error(IcpcMessage.TWO_TYPES.with());
    }
    boolean interactive = type.contains("interactive") || validation.contains("interactive");
    boolean multiPass = type.contains("multi-pass") || validation.contains("multi-pass");
    if (type.contains("submit-answer") && (interactive || multiPass)) {
      throw yaml.at("type").error(IcpcMessage.ANSWERS_ARE_NOT_RUN.with());
    }
    for (String key : List.of("grading", "scoring")) {
      YamlNode objective =
          yaml.at(key).allowOnly(List.of("objective", "show_test_data_groups")).at("objective");
      if (!objective.isEmpty() && !objective.text().equals("max")) {
        throw objective.error(IcpcMessage.UNSUPPORTED_OBJECTIVE.with(objective.text()));
      }
    }
    if (folder.has("static_validator")) {
      throw new BadInputException(
          folder.root().resolve("static_validator"), IcpcMessage.STATIC_VALIDATOR.with());
    }
    return new IcpcMetadata(
        yaml,
        folder.sources(),
        yaml.get("problem_format_version").map(IcpcMetadata::isLegacy).orElse(true),
        type.contains("scoring"),
        interactive,
        multiPass,
        type.contains("submit-answer"),
        validation.contains("custom"),
        validation.contains("score"));
  }

  private static List<String> words(YamlNode yaml, String key, List<String> known) {
    YamlNode node = yaml.at(key);
    for (String word : node.words()) {
      if (!known.contains(word)) {
        throw node.error(IcpcMessage.UNKNOWN_WORD.with(key, word, Spelling.advice(word, known)));
      }
    }
    return node.words();
  }

  private static boolean isLegacy(YamlNode version) {
    if (!VERSIONS.contains(version.text())) {
      throw version.error(IcpcMessage.UNKNOWN_VERSION.with(version.text()));
    }
    return version.text().startsWith("legacy");
  }

  /** The most times that a multi-pass problem runs a submission on one test. */
  int passes() {
    YamlNode stated = yaml.at("limits").at("validation_passes");
    int passes = stated.isEmpty() ? 2 : stated.as(Numbers::whole);
    if (passes < 2) {
      throw stated.error(IcpcMessage.TOO_FEW_PASSES.with());
    }
    return passes;
  }

  boolean mayWriteFiles() {
    return yaml.get("allow_file_writing").map(YamlNode::isTrue).orElse(false);
  }

  /** By the judge's names; empty for all. */
  List<String> languages() {
    List<String> codes = yaml.at("languages").words();
    return codes.stream().anyMatch("all"::equalsIgnoreCase)
        ? List.of()
        : codes.stream().map(this::language).toList();
  }

  /** The judge's name for a language's code. Setters often write an extension instead. */
  String language(String code) {
    String plain = code.toLowerCase(Locale.ROOT);
    return plain.equals("python3") ? "python" : sources.languageOf(plain).orElse(plain);
  }

  void refuseConstants(Path path, Stream<String> texts) {
    Optional<String> use = constantIn(texts);
    if (use.isPresent()) {
      throw new BadInputException(path, IcpcMessage.CONSTANT.with(use.get()));
    }
  }

  /**
   * The first mention in the texts, such as <code>{{n}}</code>, of one of the problem's constants.
   */
  Optional<String> constantIn(Stream<String> texts) {
    Set<String> names = yaml.at("constants").entries().keySet();
    return names.isEmpty()
        ? Optional.empty()
        : texts
            .flatMap(text -> CONSTANT.matcher(text).results())
            .filter(use -> names.contains(use.group(1)))
            .findFirst()
            .map(MatchResult::group);
  }
}
