package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.loose.LooseInputs;
import campjudge.problem.format.loose.TestListing;
import campjudge.problem.setter.Recipe;
import campjudge.problem.setter.StressRecipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code generate} entries of {@code judge.yaml}. */
public final class RecipeReader {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\S+");

  private RecipeReader() {}

  /**
   * @param folder the problem alone, which generators and copied files may not leave
   */
  static Recipe read(
      ProblemFolder folder, Format format, Path data, Settings settings, @Nullable Path chosen) {
    Path path = chosen != null ? chosen : settings.reference();
    if (path != null && !Files.exists(path)) {
      throw new BadInputException(
          path,
          chosen != null
              ? RecipeMessage.NO_CHOSEN_REFERENCE.with()
              : RecipeMessage.NO_REFERENCE.with());
    }
    Tool reference = path == null ? null : Tools.of(folder, path);
    Optional<Recipe> own =
        settings.generate().isEmpty() ? format.recipe(folder, data, reference) : Optional.empty();
    if (own.isPresent()) {
      return own.get();
    }
    Map<String, Recipe.Entry> entries = new LinkedHashMap<>();
    List<Recipe.SettingsFile> copies = new ArrayList<>();
    for (Map.Entry<String, YamlNode> line : settings.generate().entrySet()) {
      String name = line.getKey();
      if (name.endsWith(".yaml")) {
        copies.add(line.getValue().as(value -> verbatim(folder, data, name, value)));
      } else {
        Recipe.Entry entry = line.getValue().as(value -> entry(folder, format, data, name, value));
        entries.put(entry.input(), entry);
      }
    }
    new LooseInputs(folder, data, format.naming(), isIngredient(folder, data, settings))
        .entries(!entries.isEmpty() || reference == null)
        .forEach(entry -> entries.putIfAbsent(entry.input(), entry));
    if (entries.isEmpty()) {
      throw new BadInputException(folder.root(), RecipeMessage.NOTHING_TO_GENERATE.with());
    }
    return new Recipe(
        folder.name(), folder.root(), data, reference, List.copyOf(entries.values()), copies);
  }

  /** Files that are only copied to make tests, and so are no tests themselves. */
  public static Predicate<Path> isIngredient(ProblemFolder folder, Path data, Settings settings) {
    Set<Path> files = new HashSet<>();
    for (YamlNode value : settings.generate().values()) {
      files.add(
          value.as(text -> Locations.resolve(folder.root(), text)).toAbsolutePath().normalize());
    }
    for (Map.Entry<String, YamlNode> entry : settings.generate().entrySet()) {
      Path input = entry.getValue().as(unused -> Locations.resolve(data, entry.getKey() + ".in"));
      files.remove(input.toAbsolutePath().normalize());
    }
    return file -> !files.isEmpty() && files.contains(file.toAbsolutePath().normalize());
  }

  private static void checkName(Path data, String test) {
    for (String part : test.split("/", -1)) {
      if (part.isBlank()
          || part.startsWith(".")
          || part.chars().anyMatch(c -> c == '\\' || Character.isISOControl(c))) {
        throw new BadInputException(RecipeMessage.BAD_TEST_NAME.with(test));
      }
    }
    for (String extension : List.of("", ".in", ".ans", ".out")) {
      Path file = Locations.resolve(data, test + extension);
      if (!Locations.real(file).startsWith(Locations.real(data))) {
        throw new BadInputException(file, RecipeMessage.LINK_LEADS_OUTSIDE.with());
      }
    }
  }

  private static Recipe.Verbatim verbatim(
      ProblemFolder folder, Path data, String name, String value) {
    checkName(data, name);
    // The data folder may be any folder, so another program's settings must not be nameable.
    if (!name.matches("(sample|secret)/.*|test_group\\.yaml|testdata\\.yaml")) {
      throw new BadInputException(RecipeMessage.SETTINGS_NEVER_READ.with(name));
    }
    Path file = find(folder, value.strip());
    if (isAt(file, data, name)) {
      throw new BadInputException(RecipeMessage.COPIED_ONTO_ITSELF.with(name));
    }
    return new Recipe.Verbatim(name, file);
  }

  private static Recipe.Entry entry(
      ProblemFolder folder, Format format, Path data, String test, String value) {
    checkName(data, test);
    if (!format.findsTest(test)) {
      throw new BadInputException(RecipeMessage.TEST_NEVER_READ.with(test));
    }
    List<String> words = words(value);
    if (words.isEmpty()) {
      throw new BadInputException(RecipeMessage.NO_COMMAND.with(test));
    }
    String input = test + ".in";
    // A path with spaces and no arguments needs no quotes.
    boolean whole = lookUp(folder, value.strip()).isPresent();
    Path file = find(folder, whole ? value.strip() : words.get(0));
    List<String> arguments = whole ? List.of() : words.subList(1, words.size());
    Recipe.Origin origin;
    if (!arguments.isEmpty() || Generators.looksLikeOne(file, folder.sources())) {
      origin = new Recipe.Generated(Tools.of(folder, file), arguments);
    } else {
      origin = isAt(file, data, input) ? new Recipe.Given() : new Recipe.Copied(file);
    }
    boolean out =
        format.naming() != TestListing.Naming.ICPC
            && Files.exists(data.resolve(test + ".out"))
            && !Files.exists(data.resolve(test + ".ans"));
    return new Recipe.Entry(test, origin, input, test + (out ? ".out" : ".ans"), false);
  }

  static StressRecipe stress(ProblemFolder folder, Settings settings) {
    YamlNode command = settings.stress();
    Function<String, Tool> finder = name -> Tools.of(folder, find(folder, name));
    return new StressRecipe(
        command == null ? null : command.as(text -> stressCommand(text, finder)),
        settings.reference() == null ? null : Tools.of(folder, settings.reference()));
  }

  /** A generator that takes the seed where its command says, or else last. */
  static Recipe.Generated stressCommand(String command, Function<String, Tool> finder) {
    List<String> words = new ArrayList<>(words(command));
    if (words.isEmpty()) {
      throw new BadInputException(RecipeMessage.NO_STRESS_COMMAND.with(StressRecipe.SEED));
    }
    if (!command.contains(StressRecipe.SEED)) {
      words.add(StressRecipe.SEED);
    }
    return new Recipe.Generated(
        finder.apply(words.get(0)), List.copyOf(words.subList(1, words.size())));
  }

  private static boolean isAt(Path file, Path data, String name) {
    return Locations.real(file).equals(Locations.real(data.resolve(name)));
  }

  public static List<String> words(String command) {
    return WORD.matcher(command).results().map(RecipeReader::unquoted).toList();
  }

  private static String unquoted(MatchResult word) {
    return word.group(1) != null
        ? word.group(1)
        : word.group(2) != null ? word.group(2) : word.group();
  }

  private static Path find(ProblemFolder folder, String name) {
    return folder.file(
        lookUp(folder, name)
            .orElseThrow(() -> new BadInputException(RecipeMessage.NO_SUCH_FILE.with(name))));
  }

  private static Optional<Path> lookUp(ProblemFolder folder, String name) {
    return Stream.of(folder.root().resolve("generators"), folder.root())
        .map(base -> Locations.resolve(base, name))
        .filter(Files::exists)
        .findFirst();
  }
}
