package campjudge.execute;

import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.stream.Collectors;

/** Words the judge's own failures. */
public final class Faults {
  private Faults() {}

  /** Names the cause. */
  public static Message reason(Throwable thrown) {
    Throwable cause = thrown instanceof UncheckedIOException wrapper ? wrapper.getCause() : thrown;
    if (cause instanceof BadInputException bad) {
      return bad.reason();
    }
    return cause instanceof JudgeException known ? known.reason() : Message.of(describe(thrown));
  }

  // BRIDGE
  public static String describe(Throwable thrown) {
    Throwable cause =
        thrown instanceof UncheckedIOException wrapper
            ? Objects.requireNonNull(wrapper.getCause())
            : thrown;
    String message =
        cause instanceof IOException && cause.getMessage() != null
            ? cause.getMessage()
            : cause.toString();
    if (cause instanceof AccessDeniedException) {
      message += ": permission denied";
    } else if (cause instanceof NoSuchFileException) {
      message += ": no such file or folder";
    } else if (message.contains("No space left on device")) {
      message += ": free some disk space, or point TMPDIR and XDG_CACHE_HOME at another disk";
    }
    return message.strip().lines().limit(3).collect(Collectors.joining(" "));
  }
}
