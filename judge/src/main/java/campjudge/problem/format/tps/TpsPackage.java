package campjudge.problem.format.tps;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.Statements;
import campjudge.problem.TestCase;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Format;
import campjudge.problem.format.Graders;
import campjudge.problem.format.Settings;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.cms.CmsMessage;
import campjudge.problem.format.cms.CmsPrograms;
import campjudge.problem.format.cms.NamedStatements;
import campjudge.problem.format.loose.LooseTests;
import campjudge.problem.setter.Recipe;
import campjudge.problem.setter.SetterFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task of the IOI's Task Preparation System: the setter's folder, or its export for CMS. */
public final class TpsPackage implements Format {
  private static final Pattern TYPED =
      Pattern.compile(
          "\"task_type\"|\"type\"\\s*:\\s*\"(Batch|Communication|OutputOnly|TwoSteps|Notice)");

  @Override
  public String name() {
    return "tps";
  }

  @Override
  public Optional<Path> marker(ProblemFolder folder) {
    Path file = folder.root().resolve(TpsTask.FILE);
    // Other judges have a problem.json too.
    if (Files.isRegularFile(file)
        && TYPED.matcher(TextFiles.readSettings(folder.file(file))).find()) {
      return Optional.of(file);
    }
    return Stream.of("subtasks.json", "tests/mapping")
        .filter(folder::has)
        .map(folder.root()::resolve)
        .findFirst();
  }

  @Override
  public Path data(ProblemFolder folder) {
    return folder.root().resolve("tests");
  }

  @Override
  public boolean findsTest(String name) {
    return false;
  }

  @Override
  public Optional<Recipe> recipe(ProblemFolder folder, Path data, @Nullable Tool reference) {
    TpsTask task = TpsTask.read(folder);
    return task.isExport() ? Optional.empty() : Optional.of(TpsRecipe.read(task, data, reference));
  }

  @Override
  public Statements statements(Path root) {
    return new NamedStatements(
        root,
        Format.super.statements(root),
        () -> {
          YamlNode json = Json.read(root.resolve(TpsTask.FILE));
          return json.get("title").or(() -> json.get("name")).map(YamlNode::text);
        });
  }

  @Override
  public List<NamedFile> handouts(ProblemFolder folder) {
    // "files" tells TPS what to pack.
    return Stream.of("public", "attachments")
        .flatMap(name -> Graders.under(folder, folder.root().resolve(name)).stream())
        .filter(file -> !file.name().equals("files"))
        .toList();
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    TpsTask task = TpsTask.read(folder);
    Rules rules = task.rules();
    boolean timeless = rules.kind().takesOutputs() && task.json().get("time_limit").isEmpty();
    Limits limits = settings.over(timeless ? LooseTests.DEFAULT_LIMITS : task.limits());
    Checker checker = settings.checker() != null ? settings.checker() : task.checker();
    List<TpsSubtask> listed =
        task.isExport() ? TpsSubtask.exported(folder) : TpsSubtask.listed(folder, data);

    // The tests of a task with a grader hold the secret with which it signs its output.
    boolean showable = rules.includes().isEmpty() && !rules.kind().takesOutputs();
    Set<String> samples = new HashSet<>();
    listed.stream()
        .filter(subtask -> showable && subtask.points() == 0 && subtask.name().matches("samples?"))
        .forEach(subtask -> samples.addAll(subtask.tests()));
    Function<String, TestFiles> files =
        name ->
            new TestFiles(
                name, file(folder, data, name + ".in"), file(folder, data, name + ".out"));

    var subtasks = new Subtasks(folder.root());
    var validators = new TpsValidators(folder);
    Map<String, Group> groups = new LinkedHashMap<>();
    for (TpsSubtask subtask : listed) {
      List<TestCase> tests = new ArrayList<>();
      for (TestFiles test : subtask.tests().stream().map(files).toList()) {
        boolean sample = subtask.points() == 0 && samples.contains(test.name());
        tests.add(
            new TestCase(
                test.name(),
                test.input(),
                test.answer(),
                sample,
                subtask.points(),
                limits,
                checker));
      }
      Group group = subtasks.add(subtask.name(), Group.Aggregation.MIN, tests).toGroup();
      groups.put(subtask.name(), group);
      validators.add(subtask, group);
    }
    if (listed.isEmpty()) {
      List<String> names =
          CmsPrograms.filesIn(folder, data).stream()
              .filter(file -> file.toString().endsWith(".in"))
              .map(CmsPrograms::stemOf)
              .toList();
      if (names.isEmpty()) {
        throw new BadInputException(data, CmsMessage.NO_TESTS.with());
      }
      double points = TestFiles.FULL_SCORE / names.size();
      names.forEach(name -> subtasks.add(files.apply(name).toTest(points, limits, checker)));
    }
    int decimals = task.json().get("score_precision", Numbers::whole).orElse(2);
    Group total = subtasks.total(CmsPrograms.rounding(decimals));
    return new Problem(folder.name(), folder.root(), total)
        .withRules(CmsPrograms.withOutputNames(rules, total))
        .withSetterFiles(
            new SetterFiles(
                validators.all(),
                task.isExport()
                    ? TpsSolutions.exported(folder)
                    : TpsSolutions.listed(folder, groups)))
        .withGuesses(task.guesses());
  }

  private static Path file(ProblemFolder folder, Path data, String name) {
    Path file = folder.inside(Locations.resolve(data, name));
    if (!Files.exists(file) && folder.has("gen/data")) {
      throw new BadInputException(file, TpsMessage.NOT_GENERATED.with());
    }
    return folder.declared(data, name);
  }
}
