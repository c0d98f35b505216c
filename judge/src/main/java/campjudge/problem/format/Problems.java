package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Materials;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.ProblemMessage;
import campjudge.problem.SourceTypes;
import campjudge.problem.Statements;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.files.FilesMessage;
import campjudge.problem.files.NaturalOrder;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.Scratch;
import campjudge.problem.files.Zip;
import campjudge.problem.format.bare.BareFolder;
import campjudge.problem.format.bare.ForeignFormats;
import campjudge.problem.format.cms.CmsPackage;
import campjudge.problem.format.dmoj.DmojPackage;
import campjudge.problem.format.fps.FpsSet;
import campjudge.problem.format.hydro.HydroPackage;
import campjudge.problem.format.icpc.IcpcPackage;
import campjudge.problem.format.loose.LooseTests;
import campjudge.problem.format.luogu.LuoguPackage;
import campjudge.problem.format.polygon.PolygonPackage;
import campjudge.problem.format.syzoj.SyzojPackage;
import campjudge.problem.format.tps.TpsPackage;
import campjudge.problem.format.uoj.UojPackage;
import campjudge.problem.setter.Recipe;
import campjudge.problem.setter.SetterFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Reads a problem in whichever format its folder has. Faults are {@link BadInputException}s. */
public final class Problems {
  /** The first that recognises a folder reads it. */
  private static final List<Format> FORMATS =
      List.of(
          new CmsPackage(),
          new TpsPackage(),
          new PolygonPackage(),
          new LuoguPackage(),
          new HydroPackage(),
          new IcpcPackage(),
          new UojPackage(),
          new DmojPackage(),
          new SyzojPackage(),
          new BareFolder());

  private Problems() {}

  public static Problem read(Path root, Overrides overrides, SourceTypes sources) {
    return read(root, ProblemFolder.open(root, sources), overrides);
  }

  /**
   * Reads a folder, a zip, an FPS file, or one problem of an FPS file as in {@code set.xml/3}.
   * Faults name the unpacked files; see {@link Scratch#inUsersTerms}.
   */
  public static Function<Overrides, Problem> reader(Path path, SourceTypes sources, Scratch scratch)
      throws IOException {
    Path parent = path.getParent();
    Path file = parent != null && Files.isRegularFile(parent) ? parent : path;
    String choice = file.equals(path) ? "" : path.getFileName().toString();
    Zip zip = Zip.isZip(file) ? scratch.unzip(file) : null;
    Supplier<ProblemFolder> folder =
        () ->
            (zip == null ? ProblemFolder.open(path, sources) : ProblemFolder.open(zip, sources))
                .using(scratch);
    List<Path> sets =
        (zip == null ? Stream.of(file) : folder.get().list(folder.get().root()).stream())
            .filter(FpsSet::isFps)
            .sorted(Comparator.comparing(Path::toString, new NaturalOrder()))
            .toList();
    if (sets.isEmpty()) {
      if (!choice.isEmpty()) {
        throw new BadInputException(path, FilesMessage.NO_FOLDER.with());
      }
      return overrides -> read(path, folder.get(), overrides);
    }
    var set = new FpsSet(file, sets);
    int number = set.numberOf(choice);
    String stem = FilenameUtils.getBaseName(file.toString());
    Path root = scratch.folderFor(path, choice.isEmpty() ? stem : stem + "-" + number).folder();
    Format format = set.unpack(number, root);
    return overrides -> read(file, ProblemFolder.open(root, sources), overrides, unused -> format);
  }

  /** Faults name the unpacked files; see {@link Zip#inUsersTerms}. */
  public static Problem read(Zip zip, Overrides overrides, SourceTypes sources) {
    return read(zip.file(), ProblemFolder.open(zip, sources), overrides);
  }

  private static Problem read(Path source, ProblemFolder folder, Overrides overrides) {
    return read(source, folder, overrides, Problems::formatOf);
  }

  private static Problem read(
      Path source,
      ProblemFolder folder,
      Overrides overrides,
      Function<ProblemFolder, Format> formats) {
    Settings settings = Settings.read(folder, overrides);
    Format format = formats.apply(folder);
    Path data = dataOf(folder, format, settings);
    if (!Files.isDirectory(data)) {
      throw new BadInputException(
          data,
          settings.generate().isEmpty() && format.recipe(folder, data, null).isEmpty()
              ? ProblemMessage.NO_DATA_FOLDER.with()
              : RecipeMessage.NOT_GENERATED.with());
    }
    if (Files.exists(data.resolve(Recipe.UNFINISHED))) {
      throw new BadInputException(data, RecipeMessage.UNFINISHED.with());
    }
    Problem problem = format.read(folder.alsoAllowing(data), data, settings);
    Path marker = format.marker(folder).orElse(folder.root());
    return settings
        .over(problem)
        .withMaterials(
            new FolderMaterials(
                source, folder.root(), format, marker, problem.scoring(), folder.sources()));
  }

  /**
   * How the tests are made; they need not exist yet.
   *
   * @param reference replaces the problem's own
   */
  public static Recipe recipe(Path root, @Nullable Path reference, SourceTypes sources) {
    ProblemFolder folder = ProblemFolder.open(root, sources);
    Settings settings = Settings.read(folder, Overrides.NONE);
    Format format = formatOf(folder);
    return RecipeReader.read(folder, format, dataOf(folder, format, settings), settings, reference);
  }

  /**
   * The problem as it would be if its data folder held what {@code preview} does. Its time limit is
   * arbitrary.
   */
  public static Problem preview(Recipe recipe, Path preview, SourceTypes sources) {
    ProblemFolder folder = ProblemFolder.open(recipe.root(), sources);
    Settings settings =
        Settings.read(folder, new Overrides(SetterFiles.Timing.PROVISIONAL_MS, null));
    return settings.over(
        formatOf(folder).read(folder.previewing(recipe.data(), preview), preview, settings));
  }

  /** Whether the folder is one problem for sure, rather than a folder of problems. */
  public static boolean isOneProblem(Path folder) {
    return Stream.of(
            "problem.yaml",
            "problem.xml",
            "task.yaml",
            "subtasks.json",
            "problem.conf",
            "init.yml",
            "data.yml",
            Settings.FILE,
            "data/secret")
        .map(folder::resolve)
        .anyMatch(Files::exists);
  }

  /** What can be shown of a problem that cannot be read: no tests, but perhaps a statement. */
  public static Problem unread(String name, Path root) {
    var noTests = new Group("", Group.Aggregation.SUM, List.of());
    return new Problem(name, root, noTests)
        .withMaterials(
            new Materials() {
              @Override
              public Statements statements() {
                // It may be a link that leads nowhere.
                return Files.exists(root)
                    ? new StatementFinder(root, StatementFinder.Places.USUAL)
                    : Statements.NONE;
              }
            });
  }

  /** A stress generator as typed on the command line. */
  public static Recipe.Generated stressCommand(String command) {
    // A path with spaces and no arguments needs no quotes.
    String quoted = Files.exists(Path.of(command)) ? '"' + command + '"' : command;
    return RecipeReader.stressCommand(quoted, name -> new Tool(Path.of(name)));
  }

  /** The rules of a bare folder, around one empty test, for a stress test that has no problem. */
  public static Problem withoutFolder(Overrides overrides) {
    Limits usual = LooseTests.DEFAULT_LIMITS;
    var limits =
        new Limits(
            Objects.requireNonNullElse(overrides.timeMs(), usual.timeMs()),
            Objects.requireNonNullElse(overrides.memoryBytes(), usual.memoryBytes()),
            null);
    var test =
        new TestCase(
            "stress",
            Path.of("/dev/null"),
            null,
            false,
            TestFiles.FULL_SCORE,
            limits,
            new Checker.Lines());
    return new Problem("stress", Path.of(""), new Group("", Group.Aggregation.SUM, List.of(test)));
  }

  private static Format formatOf(ProblemFolder folder) {
    ForeignFormats.refuse(folder);
    return FORMATS.stream()
        .filter(format -> format.marker(folder).isPresent())
        .findFirst()
        .orElseThrow();
  }

  private static Path dataOf(ProblemFolder folder, Format format, Settings settings) {
    Path named = settings.data();
    return named != null ? named : folder.inside(format.data(folder));
  }
}
