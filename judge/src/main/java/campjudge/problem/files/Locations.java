package campjudge.problem.files;

import campjudge.problem.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Where paths lead. */
public final class Locations {
  private Locations() {}

  /** Resolves a path typed with either kind of slash. */
  public static Path resolve(Path base, String typed) {
    try {
      Path path = base.resolve(typed.replace('\\', '/'));
      // The short form reads better in messages, but a link before ".." can make it another place.
      Path shorter = path.normalize();
      boolean same =
          shorter.equals(path)
              || !path.toString().contains("..")
              || real(shorter).equals(real(path));
      return same && !shorter.toString().isEmpty() ? shorter : real(path);
    } catch (InvalidPathException e) {
      throw new BadInputException(FilesMessage.INVALID_PATH.with(typed));
    }
  }

  /** Where the path leads, or will lead once its missing parts are made. */
  public static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    if (parent != null && !Files.exists(absolute, LinkOption.NOFOLLOW_LINKS)) {
      return real(parent).resolve(absolute.getFileName()).normalize();
    }
    try {
      return absolute.toRealPath();
    } catch (NoSuchFileException e) {
      throw new BadInputException(path, FilesMessage.BROKEN_LINK.with());
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }
}
