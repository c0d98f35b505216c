package campjudge.message;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Something that the judge has to say, as a value. A view puts it into words through a {@link
 * Catalogue}; {@code toString} gives the English, for logs and exceptions.
 */
public sealed interface Message {
  /** One of the judge's own sentences. Make it with {@link Code#with}. */
  record Coded(String code, List<Message> args) implements Message {
    @Override
    public String toString() {
      return Catalogue.ENGLISH.words(this);
    }
  }

  /** Words that are not translated: a name, a compiler's output, or what version 0.1.0 stored. */
  record Text(@JsonValue String text) implements Message {
    @Override
    public String toString() {
      return text;
    }
  }

  /** A number among a sentence's arguments. */
  record Figure(@JsonValue BigDecimal value) implements Message {
    @Override
    public String toString() {
      return value.stripTrailingZeros().toPlainString();
    }
  }

  /** Nothing to say. */
  static Message none() {
    return new Text("");
  }

  /** A message as it is, a number as a figure, and anything else as its text. */
  static Message of(Object value) {
    if (value instanceof Message message) {
      return message;
    }
    return value instanceof Number number && Double.isFinite(number.doubleValue())
        ? new Figure(new BigDecimal(number.toString()))
        : new Text(value.toString());
  }

  /** The items with commas between them. */
  static Message list(Collection<?> items) {
    return joined(CommonMessage.COMMAS, items);
  }

  /** A list that is cut short, as in "a, b and 5 more". */
  static Message firstOf(List<?> items, int most) {
    return items.size() <= most
        ? list(items)
        : CommonMessage.AND_MORE.with(list(items.subList(0, most)), items.size() - most);
  }

  /** The parts with semicolons between them. */
  static Message clauses(Collection<?> parts) {
    return joined(CommonMessage.SEMICOLONS, parts);
  }

  /** Empty parts are left out. */
  static Message joined(Code separator, Collection<?> parts) {
    List<Message> said = parts.stream().map(Message::of).filter(part -> !part.isEmpty()).toList();
    return said.size() > 1
        ? new Coded(separator.id(), said)
        : said.isEmpty() ? none() : said.get(0);
  }

  default boolean isEmpty() {
    // A record's equals is slow to start.
    return this instanceof Text text && text.text().isEmpty();
  }

  /** With each text in it changed, such as a temporary path into the one that the user gave. */
  default Message mapText(UnaryOperator<String> change) {
    if (this instanceof Coded coded) {
      return new Coded(
          coded.code(), coded.args().stream().map(arg -> arg.mapText(change)).toList());
    }
    return this instanceof Text text ? new Text(change.apply(text.text())) : this;
  }

  /** With each {@link #list} in it cut short. */
  default Message shortened(int most) {
    if (!(this instanceof Coded coded)) {
      return this;
    }
    List<Message> args = coded.args().stream().map(arg -> arg.shortened(most)).toList();
    return coded.code().equals(CommonMessage.COMMAS.id())
        ? firstOf(args, most)
        : new Coded(coded.code(), args);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Message read(JsonNode json) {
    if (!json.isObject()) {
      return json.isNumber() ? new Figure(json.decimalValue()) : new Text(json.asText());
    }
    List<Message> args = new ArrayList<>();
    json.path("args").forEach(arg -> args.add(read(arg)));
    return new Coded(json.path("code").asText(), List.copyOf(args));
  }
}
