package campjudge.contest;

import campjudge.problem.BadInputException;
import campjudge.problem.format.fps.FpsSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;

/** Names the problems of an FPS file that lies in a folder of problems. */
public final class ProblemSets {
  private ProblemSets() {}

  /**
   * Each problem's path by its name: {@code set-1}, {@code set-2}, or {@code set} if it is alone.
   */
  public static Map<String, Path> problemsIn(Path file) {
    String stem = FilenameUtils.getBaseName(file.toString());
    int count;
    try {
      count = new FpsSet(file, List.of(file)).titles().size();
    } catch (IOException | BadInputException damaged) {
      // Loading it as one problem names the fault.
      count = 1;
    }
    if (count <= 1) {
      return Map.of(stem, file);
    }
    Map<String, Path> problems = new LinkedHashMap<>();
    for (int number = 1; number <= count; number++) {
      problems.put(stem + "-" + number, file.resolve(String.valueOf(number)));
    }
    return problems;
  }
}
