package campjudge.problem.format;

import campjudge.problem.BadInputException;
import java.nio.file.Path;
import java.util.Locale;

/** Formats that we know but cannot read. As bare folders, they would lose limits and checkers. */
final class ForeignFormats {
  private ForeignFormats() {}

  static void refuse(ProblemFolder folder) {
    if (folder.has("problem.yaml")) {
      return;
    }
    for (Path entry : folder.list(folder.root())) {
      String name = entry.getFileName().toString();
      switch (name) {
        case "problem.conf" -> throw unsupported(entry, "UOJ");
        case "init.yml" -> throw unsupported(entry, "DMOJ");
        case "data.yml" -> throw unsupported(entry, "SYZOJ");
        case "problem.yml" -> throw new BadInputException(entry, "rename it problem.yaml");
        case "config.yaml.txt", "config.yml.txt", "config.ini.txt", "Config.yaml", "Config.yml" ->
            throw new BadInputException(
                entry,
                "would be ignored; rename it " + name.toLowerCase(Locale.ROOT).replace(".txt", ""));
        default -> {
          if (name.endsWith(".cdf")) {
            throw new BadInputException(
                entry, "is a whole Lemon contest; grade its folder with 'judge contest'");
          }
        }
      }
    }
  }

  private static BadInputException unsupported(Path file, String format) {
    return new BadInputException(
        file, format + " packages are not supported; use a folder of tests and judge.yaml");
  }
}
