package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder or a test of an ICPC package, with the settings that were written for it. */
final class IcpcNode {
  static final List<String> LEGACY_KEYS =
      List.of("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range");
  static final List<String> SCORE_KEYS = List.of("max_score", "score_aggregation", "require_pass");

  private static final List<String> TEST_KEYS =
      List.of(
          "args",
          "output_validator_args",
          "output_validator_flags",
          "input_validator_args",
          "input_validator_flags",
          "input_visualizer_args",
          "output_visualizer_args",
          "full_feedback",
          "hint",
          "description");
  private static final List<String> FOLDER_FILES = List.of("test_group.yaml", "testdata.yaml");
  private static final List<String> FOLDER_KEYS =
      Stream.of(TEST_KEYS, LEGACY_KEYS, SCORE_KEYS).flatMap(List::stream).toList();

  final String name;
  final Path path;
  final YamlNode yaml;
  final List<IcpcNode> children = new ArrayList<>();

  /** Null for a folder. */
  final @Nullable TestFiles files;

  private final @Nullable IcpcNode parent;

  private IcpcNode(
      String name, Path path, YamlNode yaml, @Nullable TestFiles files, @Nullable IcpcNode parent) {
    this.name = name;
    this.path = path;
    this.yaml = yaml;
    this.files = files;
    this.parent = parent;
  }

  /** The data folder, with the tests below it in the order given. */
  static IcpcNode tree(
      ProblemFolder folder, Path data, IcpcMetadata metadata, List<TestFiles> tests) {
    var root = new IcpcNode("", data, folderYaml(folder, data, metadata), null, null);
    Map<String, IcpcNode> folders = new HashMap<>();
    for (TestFiles test : tests) {
      IcpcNode parent = root;
      String name = test.name();
      for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
        IcpcNode above = parent;
        parent =
            folders.computeIfAbsent(
                name.substring(0, slash),
                inner -> {
                  Path path = data.resolve(inner);
                  var node =
                      new IcpcNode(inner, path, folderYaml(folder, path, metadata), null, above);
                  above.children.add(node);
                  return node;
                });
      }
      Path file = data.resolve(name + ".yaml");
      YamlNode yaml =
          metadata.legacy() || !folder.tree().wasListed(file)
              ? YamlNode.empty(file)
              : folder.yaml(file).allowOnly(TEST_KEYS);
      parent.children.add(new IcpcNode(name, data.resolve(name), yaml, test, parent));
    }
    return root;
  }

  private static YamlNode folderYaml(ProblemFolder folder, Path directory, IcpcMetadata metadata) {
    List<Path> files = settingsFiles(directory);
    if (files.size() > 1) {
      throw new BadInputException(
          directory, "has both test_group.yaml and testdata.yaml; keep one");
    }
    if (files.isEmpty()) {
      TypedNames.refuseLookalikes(folder.list(directory), FOLDER_FILES);
      return YamlNode.empty(directory);
    }
    Path file = files.get(0);
    YamlNode yaml = folder.yaml(file);
    metadata
        .constantIn(TextFiles.readSettings(file))
        .ifPresent(
            use -> {
              throw IcpcPrograms.constantRefusal(file, use);
            });
    yaml.entries()
        .forEach(
            (key, value) -> {
              if (key.startsWith("static_valid")) {
                throw value.error("static validators are not supported");
              }
              if (key.equals("scoring")) {
                throw value.error(
                    "the draft key 'scoring' is not supported; use max_score and score_aggregation");
              }
            });
    return yaml.allowOnly(FOLDER_KEYS);
  }

  private static List<Path> settingsFiles(Path directory) {
    return FOLDER_FILES.stream()
        .map(directory::resolve)
        .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
        .toList();
  }

  boolean isFolderWithSettings() {
    return files == null && !settingsFiles(path).isEmpty();
  }

  /** The nearest value under any of a setting's names. An empty one counts: it clears the rest. */
  Optional<YamlNode> inherited(String... keys) {
    for (String key : keys) {
      YamlNode value = yaml.entries().get(key);
      if (value != null) {
        return Optional.of(value).filter(node -> !node.isEmpty());
      }
    }
    return parent == null ? Optional.empty() : parent.inherited(keys);
  }

  List<String> words(String... keys) {
    return inherited(keys).map(YamlNode::words).orElse(List.of());
  }

  /** This node and all below it, in order. */
  Stream<IcpcNode> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(IcpcNode::all));
  }

  List<IcpcNode> tests() {
    return all().filter(node -> node.files != null).toList();
  }

  /** Refuses any of the keys, in this node's own settings. */
  void forbid(List<String> keys, String why) {
    for (String key : keys) {
      yaml.get(key)
          .ifPresent(
              value -> {
                throw value.error("'" + key + "' " + why);
              });
    }
  }
}
