package campjudge.message;

import java.util.Arrays;
import java.util.Locale;

/**
 * Names one of the judge's sentences. Each area of the judge has an enum of them, such as {@code
 * RunMessage}, whose {@code OUT_OF_TIME} is the line {@code out-of-time} in each catalogue's {@code
 * run.properties}. Codes are stored and shown in JSON, so they are not renamed.
 */
public interface Code {
  String name();

  /** Such as {@code run.out-of-time}. */
  default String id() {
    String area = getClass().getSimpleName().replace("Message", "");
    return (area + "." + name().replace('_', '-')).toLowerCase(Locale.ROOT);
  }

  /** The sentence with its arguments, each as {@link Message#of} takes it. */
  default Message with(Object... args) {
    return new Message.Coded(id(), Arrays.stream(args).map(Message::of).toList());
  }
}
