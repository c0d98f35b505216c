package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Recipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a problem in whichever format its folder has. Faults are {@link BadInputException}s. */
public final class Problems {
  /** The first that recognises a folder reads it. */
  private static final List<Format> FORMATS =
      List.of(
          new PolygonPackage(),
          new LuoguPackage(),
          new HydroPackage(),
          new IcpcPackage(),
          new BareFolder());

  private Problems() {}

  public static Problem read(Path root, Overrides overrides) {
    return read(ProblemFolder.open(root), overrides);
  }

  /** Faults name the unpacked files; see {@link Zip#inUsersTerms}. */
  public static Problem read(Zip zip, Overrides overrides) {
    return read(ProblemFolder.open(zip), overrides);
  }

  private static Problem read(ProblemFolder folder, Overrides overrides) {
    Settings settings = Settings.read(folder, overrides);
    Format format = formatOf(folder);
    Path data = dataOf(folder, format, settings);
    if (!Files.isDirectory(data)) {
      String fix = settings.generate().isEmpty() ? "" : "; run 'judge generate' to make them";
      throw new BadInputException(data, "no tests, as there is no such folder" + fix);
    }
    return settings.over(format.read(folder.alsoAllowing(data), data, settings));
  }

  /** How the tests are made; they need not exist yet. */
  public static Recipe recipe(Path root) {
    ProblemFolder folder = ProblemFolder.open(root);
    Settings settings = Settings.read(folder, Overrides.NONE);
    Format format = formatOf(folder);
    return RecipeReader.read(folder, format, dataOf(folder, format, settings), settings);
  }

  private static Format formatOf(ProblemFolder folder) {
    ForeignFormats.refuse(folder);
    return FORMATS.stream().filter(format -> format.recognises(folder)).findFirst().orElseThrow();
  }

  private static Path dataOf(ProblemFolder folder, Format format, Settings settings) {
    Path named = settings.data();
    return named != null ? named : folder.inside(format.data(folder));
  }
}
