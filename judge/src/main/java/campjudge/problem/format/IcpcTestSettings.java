package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings that an ICPC package gives to a folder of tests or to a single test. */
final class IcpcTestSettings {
  private static final List<String> SCORING_KEYS =
      List.of(
          "grading",
          "grader_flags",
          "accept_score",
          "reject_score",
          "range",
          "max_score",
          "score_aggregation",
          "require_pass",
          "scoring",
          "static_validation_score");
  private static final List<String> OTHER_KEYS =
      List.of(
          "output_validator_flags",
          "output_validator_args",
          "input_validator_flags",
          "input_validator_args",
          "static_validator_args",
          "input_visualizer_args",
          "output_visualizer_args",
          "args",
          "on_reject",
          "full_feedback",
          "hint",
          "description");
  private static final List<String> KEYS =
      Stream.concat(SCORING_KEYS.stream(), OTHER_KEYS.stream()).toList();

  private final ProblemFolder folder;
  private final Path data;
  private final IcpcMetadata metadata;
  private final @Nullable Checker override;
  private final Map<Path, Optional<YamlNode>> flagsByFolder = new HashMap<>();

  IcpcTestSettings(ProblemFolder folder, Path data, IcpcMetadata metadata, Settings settings) {
    this.folder = folder;
    this.data = data;
    this.metadata = metadata;
    this.override = settings.checker();
  }

  /** Also refuses any setting on the way to the test that would change its verdict or score. */
  Checker checker(TestFiles test) {
    Optional<YamlNode> flags = folderFlags(data, 0);
    Path directory = data;
    Path relative = data.relativize(test.input());
    for (int depth = 1; depth < relative.getNameCount(); depth++) {
      directory = directory.resolve(relative.getName(depth - 1));
      flags = nearer(folderFlags(directory, depth), flags);
    }
    if (!metadata.legacy()) {
      String stem = test.name().substring(test.name().lastIndexOf('/') + 1);
      flags = nearer(flagsIn(directory.resolve(stem + ".yaml")), flags);
    }
    if (override != null) {
      return override;
    }
    Checker.Tokens checker = new Checker.Tokens(false, false, null);
    for (Optional<YamlNode> more : List.of(metadata.yaml().get("validator_flags"), flags)) {
      if (more.isPresent()) {
        checker = Checkers.withFlags(checker, more.get());
      }
    }
    return checker;
  }

  private Optional<YamlNode> folderFlags(Path directory, int depth) {
    return flagsByFolder.computeIfAbsent(
        directory,
        unused -> {
          Path group = directory.resolve("test_group.yaml");
          if (metadata.scoring() && depth > 1 && Files.exists(group)) {
            throw new BadInputException(group, "scored test groups are not supported yet");
          }
          return nearer(flagsIn(group), flagsIn(directory.resolve("testdata.yaml")));
        });
  }

  private Optional<YamlNode> flagsIn(Path file) {
    YamlNode yaml = folder.yaml(file).allowOnly(KEYS);
    IcpcMetadata.refuseUnless(yaml, "args");
    if (metadata.scoring()) {
      IcpcMetadata.refuseUnless(yaml, "on_reject", "continue");
    }
    for (String key : SCORING_KEYS) {
      YamlNode node = yaml.get(key).orElse(null);
      if (node != null && !changesNothing(key, node)) {
        throw node.error("scored test groups ('" + key + "') are not supported yet");
      }
    }
    // An empty value counts: it clears the flags that a parent folder set.
    return Optional.ofNullable(yaml.entries().get("output_validator_args"))
        .or(() -> Optional.ofNullable(yaml.entries().get("output_validator_flags")));
  }

  private boolean changesNothing(String key, YamlNode value) {
    return switch (key) {
      case "grading" -> value.text().equals("default");
      case "max_score" -> value.text().equals("100");
      case "score_aggregation" -> value.text().equals(metadata.scoring() ? "sum" : "pass-fail");
      case "grader_flags" -> List.of("first_error", "sum").containsAll(value.words());
      default -> false;
    };
  }

  private static Optional<YamlNode> nearer(Optional<YamlNode> own, Optional<YamlNode> inherited) {
    return own.isPresent() ? own : inherited;
  }
}
