package campjudge.problem.files;

import campjudge.problem.BadInputException;
import campjudge.store.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A zip that has been unpacked into a workspace.
 *
 * @param folder holds what the zip held, and bears its name without the extension
 */
public record Zip(Path file, Path folder) {
  /** The most that a zip may unpack to. Folders count as files. */
  public record Bounds(long bytes, int files) {
    public static final Bounds DEFAULT = new Bounds(4L << 30, 200_000);
  }

  /** Whether this is a file that begins as zips do, or is named as one. */
  public static boolean isZip(Path file) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(4), new byte[] {'P', 'K', 3, 4})
          || file.toString().matches("(?is).*\\.(zip|kpp)");
    }
  }

  /** A zip that is damaged, too large or reaches outside itself is a {@link BadInputException}. */
  public static Zip unpack(Path file, Workspace workspace, Bounds bounds) throws IOException {
    String name = file.getFileName().toString().replaceFirst("(?<=[^.])\\.[^.]*$", "");
    Path parent = workspace.newFolder();
    try {
      Path folder = Files.createDirectory(parent.resolve(name));
      new Unzipper(file, folder, bounds).unpack();
      return new Zip(file, folder);
    } catch (BadInputException e) {
      Workspace.delete(parent);
      throw e;
    }
  }

  /** Rewrites paths in the temporary folder as the user knows them: {@code road.zip/1.in}. */
  public String inUsersTerms(String message) {
    return message.replace(folder.toString(), file.toString());
  }
}
