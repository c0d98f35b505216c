package campjudge.report.json;

import campjudge.message.Catalogue;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message as two fields: its English, and its code with the arguments.
 *
 * @param reason null if there is nothing to say
 */
public record MessageJson(String message, @Nullable Message reason) {
  public static MessageJson of(Message said) {
    Message coded = said instanceof Message.Coded ? said : CommonMessage.TEXT.with(said);
    return new MessageJson(Catalogue.ENGLISH.words(said), said.isEmpty() ? null : coded);
  }

  /** For the lists that hold English alone. */
  public static List<String> english(List<Message> messages) {
    return messages.stream().map(Catalogue.ENGLISH::words).toList();
  }
}
