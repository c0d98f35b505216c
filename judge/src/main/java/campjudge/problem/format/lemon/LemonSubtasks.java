package campjudge.problem.format.lemon;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Overrides;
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

  private record Case(int score, Limits limits, List<TestFiles> tests, List<Integer> needs) {}

  private final LemonData data;
  private final Overrides overrides;
  private final Checker checker;
  private final List<Case> cases = new ArrayList<>();
  private final Map<String, Integer> timesNamed = new HashMap<>();

  LemonSubtasks(LemonData data, Overrides overrides, Checker checker) {
    this.data = data;
    this.overrides = overrides;
    this.checker = checker;
  }

  Group read(List<Fields> listed) {
    if (listed.isEmpty()) {
      throw new BadInputException(LemonMessage.NO_CASES.with());
    }
    for (Fields fields : listed) {
      try {
        cases.add(read(fields));
      } catch (BadInputException e) {
        throw new BadInputException(LemonMessage.IN_CASE.with(cases.size() + 1, e.reason()));
      }
    }
    boolean external = checker instanceof Checker.External;
    var points = external ? Group.CheckerPoints.LEMON : Group.CheckerPoints.CAPPED;
    boolean plain =
        cases.stream().allMatch(one -> one.tests().size() == 1 && one.needs().isEmpty());
    var subtasks = new Subtasks(data.root());
    for (int id = 1; id <= cases.size(); id++) {
      Case next = cases.get(id - 1);
      if (plain) {
        subtasks.add(tests("", next).get(0));
      } else {
        // Lemon takes a special judge's 0 out of 0 for full marks, and goes on.
        var policy = new Group.Policy(next.score() > 0 || !external, points);
        subtasks
            .add(id, Group.Aggregation.MIN, tests(Subtasks.name(id) + "/", next))
            .needs(next.needs())
            .under(policy);
      }
    }
    return subtasks.total(new Group.Policy(false, points));
  }

  private Case read(Fields fields) {
    List<String> inputs = new ArrayList<>();
    List<Integer> needs = new ArrayList<>();
    for (String input : LemonTask.required(fields.inputFiles(), "inputFiles")) {
      if (input.endsWith(DEPENDENCY)) {
        int number = Numbers.whole(input.replace(DEPENDENCY, ""));
        if (number < 1 || number > cases.size()) {
          throw new BadInputException(LemonMessage.BAD_DEPENDENCY.with(number));
        }
        needs.add(number);
      } else {
        inputs.add(input);
      }
    }
    List<String> answers = LemonTask.required(fields.outputFiles(), "outputFiles");
    if (inputs.isEmpty() || inputs.size() != answers.size()) {
      throw new BadInputException(LemonMessage.UNPAIRED_FILES.with());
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
      throw new BadInputException(LemonMessage.NEGATIVE_SCORE.with());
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
    return new Case(score, limits, tests, needs);
  }

  private List<TestCase> tests(String prefix, Case subtask) {
    List<TestCase> tests = new ArrayList<>();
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
