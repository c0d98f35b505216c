package campjudge.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One problem, whatever format it was read from.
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
    List<String> guesses) {
  public Problem(String name, Path root, Group scoring, Rules rules, SetterFiles setterFiles) {
    this(name, root, scoring, rules, setterFiles, List.of());
  }

  public Problem(String name, Path root, Group scoring) {
    this(name, root, scoring, Rules.PLAIN, SetterFiles.NONE);
  }

  /** Every test, in the problem's order. */
  public List<TestCase> tests() {
    return scoring.tests();
  }

  public TaskKind kind() {
    return rules.kind();
  }

  public Problem withKind(TaskKind other) {
    return withRules(rules.withKind(other));
  }

  public Problem withRules(Rules other) {
    return new Problem(name, root, scoring, other, setterFiles, guesses);
  }

  public Problem withGuesses(List<String> more) {
    return new Problem(
        name,
        root,
        scoring,
        rules,
        setterFiles,
        Stream.concat(guesses.stream(), more.stream()).toList());
  }
}
