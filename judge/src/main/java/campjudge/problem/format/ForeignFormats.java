package campjudge.problem.format;

import campjudge.problem.BadInputException;
import java.nio.file.Path;
import java.util.Set;

/** Formats that we know but cannot read. As bare folders, they would lose limits and checkers. */
final class ForeignFormats {
  private ForeignFormats() {}

  static void refuse(ProblemFolder folder) {
    Path root = folder.root();
    if (folder.has("problem.yaml")) {
      Path file = root.resolve("problem.yaml");
      Set<String> keys = folder.yaml(file).entries().keySet();
      if (keys.contains("pid") || (keys.contains("title") && folder.has("testdata"))) {
        throw unsupported(file, "Hydro");
      }
      return;
    }
    for (Path entry : folder.list(root)) {
      String name = entry.getFileName().toString();
      switch (name) {
        case "problem.xml" -> throw unsupported(entry, "Polygon");
        case "config.yaml", "config.yml", "config.ini" ->
            throw unsupported(entry, "Hydro and Luogu");
        case "problem.conf" -> throw unsupported(entry, "UOJ");
        case "init.yml" -> throw unsupported(entry, "DMOJ");
        case "problem.yml" -> throw new BadInputException(entry, "rename it problem.yaml");
        default -> {
          if (name.endsWith(".cdf")) {
            throw unsupported(entry, "Lemon");
          }
        }
      }
    }
  }

  private static BadInputException unsupported(Path file, String format) {
    return new BadInputException(
        file, format + " packages are not supported yet; use a folder of tests and judge.yaml");
  }
}
