package campjudge.problem;

import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.message.SystemMessage;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;

/** The user's problem, submission or option is at fault. The reason names the cause and the fix. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;

  public BadInputException(Message reason) {
    super(reason.toString());
    this.reason = reason;
  }

  public BadInputException(Path file, Message reason) {
    this(CommonMessage.ABOUT.with(file, reason));
  }

  public BadInputException(Path file, int line, Message reason) {
    this(CommonMessage.AT_LINE.with(file, line, reason));
  }

  public static BadInputException unreadable(Path path, IOException e) {
    return new BadInputException(
        path,
        e instanceof AccessDeniedException
            ? ProblemMessage.NO_PERMISSION.with()
            : ProblemMessage.UNREADABLE.with(SystemMessage.of(e)));
  }

  public Message reason() {
    return reason;
  }
}
