package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Recipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the {@code generate} entries of {@code judge.yaml}. */
final class RecipeReader {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\S+");
  private static final Pattern SOURCE = Pattern.compile("(?i).+\\.(java|c|cc|cpp|cxx|py)");

  private RecipeReader() {}

  /**
   * @param folder the problem alone, which generators and copied files may not leave
   */
  static Recipe read(ProblemFolder folder, Format format, Path data, Settings settings) {
    Path reference = settings.reference();
    if (reference != null && !Files.exists(reference)) {
      throw new BadInputException(reference, "no such file or folder ('reference' in judge.yaml)");
    }
    List<Recipe.Entry> entries = new ArrayList<>();
    for (Map.Entry<String, YamlNode> entry : settings.generate().entrySet()) {
      String test = entry.getKey();
      entries.add(
          entry.getValue().as(value -> entry(folder, checkedName(format, data, test), value)));
    }
    return new Recipe(
        folder.name(),
        folder.root(),
        data,
        reference,
        format instanceof IcpcPackage && IcpcMetadata.read(folder).interactive(),
        List.copyOf(entries));
  }

  /** Files that are only copied to make tests, and so are no tests themselves. */
  static Set<Path> ingredients(ProblemFolder folder, Path data, Settings settings) {
    Set<Path> files = new HashSet<>();
    for (YamlNode value : settings.generate().values()) {
      files.add(
          value.as(text -> Settings.resolve(folder.root(), text)).toAbsolutePath().normalize());
    }
    for (Map.Entry<String, YamlNode> entry : settings.generate().entrySet()) {
      Path input = entry.getValue().as(unused -> Settings.resolve(data, entry.getKey() + ".in"));
      files.remove(input.toAbsolutePath().normalize());
    }
    return files;
  }

  private static String checkedName(Format format, Path data, String test) {
    for (String part : test.split("/", -1)) {
      if (part.isBlank()
          || part.startsWith(".")
          || part.chars().anyMatch(c -> c == '\\' || Character.isISOControl(c))) {
        throw new BadInputException(
            "'" + test + "' is not a test name; use a path in the data folder, such as secret/07");
      }
    }
    if (!format.findsTest(test)) {
      throw new BadInputException(
          "the test '" + test + "' would never be read; name it sample/NAME or secret/NAME");
    }
    for (String extension : List.of("", ".in", ".ans", ".out")) {
      Path file = Settings.resolve(data, test + extension);
      if (!ProblemFolder.real(file).startsWith(ProblemFolder.real(data))) {
        throw new BadInputException(file, "leads outside the data folder; remove the link");
      }
    }
    return test;
  }

  private static Recipe.Entry entry(ProblemFolder folder, String test, String value) {
    List<String> words = WORD.matcher(value).results().map(RecipeReader::unquoted).toList();
    if (words.isEmpty()) {
      throw new BadInputException("'" + test + "' needs a generator command or a file to copy");
    }
    if (test.endsWith(".yaml")) {
      return new Recipe.Verbatim(test, find(folder, value.strip()));
    }
    return SOURCE.matcher(words.get(0)).matches()
        ? new Recipe.Generated(test, find(folder, words.get(0)), words.subList(1, words.size()))
        : new Recipe.Copied(test, find(folder, value.strip()));
  }

  private static String unquoted(MatchResult word) {
    return word.group(1) != null
        ? word.group(1)
        : word.group(2) != null ? word.group(2) : word.group();
  }

  private static Path find(ProblemFolder folder, String name) {
    for (Path base : List.of(folder.root().resolve("generators"), folder.root())) {
      Path file = Settings.resolve(base, name);
      if (Files.exists(file)) {
        return folder.file(file);
      }
    }
    throw new BadInputException("no file '" + name + "' in generators/ or the problem's folder");
  }
}
