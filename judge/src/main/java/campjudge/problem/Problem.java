package campjudge.problem;

import static java.util.stream.Collectors.toSet;

import campjudge.message.Message;
import campjudge.problem.setter.SetterFiles;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * One problem, whatever format it was read from. Only the readers look into its folder.
 *
 * @param name the name of its folder
 * @param scoring the tree of groups whose leaves are the tests
 * @param guesses what the reader took for granted because the package does not say, each a phrase
 *     such as "no settings found: 1 s, 256 MiB"
 */
public record Problem(
    String name,
    Path root,
    Group scoring,
    Rules rules,
    SetterFiles setterFiles,
    List<Message> guesses,
    Materials materials) {
  /** With plain rules and nothing else. The {@code with} methods add the rest. */
  public Problem(String name, Path root, Group scoring) {
    this(name, root, scoring, Rules.PLAIN, SetterFiles.NONE, List.of(), Materials.NONE);
  }

  /** Every test, in the problem's order. */
  public List<TestCase> tests() {
    return scoring.tests();
  }

  /**
   * The files that students may download, by name: the package's own, the grader's headers, and the
   * inputs of an output-only problem.
   */
  public List<NamedFile> handouts() {
    Map<String, NamedFile> byName = new TreeMap<>();
    materials.handouts().forEach(file -> byName.put(file.name(), file));
    Set<String> own = byName.keySet().stream().map(FilenameUtils::getName).collect(toSet());
    for (Rules.Include include : rules.includes()) {
      for (NamedFile file : include.files()) {
        // The package may have a version for students, in a folder of its language.
        if (include.offered().contains(file.name()) && !own.contains(file.name())) {
          byName.put(file.name(), file);
        }
      }
    }
    Set<Path> inputs = new HashSet<>();
    for (TestCase test : kind().takesOutputs() ? tests() : List.<TestCase>of()) {
      String name = test.input().getFileName().toString();
      if (inputs.add(test.input()) && !own.contains(name)) {
        String path = "inputs/" + FilenameUtils.getPath(test.name()) + name;
        byName.put(path, new NamedFile(path, test.input()));
      }
    }
    return List.copyOf(byName.values());
  }

  public TaskKind kind() {
    return rules.kind();
  }

  public Problem withKind(TaskKind other) {
    return withRules(rules.withKind(other));
  }

  public Problem withScoring(Group other) {
    return new Problem(name, root, other, rules, setterFiles, guesses, materials);
  }

  public Problem withRules(Rules other) {
    return new Problem(name, root, scoring, other, setterFiles, guesses, materials);
  }

  public Problem withSetterFiles(SetterFiles other) {
    return new Problem(name, root, scoring, rules, other, guesses, materials);
  }

  public Problem withMaterials(Materials other) {
    return new Problem(name, root, scoring, rules, setterFiles, guesses, other);
  }

  /** Adds to the guesses that it has. */
  public Problem withGuesses(List<Message> more) {
    List<Message> all = Stream.concat(guesses.stream(), more.stream()).toList();
    return new Problem(name, root, scoring, rules, setterFiles, all, materials);
  }
}
