package campjudge.execute;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.stream.Collectors;

/** Words the judge's own failures. */
public final class Faults {
  private Faults() {}

  /** One line that names the cause. */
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
