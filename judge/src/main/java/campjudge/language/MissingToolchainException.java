package campjudge.language;

import java.io.IOException;

/** A language's compiler or interpreter is not installed. The message names the package. */
public final class MissingToolchainException extends IOException {
  private static final long serialVersionUID = 1L;

  public MissingToolchainException(String message) {
    super(message);
  }
}
