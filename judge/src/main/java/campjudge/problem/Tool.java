package campjudge.problem;

import java.nio.file.Path;
import java.util.List;

/**
 * A program that comes with a problem, such as a checker.
 *
 * @param path a source file, or a folder that is one program or has {@code build} and {@code run}
 *     scripts
 * @param headerFolders where the problem keeps headers, apart from beside the source
 */
public record Tool(Path path, List<Path> headerFolders) {
  public Tool(Path path) {
    this(path, List.of());
  }
}
