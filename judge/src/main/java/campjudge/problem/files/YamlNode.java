package campjudge.problem.files;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A YAML value that knows where it was written, so that every error can name file and line. */
public final class YamlNode {
  private final Path file;
  private final int line;
  private final Value value;

  sealed interface Value {}

  /**
   * A single value.
   *
   * @param text as typed, so that {@code 07} stays 07; empty for null
   * @param isString whether YAML takes it for a string, as it does a quoted number
   */
  public record Scalar(String text, boolean isString) implements Value {
    public Scalar(String text) {
      this(text, true);
    }
  }

  public record Sequence(List<YamlNode> items) implements Value {}

  public record Mapping(Map<String, YamlNode> entries) implements Value {}

  public YamlNode(Path file, int line, Value value) {
    this.file = file;
    this.line = line;
    this.value = value;
  }

  /** Reads a file that holds one document, or none. */
  public static YamlNode read(Path file) {
    return YamlReader.read(file);
  }

  public static YamlNode empty(Path file) {
    return new YamlNode(file, 1, new Scalar(""));
  }

  public boolean isEmpty() {
    return value instanceof Scalar scalar && scalar.text().isEmpty();
  }

  public String text() {
    if (!(value instanceof Scalar scalar)) {
      throw error(FilesMessage.EXPECTED_VALUE.with());
    }
    // Comments, and values that nothing asks for, may be in any encoding.
    if (scalar.text().contains(TextFiles.UNDECODED)) {
      throw error(FilesMessage.NOT_UTF8.with());
    }
    return scalar.text();
  }

  public String oneOf(List<String> choices) {
    if (!choices.contains(text())) {
      throw unknown(choices);
    }
    return text();
  }

  public BadInputException unknown(List<String> choices) {
    return error(FilesMessage.UNKNOWN_VALUE.with(text(), Spelling.advice(text(), choices)));
  }

  public boolean isTrue() {
    return switch (text().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw error(FilesMessage.NOT_BOOLEAN.with(text()));
    };
  }

  /** The text after a conversion, whose complaints gain this node's place. */
  public <T> T as(Function<String, T> conversion) {
    String text = text();
    try {
      return conversion.apply(text);
    } catch (BadInputException e) {
      throw error(e.reason());
    }
  }

  /** The items of a list, or the words of a single value. */
  public List<String> words() {
    if (value instanceof Sequence sequence) {
      return sequence.items().stream().map(YamlNode::text).toList();
    }
    return text().isBlank() ? List.of() : List.of(text().strip().split("\\s+"));
  }

  /** The entries in the file's order; an empty node has none. */
  public Map<String, YamlNode> entries() {
    if (value instanceof Mapping mapping) {
      return mapping.entries();
    }
    if (isEmpty()) {
      return Map.of();
    }
    Message typo = value instanceof Scalar scalar ? YamlReader.typo(scalar.text()) : null;
    throw error(typo != null ? typo : FilesMessage.EXPECTED_MAPPING.with());
  }

  /** The key's value, unless it is absent or empty. */
  public Optional<YamlNode> get(String key) {
    return Optional.ofNullable(entries().get(key)).filter(node -> !node.isEmpty());
  }

  /** The key's value after a conversion, unless it is absent or empty. */
  public <T> Optional<T> get(String key, Function<String, T> conversion) {
    return get(key).map(node -> node.as(conversion));
  }

  /** The key's value, or an empty node. */
  public YamlNode at(String key) {
    return get(key).orElse(empty(file));
  }

  /** The items of the key's value; none if it is absent. */
  public List<YamlNode> items(String key) {
    return get(key).map(YamlNode::items).orElse(List.of());
  }

  /** Refuses a value for the key. */
  public void forbid(String key, Message why) {
    if (get(key).isPresent()) {
      throw at(key).error(why);
    }
  }

  /** Refuses any other key, and suggests the nearest known one. */
  public YamlNode allowOnly(List<String> keys) {
    for (Map.Entry<String, YamlNode> entry : entries().entrySet()) {
      String key = entry.getKey();
      if (!keys.contains(key)) {
        throw entry
            .getValue()
            .error(FilesMessage.UNKNOWN_KEY.with(key, Spelling.advice(key, keys)));
      }
    }
    return this;
  }

  /** The items of a list; a single value is a list of one. */
  public List<YamlNode> items() {
    return value instanceof Sequence sequence ? sequence.items() : List.of(this);
  }

  public boolean isList() {
    return value instanceof Sequence;
  }

  public boolean isMapping() {
    return value instanceof Mapping;
  }

  /** As maps, lists, numbers, booleans and strings, to be written out again. */
  public @Nullable Object toPlain() {
    if (value instanceof Mapping mapping) {
      Map<String, @Nullable Object> plain = new LinkedHashMap<>();
      mapping.entries().forEach((key, node) -> plain.put(key, node.toPlain()));
      return plain;
    }
    if (!(value instanceof Scalar scalar)) {
      return items().stream().map(YamlNode::toPlain).toList();
    }
    String text = scalar.text();
    if (scalar.isString()) {
      return text;
    }
    if (text.matches("(?i)true|false")) {
      return Boolean.valueOf(text);
    }
    if (text.matches("[+-]?(0|[1-9]\\d*)")) {
      return new BigInteger(text);
    }
    if (text.matches("(?i)[+-]?(\\d*\\.\\d*|\\d+(?=e))(e[+-]?\\d+)?")) {
      return Double.valueOf(text);
    }
    return text.isEmpty() ? null : text;
  }

  /** For formats that ignore other keys: refuses only a key that is nearly one of these. */
  public void refuseMisspelt(List<String> keys) {
    entries()
        .forEach(
            (key, node) -> {
              if (Spelling.isSlipFor(key, keys)) {
                throw node.error(FilesMessage.UNKNOWN_KEY.with(key, Spelling.advice(key, keys)));
              }
            });
  }

  public BadInputException error(Message message) {
    return error(file, line, message);
  }

  /** The message may quote a value that spans lines. */
  static BadInputException error(Path file, int line, Message message) {
    return new BadInputException(file, line, message.mapText(text -> text.replaceAll("\\R", " ")));
  }
}
