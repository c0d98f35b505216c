package campjudge.problem.format.cms;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.TestCase;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** A CMS task's tests and points, from the score type in task.yaml, or else from gen/GEN. */
final class CmsScoring {
  private final ProblemFolder folder;
  private final YamlNode yaml;
  private final Limits limits;
  private final Checker checker;

  private final Subtasks subtasks;
  private final List<Message> guesses = new ArrayList<>();

  CmsScoring(ProblemFolder folder, YamlNode yaml, Limits limits, Checker checker) {
    this.folder = folder;
    this.yaml = yaml;
    this.limits = limits;
    this.checker = checker;

    subtasks = new Subtasks(folder.root());
  }

  /** What {@link #read} assumed. */
  List<Message> guesses() {
    return guesses;
  }

  Group read() {
    Optional<Integer> count = yaml.get("n_input", Numbers::whole);
    long stated =
        Stream.of("score_type", "score_type_parameters")
            .flatMap(key -> yaml.get(key).stream())
            .count();
    if (stated == 2 && count.isPresent()) {
      byScoreType(tests(count.get()));
      return total();
    }
    if (stated > 0) {
      guesses.add(CmsMessage.HALF_A_SCORE_TYPE.with());
    }
    if (folder.has("gen/GEN")) {
      byGen(GenFile.read(folder.file(folder.root().resolve("gen/GEN"))), count);
    } else if (folder.has("gen/cases.gen")) {
      throw new BadInputException(folder.root().resolve("gen/GEN"), CmsMessage.NOT_BUILT.with());
    } else {
      evenly(tests(count.orElseGet(this::inputsPresent)));
    }
    return total();
  }

  private Group total() {
    int decimals = yaml.get("score_precision", Numbers::whole).orElse(0);
    return subtasks.total(CmsPrograms.rounding(decimals));
  }

  /** A gap in the numbers then shows as a missing file. */
  private int inputsPresent() {
    int count =
        (int)
            CmsPrograms.filesIn(folder, folder.root().resolve("input")).stream()
                .filter(file -> file.getFileName().toString().matches("input\\d+\\.txt"))
                .count();
    guesses.add(CmsMessage.NO_COUNT.with(count));
    return count;
  }

  private void byGen(GenFile gen, Optional<Integer> count) {
    if (count.isPresent() && count.get() != gen.tests()) {
      throw yaml.at("n_input").error(CmsMessage.COUNT_DIFFERS.with(count.get(), gen.tests()));
    }
    List<TestCase> tests = tests(gen.tests());
    if (gen.subtasks().isEmpty()) {
      evenly(tests);
    }
    int id = 1;
    for (GenFile.Subtask subtask : gen.subtasks()) {
      add(id++, subtask.points(), tests.subList(subtask.from(), subtask.to()));
    }
  }

  private void evenly(List<TestCase> tests) {
    double total = yaml.get("total_value", Numbers::decimal).orElse(TestFiles.FULL_SCORE);
    each(total / tests.size(), tests);
  }

  private void each(double points, List<TestCase> tests) {
    for (TestCase test : tests) {
      subtasks.add(
          new TestCase(test.name(), test.input(), test.answer(), false, points, limits, checker));
    }
  }

  private void add(int id, double points, List<TestCase> tests) {
    subtasks.add(id, Group.Aggregation.MIN, tests).worth(points);
  }

  private void byScoreType(List<TestCase> tests) {
    YamlNode type = yaml.at("score_type");
    YamlNode parameters = yaml.at("score_type_parameters");
    if (type.text().equals("Sum")) {
      each(parameters.as(Numbers::decimal), tests);
      return;
    }
    boolean partial = !(checker instanceof Checker.BuiltIn);
    // A product of zeros and ones is their minimum.
    if (!type.text().equals("GroupMin") && (partial || !type.text().equals("GroupMul"))) {
      throw type.error(CmsMessage.UNSUPPORTED.with("score_type: " + type.text()));
    }
    Set<TestCase> unused = new LinkedHashSet<>(tests);
    int id = 1;
    int next = 0;
    for (YamlNode subtask : parameters.items()) {
      List<YamlNode> pair =
          subtask.isMapping()
              ? List.of(subtask.at("max_score"), subtask.at("testcases"))
              : subtask.items();
      if (pair.size() < 2) {
        throw subtask.error(CmsMessage.BAD_SUBTASK.with());
      }
      List<TestCase> own = chosen(pair.get(1), tests, next);
      if (own.isEmpty()) {
        throw subtask.error(CmsMessage.EMPTY_SUBTASK.with(Subtasks.name(id)));
      }
      next += own.size();
      own.forEach(unused::remove);
      add(id++, pair.get(0).as(Numbers::decimal), own);
    }
    if (unused.size() == tests.size()) {
      throw parameters.error(CmsMessage.BAD_SUBTASK.with());
    }
    if (!unused.isEmpty()) {
      guesses.add(CmsMessage.UNSCORED_TESTS.with(unused.size()));
    }
  }

  /** By a count of the next tests, a pattern for the start of their names, or a list of names. */
  private static List<TestCase> chosen(YamlNode choice, List<TestCase> tests, int next) {
    if (choice.isList()) {
      Set<String> names = new HashSet<>(choice.words());
      List<TestCase> named = tests.stream().filter(test -> names.contains(test.name())).toList();
      return named.size() == names.size() ? named : List.of();
    }
    if (choice.toPlain() instanceof String text) {
      try {
        Pattern pattern = Pattern.compile(text);
        return tests.stream().filter(test -> pattern.matcher(test.name()).lookingAt()).toList();
      } catch (PatternSyntaxException e) {
        throw choice.error(CmsMessage.BAD_PATTERN.with(text));
      }
    }
    // CMS counts in the order of the names, which differs from the numbers' after 999.
    return tests.stream()
        .sorted(Comparator.comparing(TestCase::name))
        .skip(next)
        .limit(choice.as(Numbers::whole))
        .toList();
  }

  private List<TestCase> tests(int count) {
    if (count == 0) {
      throw new BadInputException(folder.root(), CmsMessage.NO_TESTS.with());
    }
    List<TestCase> tests = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String name = String.format(Locale.ROOT, "%03d", i);
      Path input = existing(file("input", i));
      // A manager is not given the answer.
      Path answer = checker instanceof Checker.None ? null : existing(file("output", i));
      tests.add(new TestCase(name, input, answer, false, 0, limits, checker));
    }
    return tests;
  }

  private Path file(String kind, int number) {
    return folder.root().resolve(kind).resolve(kind + number + ".txt");
  }

  private Path existing(Path file) {
    if (!Files.exists(file)) {
      throw new BadInputException(file, CmsMessage.NOT_BUILT.with());
    }
    return folder.file(file);
  }
}
