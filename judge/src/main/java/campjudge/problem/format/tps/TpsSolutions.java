package campjudge.problem.format.tps;

import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.NamedFile;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Graders;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.ExpectedResult.Result;
import campjudge.problem.setter.SampleSubmission;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The solutions of a package, and the verdict that each should get on each subtask. */
final class TpsSolutions {
  private static final String FILE = "solutions.json";
  private static final Set<Result> ANY = EnumSet.complementOf(EnumSet.of(Result.CE));

  /** TPS sets no memory limit of its own, so it does not tell MLE from RE. */
  private enum Verdict {
    MODEL_SOLUTION,
    CORRECT,
    PARTIALLY_CORRECT(Result.PA),
    INCORRECT(Result.WA),
    TIME_LIMIT(Result.TLE),
    MEMORY_LIMIT(Result.MLE, Result.RE),
    RUNTIME_ERROR(Result.MLE, Result.RE),
    TIME_LIMIT_AND_RUNTIME_ERROR(Result.TLE, Result.MLE, Result.RE),
    FAILED(Result.PA, Result.WA, Result.TLE, Result.MLE, Result.OLE, Result.RE);

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Result> required;

    Verdict(Result... required) {
      this.required = Set.of(required);
    }

    static Verdict of(YamlNode node) {
      List<String> labels = Stream.of(values()).map(Verdict::label).toList();
      return values()[labels.indexOf(node.oneOf(labels))];
    }

    String label() {
      return name().toLowerCase(Locale.ROOT);
    }

    ExpectedResult on(ExpectedResult.@Nullable Scope scope) {
      Set<Result> permitted =
          required.isEmpty()
              ? Set.of(Result.AC)
              : this == PARTIALLY_CORRECT ? Set.of(Result.AC, Result.PA) : ANY;
      return new ExpectedResult(permitted, required, scope);
    }
  }

  private TpsSolutions() {}

  static Tool model(ProblemFolder folder) {
    List<String> models =
        entries(folder).entrySet().stream()
            .filter(entry -> entry.getValue().at("verdict").text().equals("model_solution"))
            .map(Map.Entry::getKey)
            .toList();
    if (models.size() != 1) {
      throw new BadInputException(folder.root().resolve(FILE), TpsMessage.ONE_MODEL.with());
    }
    return new Tool(folder.declared(folder.root(), "solution/" + models.get(0)));
  }

  /**
   * A fault in one entry is that solution's obstacle, so that it never stops grading.
   *
   * @param subtasks by their names in the package
   */
  static List<SampleSubmission> listed(ProblemFolder folder, Map<String, Group> subtasks) {
    List<SampleSubmission> solutions = new ArrayList<>();
    entries(folder)
        .forEach(
            (file, node) -> {
              String name = "solution/" + file;
              try {
                solutions.add(
                    new SampleSubmission(
                        name, folder.declared(folder.root(), name), expected(node, subtasks)));
              } catch (BadInputException e) {
                solutions.add(
                    new SampleSubmission(
                        name, folder.root(), List.of(), List.of(), Set.of(), e.reason()));
              }
            });
    return solutions;
  }

  /** An export sorts them into a folder for each verdict, and drops the exceptions. */
  static List<SampleSubmission> exported(ProblemFolder folder) {
    List<SampleSubmission> solutions = new ArrayList<>();
    for (NamedFile file : Graders.under(folder, folder.root().resolve("solutions"))) {
      boolean model = file.name().matches("(model_solution|correct)/.*");
      solutions.add(
          new SampleSubmission(
              "solutions/" + file.name(),
              file.path(),
              model ? List.of(Verdict.CORRECT.on(null)) : List.of()));
    }
    return solutions;
  }

  private static Map<String, YamlNode> entries(ProblemFolder folder) {
    return folder.has(FILE) ? Json.read(folder.declared(folder.root(), FILE)).entries() : Map.of();
  }

  private static List<ExpectedResult> expected(YamlNode node, Map<String, Group> subtasks) {
    Verdict usual = Verdict.of(Json.required(node, "verdict"));
    YamlNode except = node.at("except").allowOnly(List.copyOf(subtasks.keySet()));
    List<ExpectedResult> expected = new ArrayList<>();
    subtasks.forEach(
        (name, group) -> {
          Optional<Verdict> own = except.get(name).map(Verdict::of);
          // Setters seldom write down that a wrong solution passes the samples.
          if (own.isPresent() || group.maxScore() > 0 || usual.required.isEmpty()) {
            Set<String> tests =
                group.tests().stream().map(TestCase::name).collect(Collectors.toSet());
            expected.add(own.orElse(usual).on(new ExpectedResult.Scope(group.name(), tests)));
          }
        });
    return expected;
  }
}
