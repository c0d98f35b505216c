package campjudge.problem.format.cms;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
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
  private final boolean partial;
  private final Subtasks subtasks;
  private final List<Message> guesses = new ArrayList<>();

  /**
   * @param partial whether a test can earn part of its points
   */
  CmsScoring(ProblemFolder folder, YamlNode yaml, Limits limits, Checker checker, boolean partial) {
    this.folder = folder;
    this.yaml = yaml;
    this.limits = limits;
    this.checker = checker;
    this.partial = partial;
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
      evenly(tests(count.orElseThrow(() -> yaml.error(CmsMessage.NO_COUNT.with()))));
    }
    return total();
  }

  private Group total() {
    int decimals = yaml.get("score_precision", Numbers::whole).orElse(0);
    return subtasks.total(CmsPrograms.rounding(decimals));
  }

  private void byGen(GenFile gen, Optional<Integer> count) {
    if (count.isPresent() && count.get() != gen.tests()) {
      throw yaml.at("n_input").error(CmsMessage.COUNT_DIFFERS.with(count.get(), gen.tests()));
    }
    List<TestFiles> tests = tests(gen.tests());
    if (gen.subtasks().isEmpty()) {
      evenly(tests);
    }
    int id = 1;
    for (GenFile.Subtask subtask : gen.subtasks()) {
      add(id++, subtask.points(), tests.subList(subtask.from(), subtask.to()));
    }
  }

  private void evenly(List<TestFiles> tests) {
    double total = yaml.get("total_value", Numbers::decimal).orElse(TestFiles.FULL_SCORE);
    each(total / tests.size(), tests);
  }

  private void each(double points, List<TestFiles> tests) {
    tests.forEach(test -> subtasks.add(test.toTest(points, limits, checker)));
  }

  private void add(int id, double points, List<TestFiles> tests) {
    subtasks.add(
        id,
        Group.Aggregation.MIN,
        tests.stream().map(test -> test.toTest(points, limits, checker)).toList());
  }

  private void byScoreType(List<TestFiles> tests) {
    YamlNode type = yaml.at("score_type");
    YamlNode parameters = yaml.at("score_type_parameters");
    if (type.text().equals("Sum")) {
      each(parameters.as(Numbers::decimal), tests);
      return;
    }
    // A product of zeros and ones is their minimum.
    if (!type.text().equals("GroupMin") && (partial || !type.text().equals("GroupMul"))) {
      throw type.error(CmsMessage.UNSUPPORTED.with("score_type: " + type.text()));
    }
    Set<TestFiles> unused = new LinkedHashSet<>(tests);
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
      List<TestFiles> own = chosen(pair.get(1), tests, next);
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
  private static List<TestFiles> chosen(YamlNode choice, List<TestFiles> tests, int next) {
    if (choice.isList()) {
      Set<String> names = new HashSet<>(choice.words());
      List<TestFiles> named = tests.stream().filter(test -> names.contains(test.name())).toList();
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
        .sorted(Comparator.comparing(TestFiles::name))
        .skip(next)
        .limit(choice.as(Numbers::whole))
        .toList();
  }

  private List<TestFiles> tests(int count) {
    if (count == 0) {
      throw new BadInputException(folder.root(), CmsMessage.NO_TESTS.with());
    }
    List<TestFiles> tests = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String name = String.format(Locale.ROOT, "%03d", i);
      tests.add(new TestFiles(name, file("input", i), file("output", i)));
    }
    return tests;
  }

  private Path file(String kind, int number) {
    Path file = folder.root().resolve(kind).resolve(kind + number + ".txt");
    if (!Files.exists(file)) {
      throw new BadInputException(file, CmsMessage.NOT_BUILT.with());
    }
    return folder.file(file);
  }
}
