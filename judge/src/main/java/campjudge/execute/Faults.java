package campjudge.execute;

import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.message.SystemMessage;
import campjudge.problem.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.stream.Collectors;

/** Turns an exception into a message. */
public final class Faults {
  private Faults() {}

  /** Names the cause. */
  public static Message reason(Throwable thrown) {
    Throwable cause = thrown instanceof UncheckedIOException wrapper ? wrapper.getCause() : thrown;
    if (cause instanceof BadInputException bad) {
      return bad.reason();
    }
    if (cause instanceof JudgeException known) {
      return known.reason();
    }
    String said =
        cause instanceof IOException && cause.getMessage() != null
            ? cause.getMessage()
            : String.valueOf(cause);
    String text = said.strip().lines().limit(3).collect(Collectors.joining(" "));
    if (cause instanceof AccessDeniedException) {
      return RunMessage.PERMISSION_DENIED.with(text);
    }
    if (cause instanceof NoSuchFileException) {
      return RunMessage.NO_SUCH_FILE.with(text);
    }
    Message error =
        cause instanceof FileSystemException failure
            ? SystemMessage.of(failure)
            : SystemMessage.of(text);
    // Java gives no type or number for a full disk.
    return said.contains("No space left on device") ? RunMessage.DISK_FULL.with(error) : error;
  }
}
