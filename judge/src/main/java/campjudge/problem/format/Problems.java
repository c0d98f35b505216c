package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Materials;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Recipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
    if (Files.exists(data.resolve(Recipe.UNFINISHED))) {
      throw new BadInputException(
          data, "'judge generate' has not finished replacing these tests; run it again");
    }
    return settings.over(format.read(folder.alsoAllowing(data), data, settings));
  }

  /**
   * How the tests are made; they need not exist yet.
   *
   * @param reference replaces the problem's own
   */
  public static Recipe recipe(Path root, @Nullable Path reference) {
    ProblemFolder folder = ProblemFolder.open(root);
    Settings settings = Settings.read(folder, Overrides.NONE);
    Format format = formatOf(folder);
    return RecipeReader.read(folder, format, dataOf(folder, format, settings), settings, reference);
  }

  /**
   * The problem as it would be if its data folder held what {@code preview} does. Its time limit is
   * arbitrary.
   */
  public static Problem preview(Recipe recipe, Path preview) {
    ProblemFolder folder = ProblemFolder.open(recipe.root());
    Settings settings = Settings.read(folder, new Overrides(Materials.Timing.PROVISIONAL_MS, null));
    return settings.over(
        formatOf(folder).read(folder.previewing(recipe.data(), preview), preview, settings));
  }

  /** Where the path leads, or will lead once its missing parts are made. */
  public static Path real(Path path) {
    return ProblemFolder.real(path);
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
