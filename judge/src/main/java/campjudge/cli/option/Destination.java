package campjudge.cli.option;

import campjudge.cli.CliMessage;
import campjudge.problem.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that a command is going to write to. */
public final class Destination {
  private Destination() {}

  /** Refuses before any work is done, since a default may lie in a read-only installation. */
  public static Path writable(Path folder, String option) {
    Path existing = folder.toAbsolutePath();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (Files.isDirectory(existing) && !Files.isWritable(existing)) {
      throw new BadInputException(folder, CliMessage.FOLDER_NOT_WRITABLE.with(option));
    }
    return folder;
  }
}
