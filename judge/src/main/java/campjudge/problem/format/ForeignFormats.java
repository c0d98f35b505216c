package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.TypedNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Packages that we cannot read as they are. As bare folders, they would lose limits and checkers.
 */
final class ForeignFormats {
  private ForeignFormats() {}

  static void refuse(ProblemFolder folder) {
    if (folder.has("problem.yaml")) {
      return;
    }
    List<Path> entries = folder.list(folder.root());
    TypedNames.refuseLookalikes(entries, List.of("problem.yaml", "problem.xml"));
    TypedNames.refuseLookalikes(entries, HydroPackage.CONFIGS);
    for (Path entry : entries) {
      String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
      switch (name) {
        case "problem.conf" -> throw unsupported(entry, "UOJ");
        case "init.yml" -> throw unsupported(entry, "DMOJ");
        case "data.yml" -> throw unsupported(entry, "SYZOJ");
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
