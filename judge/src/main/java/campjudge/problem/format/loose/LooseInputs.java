package campjudge.problem.format.loose;

import campjudge.problem.files.NaturalOrder;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.loose.TestListing.Named;
import campjudge.problem.format.loose.TestListing.Naming;
import campjudge.problem.setter.Recipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the inputs of a data folder, answered or not, and names each answer in the folder's style.
 */
public final class LooseInputs {
  private static final Pattern NUMBERED = Pattern.compile("(?i)(\\d+)(\\.txt)?");

  private final ProblemFolder folder;
  private final Path data;
  private final Naming naming;
  private final Map<String, Path> answers = new HashMap<>();
  private final Map<String, TestInput> inputs = new TreeMap<>(new NaturalOrder());

  private record TestInput(String test, Path file) {}

  public LooseInputs(ProblemFolder folder, Path data, Naming naming, Predicate<Path> ignored) {
    this.folder = folder.alsoAllowing(data);
    this.data = data;
    this.naming = naming;
    if (Files.isDirectory(data)) {
      TestListing.of(this.folder, data, naming, ignored).forEach(this::add);
    }
  }

  private void add(TestListing.ListedFolder listed) {
    listed.named().forEach(file -> add(listed.prefix(), file));
    // Files such as 7 and 7.txt are taken for inputs only where no other is one.
    if (naming == Naming.USUAL
        && listed.named().stream().noneMatch(file -> file.name().isInput())) {
      for (Path file : listed.others()) {
        Matcher numbered = NUMBERED.matcher(nameOf(file));
        if (numbered.matches()) {
          add(listed.prefix(), new Named(new TestName(numbered.group(1), true), file));
        }
      }
    }
  }

  private void add(String prefix, Named file) {
    String key = prefix + file.name().key();
    if (file.name().isInput()) {
      inputs.putIfAbsent(key, new TestInput(prefix + file.name().test(), file.file()));
    } else {
      answers.putIfAbsent(key, file.file());
    }
  }

  public List<Recipe.Entry> entries(boolean fillsGaps) {
    boolean ans =
        naming == Naming.ICPC
            || answers.values().stream().anyMatch(file -> file.toString().endsWith(".ans"));
    List<Recipe.Entry> entries = new ArrayList<>();
    inputs.forEach(
        (key, input) -> {
          Path answer =
              answers.containsKey(key)
                  ? answers.get(key)
                  : answerFor(input.file(), ans ? "ans" : "out");
          entries.add(
              new Recipe.Entry(
                  input.test(),
                  new Recipe.Found(),
                  data.relativize(input.file()).toString(),
                  data.relativize(answer).toString(),
                  fillsGaps));
        });
    return entries;
  }

  private Path answerFor(Path input, String extension) {
    String name = nameOf(input);
    Optional<String> usual = TestName.answerFor(name, extension);
    Path parent = input.resolveSibling("");
    if (naming == Naming.USUAL && !parent.equals(data) && TestName.isSideFolder(parent)) {
      Path side =
          folder.list(parent.resolve("..").normalize()).stream()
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
