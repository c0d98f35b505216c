package campjudge.web.camp;

import campjudge.language.Host;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.problem.BadInputException;
import campjudge.store.Blobs;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Reads a pasted or uploaded source by the same rules as a file on disk. */
record Uploads(SourceReader sources, Host host) {
  private static final int MAX_NAME = 60;

  /** A browser may send a whole path, and a hand-made request anything at all. */
  static String plainName(String fileName) {
    String name =
        fileName
            .substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1)
            .replaceAll("[^\\p{L}\\p{N}._+ -]|[^\\x{0}-\\x{FFFF}]", "_");
    return name.substring(Math.max(0, name.length() - MAX_NAME)).strip().replaceFirst("^[.]", "_.");
  }

  /** Refuses what cannot be a program. */
  void check(String plainName, byte[] content) throws IOException {
    Blobs.Scope scope = host.blobs().begin(Duration.ZERO);
    try (scope) {
      read(plainName, content);
    }
  }

  /** The source's files last only as long as the caller's {@link Blobs.Scope}. */
  Source read(String plainName, byte[] content) throws IOException {
    Path folder = host.workspace().newFolder();
    try {
      return sources.read(
          Files.write(folder.resolve(plainName.isEmpty() ? "_" : plainName), content));
    } catch (BadInputException e) {
      throw new BadInputException(e.reason().mapText(text -> text.replace(folder + "/", "")));
    } finally {
      Workspace.delete(folder);
    }
  }
}
