package campjudge.problem.format.tps;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.files.YamlNode;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads JSON into the readers' usual nodes. YAML's parser will not do, as it refuses tabs. */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  static YamlNode read(Path file) {
    return parse(file, TextFiles.readSettings(file));
  }

  /**
   * @param file where the text is from
   */
  static YamlNode parse(Path file, String text) {
    try (JsonParser parser = FACTORY.createParser(text)) {
      YamlNode root = parser.nextToken() == null ? YamlNode.empty(file) : node(file, parser);
      if (parser.nextToken() != null) {
        throw new BadInputException(file, line(parser), TpsMessage.BAD_JSON.with(parser.getText()));
      }
      return root;
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      String cause = e.getOriginalMessage().lines().findFirst().orElse("");
      throw new BadInputException(file, line, TpsMessage.BAD_JSON.with(cause));
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  static YamlNode required(YamlNode node, String key) {
    return node.get(key).orElseThrow(() -> node.error(TpsMessage.KEY_MISSING.with(key)));
  }

  private static YamlNode node(Path file, JsonParser parser) throws IOException {
    int line = line(parser);
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, YamlNode> entries = new LinkedHashMap<>();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        entries.put(key, node(file, parser));
      }
      return new YamlNode(file, line, new YamlNode.Mapping(entries));
    }
    if (token == JsonToken.START_ARRAY) {
      List<YamlNode> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(node(file, parser));
      }
      return new YamlNode(file, line, new YamlNode.Sequence(items));
    }
    String text = token == JsonToken.VALUE_NULL ? "" : parser.getText();
    return new YamlNode(file, line, new YamlNode.Scalar(text, token == JsonToken.VALUE_STRING));
  }

  private static int line(JsonParser parser) {
    return parser.currentTokenLocation().getLineNr();
  }
}
