package campjudge.problem.setter;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an ICPC package holds beyond the model, for an export to carry over. None need exist.
 *
 * @param folders such as {@code attachments}
 */
public record IcpcFiles(Path metadata, Path expectedResults, List<Path> folders) {
  public static IcpcFiles in(Path root) {
    return new IcpcFiles(
        root.resolve("problem.yaml"),
        root.resolve("submissions/submissions.yaml"),
        Stream.of(
                "statement",
                "attachments",
                "solution",
                "generators",
                "include",
                "input_visualizer",
                "output_visualizer")
            .map(root::resolve)
            .toList());
  }
}
