package campjudge.problem.format.icpc;

import campjudge.message.Code;
import campjudge.problem.BadInputException;
import campjudge.problem.Scored;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.TestFiles;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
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
  private static final Pattern CHANGES_A_RUN =
      Pattern.compile("\\b(args|output_validator_(args|flags))\\s*:");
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
      ProblemFolder folder,
      Path data,
      IcpcMetadata metadata,
      IcpcNames names,
      List<TestFiles> tests) {
    var root = new IcpcNode("", data, folderYaml(folder, data, metadata), null, null);
    Map<String, IcpcNode> folders = new HashMap<>();
    for (TestFiles test : tests) {
      IcpcNode parent = root;
      String name = test.name();
      for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
        String group = name.substring(0, slash);
        Path path = data.resolve(group);
        IcpcNode above = parent;
        parent =
            folders.computeIfAbsent(
                group, unused -> above.add(group, path, folderYaml(folder, path, metadata), null));
      }
      Path path = data.resolve(name);
      parent.add(name, path, testYaml(folder, path, metadata), test);
    }
    for (Path group : metadata.scoring() ? folder.list(data.resolve("secret")) : List.<Path>of()) {
      if (folder.tree().isFolder(group)
          && !names.hides(group)
          && !folders.containsKey("secret/" + group.getFileName())
          && !settingsFiles(group).isEmpty()) {
        throw new BadInputException(group, IcpcMessage.EMPTY_GROUP.with());
      }
    }
    return root;
  }

  private IcpcNode add(String name, Path path, YamlNode yaml, @Nullable TestFiles files) {
    var child = new IcpcNode(name, path, yaml, files, this);
    children.add(child);
    return child;
  }

  private static YamlNode testYaml(ProblemFolder folder, Path test, IcpcMetadata metadata) {
    Path file = Path.of(test + ".yaml");
    if (!folder.tree().wasListed(file)) {
      for (Path misnamed : List.of(Path.of(test + ".yml"), Path.of(test + ".yaml.txt"))) {
        if (folder.tree().wasListed(misnamed)) {
          throw new BadInputException(
              misnamed, IcpcMessage.MISNAMED_SETTINGS.with(file.getFileName()));
        }
      }
      return YamlNode.empty(file);
    }
    if (!metadata.legacy()) {
      return folder.yaml(file).allowOnly(TEST_KEYS);
    }
    if (CHANGES_A_RUN.matcher(TextFiles.readSettings(folder.file(file))).find()) {
      throw new BadInputException(file, IcpcMessage.TEST_SETTINGS_IN_LEGACY.with());
    }
    return YamlNode.empty(file);
  }

  private static YamlNode folderYaml(ProblemFolder folder, Path directory, IcpcMetadata metadata) {
    List<Path> files = settingsFiles(directory);
    if (files.size() > 1) {
      throw new BadInputException(directory, IcpcMessage.TWO_GROUP_FILES.with());
    }
    if (files.isEmpty()) {
      TypedNames.refuseLookalikes(folder.list(directory), FOLDER_FILES);
      return YamlNode.empty(directory);
    }
    Path file = files.get(0);
    YamlNode yaml = folder.yaml(file);
    metadata.refuseConstants(file, Stream.of(TextFiles.readSettings(file)));
    for (Map.Entry<String, YamlNode> entry : yaml.entries().entrySet()) {
      if (entry.getKey().startsWith("static_valid")) {
        throw entry.getValue().error(IcpcMessage.STATIC_VALIDATOR.with());
      }
      if (entry.getKey().equals("scoring")) {
        throw entry.getValue().error(IcpcMessage.DRAFT_SCORING.with());
      }
    }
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

  /** The nearest value under any of a setting's names. An empty one hides those further up. */
  YamlNode inherited(String... keys) {
    for (String key : keys) {
      YamlNode value = yaml.entries().get(key);
      if (value != null) {
        return value;
      }
    }
    return parent == null ? YamlNode.empty(path) : parent.inherited(keys);
  }

  /** This node and all below it, in order. */
  Stream<IcpcNode> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(IcpcNode::all));
  }

  List<IcpcNode> tests() {
    return all().filter(node -> node.files != null).toList();
  }

  /** The children, each as a group or as a test. */
  List<Scored> parts(Function<IcpcNode, Scored> group, Function<IcpcNode, Scored> test) {
    return children.stream()
        .map(child -> (child.files == null ? group : test).apply(child))
        .toList();
  }

  /** Refuses any of the keys, in this node's own settings. */
  void forbid(List<String> keys, Code why) {
    keys.forEach(key -> yaml.forbid(key, why.with(key)));
  }
}
