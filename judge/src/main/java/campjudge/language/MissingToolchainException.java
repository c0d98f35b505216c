package campjudge.language;

import campjudge.message.JudgeException;
import campjudge.message.Message;

/** A language's compiler or interpreter is not installed. The message names the package. */
public final class MissingToolchainException extends JudgeException {
  private static final long serialVersionUID = 1L;

  public MissingToolchainException(Message reason) {
    super(reason);
  }
}
