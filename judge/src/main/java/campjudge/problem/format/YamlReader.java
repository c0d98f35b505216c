package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Builds nodes from the streaming parser, which starts much faster than an object mapper. */
final class YamlReader {
  static final String NOT_UTF_8 = "is not UTF-8 text; save the file as UTF-8";

  private static final int MAX_DEPTH = 50;
  private static final Pattern TAB = Pattern.compile("^ *(?:[\\w/.-]+: *)?\t");
  private static final Pattern WIDE_SPACE = Pattern.compile("^ *(?:[\\w/.-]+:)?[\u3000\u00a0]");
  private static final Pattern WIDE_COLON = Pattern.compile("^ *[\\w/.-]+ *：");
  private static final Pattern WIDE_COMMA = Pattern.compile("^[^#\"'\\[{]*[\\[{][^#\"']*，");
  private static final Pattern TIGHT_COLON = Pattern.compile("^ *[\\w/.-]+(?::[^\\s/]| *=)");

  private final Path file;
  private final YAMLParser parser;

  private YamlReader(Path file, YAMLParser parser) {
    this.file = file;
    this.parser = parser;
  }

  static YamlNode read(Path file) {
    String text = TextFiles.readSettings(file);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(file, NOT_UTF_8);
    }
    try (YAMLParser parser = new YAMLFactory().createParser(text)) {
      return new YamlReader(file, parser).document();
    } catch (JsonProcessingException e) {
      throw syntaxError(file, text, e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Names a typing slip that keeps a line from being a key and a value. */
  static @Nullable String typo(String line) {
    if (TAB.matcher(line).find()) {
      return "YAML allows no tab here; use spaces";
    }
    if (WIDE_SPACE.matcher(line).find()) {
      return "a full-width or no-break space; type a plain space";
    }
    if (WIDE_COLON.matcher(line).find()) {
      return "a full-width colon (：); type ':' and a space";
    }
    if (WIDE_COMMA.matcher(line).find()) {
      return "a full-width comma (，); type ',' and a space";
    }
    return TIGHT_COLON.matcher(line).find() ? "write ':' and a space after the key" : null;
  }

  private static BadInputException syntaxError(Path file, String text, JsonProcessingException e) {
    if (!(e.getCause() instanceof MarkedYAMLException marked) || marked.getProblemMark() == null) {
      String cause = e.getOriginalMessage().lines().findFirst().orElse("");
      return new BadInputException(file, "bad YAML: " + cause);
    }
    List<String> lines = text.lines().toList();
    int last = Math.min(marked.getProblemMark().getLine(), lines.size() - 1);
    for (int i = 0; i <= last; i++) {
      String typo = typo(lines.get(i));
      if (typo != null) {
        return new BadInputException(file, i + 1, typo);
      }
    }
    return YamlNode.error(file, last + 1, "bad YAML: " + marked.getProblem());
  }

  private YamlNode document() throws IOException {
    if (parser.nextToken() == null) {
      return YamlNode.empty(file);
    }
    YamlNode root = node(line(), 0);
    while (parser.nextToken() != null) {
      if (!node(line(), 0).isEmpty()) {
        throw new BadInputException(file, line(), "a second YAML document; remove the '---' line");
      }
    }
    return root;
  }

  private YamlNode node(int line, int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw new BadInputException(file, line, "nested more than " + MAX_DEPTH + " levels deep");
    }
    if (parser.isCurrentAlias()) {
      throw new BadInputException(file, line, "YAML aliases are not supported; repeat the value");
    }
    YamlNode.Value value =
        switch (parser.currentToken()) {
          case START_OBJECT -> mapping(depth);
          case START_ARRAY -> sequence(depth);
          case VALUE_NULL -> new YamlNode.Scalar("");
          default -> new YamlNode.Scalar(parser.getText());
        };
    return new YamlNode(file, line, value);
  }

  private YamlNode.Mapping mapping(int depth) throws IOException {
    Map<String, YamlNode> entries = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      int line = line();
      parser.nextToken();
      YamlNode value = node(line, depth + 1);
      // Between braces, "score：30" is a key with no value.
      String fault =
          key.contains(TextFiles.UNDECODED) ? NOT_UTF_8 : value.isEmpty() ? typo(key) : null;
      if (fault != null) {
        throw value.error(fault);
      }
      if (entries.put(key, value) != null) {
        throw YamlNode.error(file, line, "the key '" + key + "' appears twice; keep one");
      }
    }
    return new YamlNode.Mapping(Collections.unmodifiableMap(entries));
  }

  private YamlNode.Sequence sequence(int depth) throws IOException {
    List<YamlNode> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(node(line(), depth + 1));
    }
    return new YamlNode.Sequence(List.copyOf(items));
  }

  private int line() {
    return parser.currentTokenLocation().getLineNr();
  }
}
