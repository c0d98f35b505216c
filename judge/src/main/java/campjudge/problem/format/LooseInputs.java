package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Recipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the inputs of a data folder, answered or not, and names each answer in the folder's style.
 */
final class LooseInputs {
  private static final int MAX_DEPTH = 30;
  private static final Pattern NUMBERED = Pattern.compile("(?i)(\\d+)(\\.txt)?");

  private record Named(String prefix, TestName name, Path file) {
    String key() {
      return prefix + name.key();
    }
  }

  private final ProblemFolder folder;
  private final Path data;
  private final boolean icpc;
  private final Set<Path> ingredients;
  private final List<Named> files = new ArrayList<>();

  LooseInputs(ProblemFolder folder, Path data, boolean icpc, Set<Path> ingredients) {
    this.folder = folder.alsoAllowing(data);
    this.data = data;
    this.icpc = icpc;
    this.ingredients = ingredients;
    if (Files.isDirectory(data)) {
      visit(data, "", 0);
    }
  }

  List<Recipe.Entry> entries(boolean fillsGaps) {
    Map<String, Path> answers = new HashMap<>();
    Map<String, Named> inputs = new TreeMap<>(new NaturalOrder());
    for (Named file : files) {
      if (!file.name().isInput()) {
        answers.putIfAbsent(file.key(), file.file());
      } else {
        inputs.putIfAbsent(file.key(), file);
      }
    }
    boolean ans =
        icpc || answers.values().stream().anyMatch(file -> file.toString().endsWith(".ans"));
    List<Recipe.Entry> entries = new ArrayList<>();
    inputs.forEach(
        (key, input) -> {
          Path answer =
              answers.containsKey(key)
                  ? answers.get(key)
                  : answerFor(input.file(), ans ? "ans" : "out");
          entries.add(
              new Recipe.Entry(
                  input.prefix() + input.name().test(),
                  new Recipe.Found(),
                  data.relativize(input.file()).toString(),
                  data.relativize(answer).toString(),
                  fillsGaps));
        });
    return entries;
  }

  private void visit(Path directory, String prefix, int depth) {
    if (depth > MAX_DEPTH) {
      throw new BadInputException(directory, "is nested too deeply; does a link form a loop?");
    }
    List<Path> entries = listed(directory);
    // Files such as 7 and 7.txt are taken for inputs only where no other is one.
    boolean marked =
        entries.stream()
            .anyMatch(entry -> TestName.usual(nameOf(entry)).filter(TestName::isInput).isPresent());
    for (Path entry : entries) {
      String name = nameOf(entry);
      Matcher numbered = NUMBERED.matcher(name);
      if (!Files.isDirectory(entry)) {
        (icpc ? TestName.plain(name, List.of("ans")) : TestName.usual(name))
            .or(
                () ->
                    icpc || marked || !numbered.matches()
                        ? Optional.empty()
                        : Optional.of(new TestName(numbered.group(1), true)))
            .ifPresent(test -> files.add(new Named(prefix, test, entry)));
      } else if (!icpc && TestName.isSideFolder(entry)) {
        for (Path file : listed(entry)) {
          files.add(new Named(prefix, TestName.inSideFolder(name, nameOf(file)), file));
        }
      } else if (depth > 0 || TestFinder.isTestFolder(name)) {
        visit(entry, prefix + name + "/", depth + 1);
      }
    }
  }

  private List<Path> listed(Path directory) {
    return folder.list(directory).stream()
        .filter(entry -> !nameOf(entry).matches(icpc ? "-.*|.*\\.files" : "(?i)desktop\\.ini"))
        .filter(entry -> !ingredients.contains(entry.toAbsolutePath().normalize()))
        .toList();
  }

  private Path answerFor(Path input, String extension) {
    String name = nameOf(input);
    Optional<String> usual = TestName.answerFor(name, extension);
    Path parent = input.resolveSibling("");
    if (!icpc && !parent.equals(data) && TestName.isSideFolder(parent)) {
      Path side =
          listed(parent.resolve("..").normalize()).stream()
              .filter(other -> TestName.isSideFolder(other) && !TestName.meansInput(nameOf(other)))
              .findFirst()
              .orElse(parent.resolveSibling(TestName.opposite(nameOf(parent), "out")));
      return side.resolve(usual.orElse(name));
    }
    return input.resolveSibling(
        usual.orElse(
            name.contains(".") ? name.replaceFirst("\\..*", "." + extension) : name + ".a"));
  }

  private static String nameOf(Path path) {
    return path.getFileName().toString();
  }
}
