package campjudge.contest;

import campjudge.language.Outputs;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** The outputs that an output-only problem asks for, as students are told of them. */
public final class OutputNames {
  private final Outputs outputs;
  private final List<TestCase> tests;

  public OutputNames(Problem problem) {
    outputs = new Outputs(problem);
    Set<Path> inputs = new HashSet<>();
    tests = problem.tests().stream().filter(test -> inputs.add(test.input())).toList();
  }

  /** Each once, even if it is in several subtasks. */
  public List<TestCase> tests() {
    return tests;
  }

  /** In its group's folder, if the name alone could be another test's. */
  public String of(TestCase test) {
    String name = outputs.nameFor(test);
    return outputs.testsOf(name).equals(List.of(test))
        ? name
        : FilenameUtils.getPath(test.name()) + name;
  }

  public List<String> besides(Collection<TestCase> present) {
    Set<Path> inputs = present.stream().map(TestCase::input).collect(Collectors.toSet());
    return tests.stream().filter(test -> !inputs.contains(test.input())).map(this::of).toList();
  }
}
