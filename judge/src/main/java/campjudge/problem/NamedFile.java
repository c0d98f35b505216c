package campjudge.problem;

import java.nio.file.Path;

/**
 * A problem's file, under the name that a compiler or a student gets it by.
 *
 * @param name relative, with slashes
 */
public record NamedFile(String name, Path path) {
  public static NamedFile of(Path file) {
    return new NamedFile(file.getFileName().toString(), file);
  }
}
