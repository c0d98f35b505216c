package campjudge.problem.format.bare;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.RecipeReader;
import campjudge.problem.format.Settings;
import campjudge.problem.format.fps.FpsMessage;
import campjudge.problem.format.fps.FpsSet;
import campjudge.problem.format.hydro.HydroPackage;
import campjudge.problem.format.loose.LooseTests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Packages that we cannot read as they are. As bare folders, they would lose limits, subtasks and
 * checkers.
 */
public final class ForeignFormats {
  /**
   * A file by which another judge's package is known.
   *
   * @param file its path in the package
   * @param text what its beginning holds, where the name alone is too common
   */
  private record Marker(String format, String file, String text) {
    Marker(String format, String file) {
      this(format, file, "");
    }
  }

  private static final List<Marker> MARKERS =
      List.of(
          new Marker("task-maker", "task.yaml.orig"),
          new Marker("task-maker", "gen/cases.gen"),
          new Marker("Cena", "dataconf.xml"),
          new Marker("Cena", "data/dataconf.xml"),
          new Marker("tcframe", "spec.cpp", "tcframe"),
          new Marker("library-checker", "info.toml"),
          new Marker("QDUOJ", "info", "\"test_cases\""));

  /**
   * The files of settings in the formats that are read, which no folder of loose tests may hide.
   */
  private static final List<String> READ =
      List.of(
          "task.yaml", "subtasks.json", "data.yml", "data_rule.txt", "problem.conf", "init.yml");

  /** What packages call the folder of their tests. */
  private static final Pattern TESTS_FOLDER =
      Pattern.compile("(?i)(eval|test)?data|tests?|testcases|cases|tc|secret|sample");

  private static final String STRUCTURED = "\\.(json|ya?ml|toml|ini|cfg|conf|xml|properties)";
  private static final String ANY_TEXT = "(" + STRUCTURED + "|\\.txt)";
  private static final Pattern TIME_FILE =
      Pattern.compile("(time[-_]?limits?|tl|limits)" + ANY_TEXT + "?|limit" + ANY_TEXT);
  private static final Pattern MEMORY_FILE =
      Pattern.compile("(mem(ory)?[-_]?limits?|ml)" + ANY_TEXT + "?");
  private static final Pattern SETTINGS_FILE =
      Pattern.compile(
          "(mapping|subtasks)%1$s?|(subtask|groups|scores?|scoring|points|config)%1$s"
                  .formatted(ANY_TEXT)
              + "|(problem|task|conf|settings|data|init|testdata|test_group|tests|testcases|valuer"
              + "|domjudge-problem|problem\\.rbx)"
              + STRUCTURED);

  private static final Set<String> HYDRO_KEYS =
      Set.of(
          "type",
          "subType",
          "target",
          "score",
          "time",
          "memory",
          "filename",
          "checker_type",
          "num_processes",
          "user_extra_files",
          "judge_extra_files",
          "detail",
          "answers",
          "redirect",
          "cases",
          "subtasks",
          "langs",
          "multi_pass",
          "checker",
          "interactor",
          "manager",
          "validator",
          "time_limit_rate",
          "memory_limit_rate");

  private ForeignFormats() {}

  /** Refuses what the problem's own folder shows to be another judge's package. */
  public static void refuse(ProblemFolder folder) {
    if (folder.has("problem.yaml")) {
      return;
    }
    List<Path> entries = folder.list(folder.root());
    TypedNames.refuseLookalikes(entries, List.of("problem.yaml", "problem.xml"));
    TypedNames.refuseLookalikes(entries, HydroPackage.CONFIGS);
    for (Path entry : entries) {
      if (FpsSet.isFps(entry)) {
        throw new BadInputException(entry, FpsMessage.IS_SET.with());
      }
      if (nameOf(entry).equals("evaldata")) {
        throw new BadInputException(entry, BareMessage.ARBITER_CONTEST.with());
      }
      if (nameOf(entry).endsWith(".cdf")) {
        throw new BadInputException(entry, BareMessage.LEMON_CONTEST.with());
      }
    }
    if (!folder.has("problem.xml")) {
      refuseMarkers(folder, folder.root());
    }
  }

  /** Refuses loose tests if something beside or above them says how they are to be judged. */
  static void refuseAround(ProblemFolder folder, Path data, Settings settings) {
    TypedNames.refuseLookalikes(folder.list(data), HydroPackage.CONFIGS);
    TypedNames.refuseLookalikes(folder.list(folder.root()), READ);
    TypedNames.refuseLookalikes(folder.list(data), READ);
    refuseMarkers(folder, data);
    Path real = Locations.real(data);
    for (Path inner = real; inner.getParent() != null; inner = inner.getParent()) {
      Path outer = inner.getParent();
      // Cena gives each problem a folder of any name.
      Path cena = outer.resolve("dataconf.xml");
      if (Files.exists(cena)) {
        throw unsupported(cena, "Cena");
      }
      if (nameOf(inner).equals("evaldata")) {
        throw new BadInputException(inner, BareMessage.ARBITER_CONTEST.with());
      }
      if (!TESTS_FOLDER.matcher(nameOf(inner)).matches()) {
        break;
      }
      MARKERS.forEach(marker -> refuseIfThere(marker, outer.resolve(marker.file())));
      if (!folder.has(Settings.FILE)
          && (LooseTests.isPackage(outer)
              || READ.stream().map(outer::resolve).anyMatch(Files::exists))) {
        throw new BadInputException(folder.root(), BareMessage.PART_OF_PACKAGE.with(outer));
      }
    }
    refuseUnreadSettings(folder, data, settings);
  }

  /** Says so if the tests are one task's in a Lemon contest, whose file has their settings. */
  static List<Message> unreadLemonContest(Path data) {
    Path outer = Locations.real(data).getParent();
    Path contest = outer != null && nameOf(outer).equals("data") ? outer.getParent() : null;
    String[] names = contest == null ? null : contest.toFile().list();
    return Stream.ofNullable(names)
        .flatMap(Stream::of)
        .filter(name -> name.endsWith(".cdf"))
        .sorted()
        .map(name -> BareMessage.UNREAD_LEMON_SETTINGS.with(name))
        .toList();
  }

  /** Many tools keep a config.yaml, and Hydro's reader would find no settings in theirs. */
  public static void refuseOtherToolsConfig(ProblemFolder folder, Path data) {
    for (String name : List.of("config.yaml", "config.yml")) {
      Path file = data.resolve(name);
      Set<String> keys = folder.yaml(file).entries().keySet();
      if (!keys.isEmpty() && keys.stream().noneMatch(HYDRO_KEYS::contains)) {
        throw new BadInputException(file, BareMessage.OTHER_CONFIG.with(keys.iterator().next()));
      }
    }
  }

  private static void refuseMarkers(ProblemFolder folder, Path place) {
    List<Path> entries = folder.list(place);
    List<String> names = entries.stream().map(ForeignFormats::nameOf).toList();
    for (Marker marker : MARKERS) {
      int at = names.indexOf(marker.file());
      refuseIfThere(marker, at >= 0 ? entries.get(at) : place.resolve(marker.file()));
    }
  }

  private static void refuseIfThere(Marker marker, Path file) {
    if (marker.text().isEmpty() ? Files.exists(file) : begins(file, marker.text())) {
      throw unsupported(file, marker.format());
    }
  }

  private static void refuseUnreadSettings(ProblemFolder folder, Path data, Settings settings) {
    Predicate<Path> ingredient = RecipeReader.isIngredient(folder, data, settings);
    // It may be the statement, or a solution, of a problem called "score".
    String own = TypedNames.key(folder.name());
    for (Path file :
        Stream.of(folder.root(), data)
            .distinct()
            .flatMap(place -> folder.list(place).stream())
            .filter(file -> folder.tree().isFile(file) && !ingredient.test(file))
            .toList()) {
      String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
      if (name.equals(own) || name.equals(own + ".txt")) {
        continue;
      }
      if (settings.timeMs() == null && TIME_FILE.matcher(name).matches()) {
        throw unreadLimit(file, "time_limit");
      }
      if (settings.memoryBytes() == null && MEMORY_FILE.matcher(name).matches()) {
        throw unreadLimit(file, "memory_limit");
      }
      if (SETTINGS_FILE.matcher(name).matches() || SETTINGS_FILE.matcher(nameOf(file)).matches()) {
        throw new BadInputException(file, BareMessage.UNREAD_SETTINGS.with());
      }
    }
    Path hidden = folder.root().resolve(".timelimit");
    if (settings.timeMs() == null && Files.exists(hidden)) {
      throw unreadLimit(hidden, "time_limit");
    }
  }

  private static BadInputException unreadLimit(Path file, String key) {
    return new BadInputException(file, BareMessage.UNREAD_LIMIT.with(key));
  }

  /** Whether the file's first few kilobytes hold the text. */
  public static boolean begins(Path file, String text) {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      return false;
    }
    try (InputStream in = TextFiles.open(file)) {
      return new String(in.readNBytes(8192), UTF_8).contains(text);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** In lower case, and without a .txt that Notepad added. */
  private static String nameOf(Path path) {
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    return name.endsWith(".txt") ? TypedNames.withoutAddedTxt(name) : name;
  }

  private static BadInputException unsupported(Path file, String format) {
    return new BadInputException(file, BareMessage.UNSUPPORTED_FORMAT.with(format));
  }
}
