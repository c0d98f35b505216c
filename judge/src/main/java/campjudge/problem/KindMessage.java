package campjudge.problem;

import campjudge.message.Code;
import campjudge.message.Message;
import java.util.Locale;

/** The kinds of task, as words in a sentence. */
public enum KindMessage implements Code {
  BATCH,
  INTERACTIVE,
  OUTPUT_ONLY,
  COMMUNICATION,
  MULTI_PASS;

  public static Message of(TaskKind kind) {
    return valueOf(kind.label().toUpperCase(Locale.ROOT).replace('-', '_')).with();
  }
}
