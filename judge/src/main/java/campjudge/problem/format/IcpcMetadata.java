package campjudge.problem.format;

import campjudge.problem.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** An ICPC package's {@code problem.yaml}, once known to ask for nothing that we cannot do. */
record IcpcMetadata(YamlNode yaml, boolean legacy, boolean scoring) {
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

  static IcpcMetadata read(ProblemFolder folder, Settings settings) {
    YamlNode yaml = folder.yaml(folder.root().resolve("problem.yaml")).allowOnly(KEYS);
    boolean legacy = yaml.get("problem_format_version").map(IcpcMetadata::isLegacy).orElse(true);
    boolean scoring = yaml.get("type").map(IcpcMetadata::isScoring).orElse(false);
    boolean ownChecker = settings.checker() != null;
    yaml.get("validation").ifPresent(node -> checkValidation(node, ownChecker));
    if (!ownChecker) {
      refuse(folder, "output_validator", "custom output validators");
      if (!legacy) {
        refuse(folder, "output_validators", "custom output validators");
      }
    }
    refuse(folder, "include", "included files");
    refuse(folder, "graders", "custom graders");
    refuse(folder, "static_validator", "static validators");
    refuseUnless(yaml, "allow_file_writing", "false", "no");
    refuseUnless(yaml, "languages", "all", "java");
    for (String key : List.of("grading", "scoring")) {
      yaml.get(key).ifPresent(node -> refuseUnless(node, "objective", "max"));
    }
    return new IcpcMetadata(yaml, legacy, scoring);
  }

  /** Refuses the key unless it is absent or has one of the values that we honour. */
  static void refuseUnless(YamlNode yaml, String key, String... honoured) {
    YamlNode node = yaml.get(key).orElse(null);
    if (node != null
        && node.words().stream()
            .noneMatch(word -> Arrays.stream(honoured).anyMatch(word::equalsIgnoreCase))
        && !node.words().isEmpty()) {
      throw node.error(
          "'" + key + ": " + String.join(" ", node.words()) + "' is not supported yet");
    }
  }

  private static boolean isLegacy(YamlNode version) {
    if (!VERSIONS.contains(version.text())) {
      throw version.error("unknown format version '" + version.text() + "'; use 2025-09 or legacy");
    }
    return version.text().startsWith("legacy");
  }

  private static boolean isScoring(YamlNode type) {
    for (String word : type.words()) {
      switch (word) {
        case "pass-fail", "scoring" -> {}
        case "interactive", "multi-pass", "submit-answer" ->
            throw type.error(word + " problems are not supported yet");
        default -> throw type.error("unknown type '" + word + "'; use pass-fail or scoring");
      }
    }
    if (type.words().containsAll(List.of("pass-fail", "scoring"))) {
      throw type.error("a problem is either pass-fail or scoring; keep one");
    }
    return type.words().contains("scoring");
  }

  private static void checkValidation(YamlNode validation, boolean ownChecker) {
    List<String> words = validation.words();
    if (words.contains("interactive")) {
      throw validation.error("interactive problems are not supported yet");
    }
    if (!words.equals(List.of("default")) && !(ownChecker && words.equals(List.of("custom")))) {
      throw validation.error("custom output validators are not supported yet");
    }
  }

  private static void refuse(ProblemFolder folder, String name, String feature) {
    Path path = folder.root().resolve(name);
    if (Files.exists(path) && !(Files.isDirectory(path) && folder.list(path).isEmpty())) {
      throw new BadInputException(path, feature + " are not supported yet");
    }
  }
}
