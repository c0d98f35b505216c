package campjudge.language;

import campjudge.message.Code;
import campjudge.message.Message;
import campjudge.sandbox.Outcome;

/** How one of the judge's own processes ended, such as a compiler. */
public enum EndingMessage implements Code {
  EXITED,
  SIGNALLED,
  STOPPED,
  OUT_OF_TIME,
  OUT_OF_MEMORY,
  TOO_MUCH_OUTPUT;

  public static Message of(Outcome.Ending ending) {
    if (ending instanceof Outcome.Exited exited) {
      return EXITED.with(exited.status());
    }
    if (ending instanceof Outcome.Signalled signalled) {
      return SIGNALLED.with(signalled.name());
    }
    if (ending instanceof Outcome.Exceeded limit) {
      return switch (limit) {
        case CPU, WALL, STALLED -> OUT_OF_TIME.with();
        case MEMORY -> OUT_OF_MEMORY.with();
        case OUTPUT -> TOO_MUCH_OUTPUT.with();
      };
    }
    return STOPPED.with();
  }
}
