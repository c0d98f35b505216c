package campjudge.problem.files;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * Builds nodes from SnakeYAML's tree, which keeps lines and starts faster than an object mapper.
 */
final class YamlReader {

  private static final int MAX_DEPTH = 50;

  /** Bounds what aliases expand to. A value weighs its characters, and this much more. */
  private static final int NODE_WEIGHT = 8;

  private static final int MAX_WEIGHT = 16 << 20;

  private static final Pattern TAB = Pattern.compile("^ *(?:[\\w/.-]+: *)?\t");
  private static final Pattern WIDE_SPACE = Pattern.compile("^ *(?:[\\w/.-]+:)?[\u3000\u00a0]");
  private static final Pattern WIDE_COLON = Pattern.compile("^ *[\\w/.-]+ *：");
  private static final Pattern WIDE_COMMA = Pattern.compile("^[^#\"'\\[{]*[\\[{][^#\"']*，");
  private static final Pattern TIGHT_COLON = Pattern.compile("^ *[\\w/.-]+(?::[^\\s/]| *=)");

  private final Path file;

  private long weight;

  private YamlReader(Path file) {
    this.file = file;
  }

  static YamlNode read(Path file) {
    String text = TextFiles.readSettings(file);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(file, FilesMessage.NOT_UTF8.with());
    }
    var options = new LoaderOptions();
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    options.setNestingDepthLimit(MAX_DEPTH);
    try {
      return new YamlReader(file)
          .document(
              new Composer(
                  new ParserImpl(new StreamReader(text), options), new Resolver(), options));
    } catch (YAMLException e) {
      throw syntaxError(file, text, e);
    }
  }

  /** Names a typing slip that keeps a line from being a key and a value. */
  static @Nullable Message typo(String line) {
    if (TAB.matcher(line).find()) {
      return FilesMessage.YAML_TAB.with();
    }
    if (WIDE_SPACE.matcher(line).find()) {
      return FilesMessage.YAML_WIDE_SPACE.with();
    }
    if (WIDE_COLON.matcher(line).find()) {
      return FilesMessage.YAML_WIDE_COLON.with();
    }
    if (WIDE_COMMA.matcher(line).find()) {
      return FilesMessage.YAML_WIDE_COMMA.with();
    }
    return TIGHT_COLON.matcher(line).find() ? FilesMessage.YAML_TIGHT_COLON.with() : null;
  }

  private static BadInputException syntaxError(Path file, String text, YAMLException e) {
    if (!(e instanceof MarkedYAMLException marked) || marked.getProblemMark() == null) {
      String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      return new BadInputException(file, FilesMessage.BAD_YAML.with(cause));
    }
    List<String> lines = text.lines().toList();
    int last = Math.min(marked.getProblemMark().getLine(), lines.size() - 1);
    for (int i = 0; i <= last; i++) {
      Message typo = typo(lines.get(i));
      if (typo != null) {
        return new BadInputException(file, i + 1, typo);
      }
    }
    return YamlNode.error(file, last + 1, FilesMessage.BAD_YAML.with(marked.getProblem()));
  }

  private YamlNode document(Composer documents) {
    YamlNode root = documents.checkNode() ? node(documents.getNode(), 0) : YamlNode.empty(file);
    while (documents.checkNode()) {
      YamlNode extra = node(documents.getNode(), 0);
      if (!extra.isEmpty()) {
        throw extra.error(FilesMessage.SECOND_DOCUMENT.with());
      }
    }
    return root;
  }

  private YamlNode node(Node node, int depth) {
    return node(node, lineOf(node), depth);
  }

  private YamlNode node(Node node, int line, int depth) {
    weight += NODE_WEIGHT + (node instanceof ScalarNode scalar ? scalar.getValue().length() : 0);
    if (depth > MAX_DEPTH || weight > MAX_WEIGHT) {
      throw new BadInputException(file, line, FilesMessage.ALIASES_TOO_LARGE.with());
    }
    YamlNode.Value value;
    if (node instanceof MappingNode mapping) {
      value = mapping(mapping, depth + 1);
    } else if (node instanceof SequenceNode sequence) {
      value =
          new YamlNode.Sequence(
              sequence.getValue().stream().map(item -> node(item, depth + 1)).toList());
    } else {
      String text = node.getTag().equals(Tag.NULL) ? "" : ((ScalarNode) node).getValue();
      value = new YamlNode.Scalar(text, node.getTag().equals(Tag.STR));
    }
    return new YamlNode(file, line, value);
  }

  private YamlNode.Mapping mapping(MappingNode mapping, int depth) {
    Map<String, YamlNode> entries = new LinkedHashMap<>();
    List<YamlNode> merged = new ArrayList<>();
    for (NodeTuple entry : mapping.getValue()) {
      String key = node(entry.getKeyNode(), depth).text();
      YamlNode value = node(entry.getValueNode(), lineOf(entry.getKeyNode()), depth);
      // Between braces, "score：30" is a key with no value.
      Message typo = value.isEmpty() ? typo(key) : null;
      if (typo != null) {
        throw value.error(typo);
      }
      if (entry.getKeyNode().getTag().equals(Tag.MERGE)) {
        merged.addAll(value.items());
      } else if (entries.put(key, value) != null) {
        throw value.error(FilesMessage.KEY_TWICE.with(key));
      }
    }
    merged.forEach(defaults -> defaults.entries().forEach(entries::putIfAbsent));
    return new YamlNode.Mapping(Collections.unmodifiableMap(entries));
  }

  private static int lineOf(Node node) {
    return node.getStartMark().getLine() + 1;
  }
}
