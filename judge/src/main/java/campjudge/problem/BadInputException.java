package campjudge.problem;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;

/**
 * The user's problem, submission or option is at fault. The message names the cause and the fix.
 */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(Path file, String message) {
    super(file + ": " + message);
  }

  public BadInputException(Path file, int line, String message) {
    super(file + ":" + line + ": " + message);
  }

  public static BadInputException unreadable(Path path, IOException e) {
    String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
    return new BadInputException(path, "cannot be read: " + cause);
  }
}
