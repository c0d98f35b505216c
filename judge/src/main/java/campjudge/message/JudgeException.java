package campjudge.message;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The judge or its machine failed, for a reason that it can name. */
public class JudgeException extends IOException {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;

  public JudgeException(Message reason) {
    this(reason, null);
  }

  public JudgeException(Message reason, @Nullable Throwable cause) {
    super(reason.toString(), cause);
    this.reason = reason;
  }

  public Message reason() {
    return reason;
  }
}
