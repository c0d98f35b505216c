package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Overrides;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.problem.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The test cases of a Lemon task. Each is a subtask that scores the least of its files. */
final class LemonSubtasks {
  private static final String DEPENDENCY = "_lemon_SUbtaskDEPENDENCE_fLAg";
  private static final int MAX_TESTS = 100_000;

  /** As the file has them: milliseconds and MiB. */
  record Fields(
      @Nullable Integer fullScore,
      @Nullable Integer timeLimit,
      @Nullable Integer memoryLimit,
      @Nullable List<String> inputFiles,
      @Nullable List<String> outputFiles) {}

  /**
   * @param requires the indices of the earlier subtasks that it depends on, directly or not
   */
  private record Subtask(int score, Limits limits, List<TestFiles> tests, BitSet requires) {}

  private final LemonData data;
  private final Overrides overrides;
  private final Checker checker;
  private final List<Subtask> subtasks = new ArrayList<>();
  private final Map<String, Integer> timesNamed = new HashMap<>();
  private int count;

  LemonSubtasks(LemonData data, Overrides overrides, Checker checker) {
    this.data = data;
    this.overrides = overrides;
    this.checker = checker;
  }

  Group read(List<Fields> cases) {
    if (cases.isEmpty()) {
      throw new BadInputException("has no test cases; add them in LemonLime");
    }
    for (Fields fields : cases) {
      try {
        subtasks.add(subtask(fields));
      } catch (BadInputException e) {
        throw new BadInputException("test case " + (subtasks.size() + 1) + ": " + e.getMessage());
      }
    }
    boolean plain =
        subtasks.stream()
            .allMatch(subtask -> subtask.tests().size() == 1 && subtask.requires().isEmpty());
    List<Scored> parts = new ArrayList<>();
    for (Subtask subtask : subtasks) {
      parts.add(
          plain
              ? tests("", subtask, subtask.score()).get(0)
              : group(Subtasks.name(parts.size() + 1), subtask));
    }
    return new Group("", Group.Aggregation.SUM, parts);
  }

  private Subtask subtask(Fields fields) {
    List<String> inputs = new ArrayList<>();
    var requires = new BitSet();
    for (String input : LemonTask.required(fields.inputFiles(), "inputFiles")) {
      if (input.endsWith(DEPENDENCY)) {
        int number = Numbers.whole(input.replace(DEPENDENCY, ""));
        if (number < 1 || number > subtasks.size()) {
          throw new BadInputException("depends on " + number + ", which is not an earlier one");
        }
        requires.set(number - 1);
        requires.or(subtasks.get(number - 1).requires());
      } else {
        inputs.add(input);
      }
    }
    List<String> answers = LemonTask.required(fields.outputFiles(), "outputFiles");
    if (inputs.isEmpty() || inputs.size() != answers.size()) {
      throw new BadInputException("needs one or more input files, and as many output files");
    }
    List<TestFiles> tests = new ArrayList<>();
    for (String input : inputs) {
      Path file = data.file(input);
      tests.add(
          new TestFiles(
              FilenameUtils.getBaseName(file.toString()),
              file,
              data.file(answers.get(tests.size()))));
    }
    int score = LemonTask.required(fields.fullScore(), "fullScore");
    if (score < 0) {
      throw new BadInputException("has a negative fullScore");
    }
    Long time = overrides.timeMs();
    Long memory = overrides.memoryBytes();
    var limits =
        new Limits(
            time != null
                ? time
                : Units.parseMillis(LemonTask.required(fields.timeLimit(), "timeLimit") + "ms"),
            memory != null
                ? memory
                : Units.parseBytes(LemonTask.required(fields.memoryLimit(), "memoryLimit") + "m"),
            null);
    return new Subtask(score, limits, tests, requires);
  }

  /**
   * Part marks in a subtask cap those that depend on it at the same share. Only a special judge
   * gives any, and then the earlier tests count in the later subtask too.
   */
  private Group group(String name, Subtask subtask) {
    List<Scored> children = new ArrayList<>();
    List<String> requires = new ArrayList<>();
    for (int index : subtask.requires().stream().toArray()) {
      if (checker instanceof Checker.External) {
        children.addAll(tests(name + "/", subtasks.get(index), subtask.score()));
      } else {
        requires.add(Subtasks.name(index + 1));
      }
    }
    children.addAll(tests(name + "/", subtask, subtask.score()));
    return new Group(name, Group.Aggregation.MIN, children, requires, Group.Policy.STOP_AT_FAILURE);
  }

  private List<TestCase> tests(String prefix, Subtask subtask, int score) {
    List<TestCase> tests = new ArrayList<>();
    for (TestFiles files : subtask.tests()) {
      if (++count > MAX_TESTS) {
        throw new BadInputException("has more than " + MAX_TESTS + " tests");
      }
      String name = prefix + files.name();
      int times = timesNamed.merge(name, 1, Integer::sum);
      tests.add(
          new TestCase(
              times == 1 ? name : name + "/" + times,
              files.input(),
              files.answer(),
              false,
              score,
              subtask.limits(),
              checker));
    }
    return tests;
  }
}
