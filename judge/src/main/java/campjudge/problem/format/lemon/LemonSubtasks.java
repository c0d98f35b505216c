package campjudge.problem.format.lemon;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Overrides;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.problem.Units;
import campjudge.problem.files.Numbers;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The test cases of a Lemon task. Each is a subtask that scores the least of its files. */
final class LemonSubtasks {
  private static final String DEPENDENCY = "_lemon_SUbtaskDEPENDENCE_fLAg";

  /** As the file has them: milliseconds and MiB. */
  record Fields(
      @Nullable Integer fullScore,
      @Nullable Integer timeLimit,
      @Nullable Integer memoryLimit,
      @Nullable List<String> inputFiles,
      @Nullable List<String> outputFiles) {}

  private record Subtask(int score, Limits limits, List<TestFiles> tests, List<String> requires) {}

  private final LemonData data;
  private final Overrides overrides;
  private final Checker checker;
  private final List<Subtask> subtasks = new ArrayList<>();
  private final Map<String, Integer> timesNamed = new HashMap<>();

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
          plain ? tests("", subtask).get(0) : group(Subtasks.name(parts.size() + 1), subtask));
    }
    return new Group(
        "", Group.Aggregation.SUM, parts, List.of(), new Group.Policy(false, points()));
  }

  private Subtask subtask(Fields fields) {
    List<String> inputs = new ArrayList<>();
    List<String> requires = new ArrayList<>();
    for (String input : LemonTask.required(fields.inputFiles(), "inputFiles")) {
      if (input.endsWith(DEPENDENCY)) {
        int number = Numbers.whole(input.replace(DEPENDENCY, ""));
        if (number < 1 || number > subtasks.size()) {
          throw new BadInputException("depends on " + number + ", which is not an earlier one");
        }
        requires.add(Subtasks.name(number));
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

  private Group.CheckerPoints points() {
    return checker instanceof Checker.External
        ? Group.CheckerPoints.LEMON
        : Group.CheckerPoints.CAPPED;
  }

  private Group group(String name, Subtask subtask) {
    // Lemon takes a special judge's 0 out of 0 for full marks, and goes on.
    boolean stops = subtask.score() > 0 || !(checker instanceof Checker.External);
    return new Group(
        name,
        Group.Aggregation.MIN,
        tests(name + "/", subtask),
        subtask.requires(),
        new Group.Policy(stops, points()));
  }

  private List<Scored> tests(String prefix, Subtask subtask) {
    List<Scored> tests = new ArrayList<>();
    for (TestFiles files : subtask.tests()) {
      String name = prefix + files.name();
      int times = timesNamed.merge(name, 1, Integer::sum);
      tests.add(
          new TestCase(
              times == 1 ? name : name + "/" + times,
              files.input(),
              files.answer(),
              false,
              subtask.score(),
              subtask.limits(),
              checker instanceof Checker.LemonLines
                  ? new Checker.LemonLines(endsWithNewline(files.answer()))
                  : checker));
    }
    return tests;
  }

  /** Runs see only a cleaned answer, which always does. */
  private static boolean endsWithNewline(Path answer) {
    try (var file = new RandomAccessFile(answer.toFile(), "r")) {
      file.seek(Math.max(0, file.length() - 1));
      return file.read() == '\n';
    } catch (IOException e) {
      throw BadInputException.unreadable(answer, e);
    }
  }
}
