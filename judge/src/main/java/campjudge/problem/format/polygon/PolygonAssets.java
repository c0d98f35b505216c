package campjudge.problem.format.polygon;

import static campjudge.problem.setter.ExpectedResult.Result.AC;
import static campjudge.problem.setter.ExpectedResult.Result.MLE;
import static campjudge.problem.setter.ExpectedResult.Result.RE;
import static campjudge.problem.setter.ExpectedResult.Result.TLE;
import static campjudge.problem.setter.ExpectedResult.Result.WA;

import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.NamedFile;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.XmlNode;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Graders;
import campjudge.problem.format.Tools;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.SampleSubmission;
import campjudge.problem.setter.SetterFiles;
import campjudge.problem.setter.Validator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The programs of a Polygon package. */
record PolygonAssets(ProblemFolder folder, XmlNode problem) {
  /**
   * @param chosen replaces the package's checker, but not its interactor
   */
  Checker checker(@Nullable Checker chosen) {
    if (chosen != null) {
      return chosen;
    }
    return problem.first("assets/interactor").isPresent()
            && problem.first("assets/checker").isEmpty()
        ? new Checker.None()
        : checker(problem.required("assets/checker"));
  }

  TaskKind kind() {
    XmlNode judging = problem.required("judging");
    String count = judging.attribute("run-count");
    List<String> runs =
        problem.all("assets/interactor/runs/run").stream()
            .map(run -> run.text(String::strip))
            .toList();
    // Packages from before run-count have only a tag.
    boolean tagged =
        problem.all("tags/tag").stream()
            .anyMatch(tag -> tag.attribute("value").equals("run-twice"));
    boolean twice = count.isEmpty() ? tagged : count.equals("2");
    if (!twice && List.of("", "1").contains(count) && runs.size() <= 1) {
      return pass();
    }
    if (twice
        && pass() instanceof TaskKind.Interactive
        && (count.isEmpty() || runs.equals(List.of("1", "2")))) {
      return new TaskKind.MultiPass(pass(), 2, TaskKind.MultiPass.Style.POLYGON);
    }
    throw judging.error(PolygonMessage.MULTI_PASS.with());
  }

  private TaskKind pass() {
    return problem
        .first("assets/interactor")
        .<TaskKind>map(node -> new TaskKind.Interactive(existingTool(node), protocol(), true))
        .orElse(new TaskKind.Batch());
  }

  /** The resources that are built with a solution. */
  List<Rules.Include> graders() {
    List<NamedFile> files = new ArrayList<>();
    for (XmlNode resource : problem.all("files/resources/file")) {
      if (names(resource, "assets/asset").contains("solution")) {
        Path file = resource.attribute("path", typed -> folder.declared(folder.root(), typed));
        String extension = FilenameUtils.getExtension(file.toString());
        Optional<String> language = folder.sources().languageOf(extension);
        boolean compiled = names(resource, "stages/stage").contains("compile");
        if (language.isPresent()
            ? !(compiled || language.get().equals("python")) || !isFor(resource, language.get())
            : !compiled || !folder.sources().isHeader(extension)) {
          throw resource.error(PolygonMessage.SOLUTION_RESOURCE.with(file.getFileName()));
        }
        files.add(NamedFile.of(file));
      }
    }
    return Graders.of(folder, files.stream().distinct().toList(), "");
  }

  private static List<String> names(XmlNode resource, String path) {
    return resource.all(path).stream().map(node -> node.attribute("name")).toList();
  }

  /** Whether a resource's types, such as {@code cpp.*}, include some of a language's. */
  private static boolean isFor(XmlNode resource, String language) {
    String family = language.equals("pascal") ? "pas" : language;
    return Stream.of(resource.attribute("for-types").split("[;,\\s]+", -1))
        .anyMatch(type -> type.matches("\\*?|" + Pattern.quote(family) + "([^a-z].*)?"));
  }

  private Checker checker(XmlNode node) {
    if (!List.of("", "testlib").contains(node.attribute("type"))) {
      throw node.error(PolygonMessage.UNSUPPORTED_CHECKER.with(node.attribute("type")));
    }
    String name = node.attribute("name");
    return StockChecker.named(name.startsWith("std::") ? name.replaceAll("^std::|\\.cpp$", "") : "")
        .<Checker>map(Checker.Stock::new)
        .orElseGet(() -> Checkers.program(existingTool(node), protocol()));
  }

  private Protocol protocol() {
    String percent = problem.required("judging").attribute("treat-points-from-checker-as-percent");
    return percent.equals("true") ? Protocol.POLYGON_PERCENT : Protocol.POLYGON;
  }

  SetterFiles setterFiles(List<PolygonTest> tests) {
    List<Validator.Call> calls = tests.stream().map(PolygonAssets::call).toList();
    return new SetterFiles(
        Stream.of("assets/validators/validator", "assets/validator")
            .flatMap(path -> problem.all(path).stream())
            .map(node -> new Validator(tool(source(node)), 0, true, calls, obstacle(node)))
            .toList(),
        problem.all("assets/solutions/solution").stream()
            .filter(node -> !node.attribute("tag").equals("do-not-run"))
            .map(this::submission)
            .toList());
  }

  private SampleSubmission submission(XmlNode node) {
    List<ExpectedResult> expected = expected(node.attribute("tag"));
    var sample =
        new SampleSubmission(
            path(node), source(node), expected, List.of(), Set.of(), obstacle(node));
    return node.required("source").attribute("type").startsWith("python.pypy")
        ? sample.inLanguage("pypy")
        : sample;
  }

  private static String path(XmlNode program) {
    return program.required("source").attribute("path");
  }

  Optional<Tool> mainSolution() {
    return problem.all("assets/solutions/solution").stream()
        .filter(node -> node.attribute("tag").equals("main"))
        .findFirst()
        .map(node -> tool(source(node)));
  }

  /** A test's command calls its generator by the source's name, without the extension. */
  Optional<Tool> executable(String name) {
    return problem.all("files/executables/executable").stream()
        .filter(node -> FilenameUtils.getBaseName(path(node)).equals(name))
        .findFirst()
        .map(node -> tool(source(node)));
  }

  private static Validator.Call call(PolygonTest test) {
    return new Validator.Call(
        test.name(),
        test.group().isEmpty()
            ? List.of("--testset", "tests")
            : List.of("--testset", "tests", "--group", test.group()));
  }

  private static List<ExpectedResult> expected(String tag) {
    return switch (tag) {
      case "main", "accepted" -> failsOnlyWith(AC);
      case "wrong-answer", "presentation-error" -> failsOnlyWith(WA);
      case "time-limit-exceeded" -> failsOnlyWith(TLE);
      case "memory-limit-exceeded" -> failsOnlyWith(MLE);
      case "runtime-error" -> failsOnlyWith(RE);
      case "time-limit-exceeded-or-accepted" -> failsOnlyWith(TLE, AC);
      case "time-limit-exceeded-or-memory-limit-exceeded" -> failsOnlyWith(TLE, MLE);
      case "rejected", "failed" -> failsOnlyWith(WA, TLE, MLE, RE);
      default -> List.of();
    };
  }

  /** Some test ends in one of these, and the others do too or pass. */
  private static List<ExpectedResult> failsOnlyWith(
      ExpectedResult.Result first, ExpectedResult.Result... rest) {
    Set<ExpectedResult.Result> permitted = EnumSet.of(first, rest);
    permitted.add(AC);
    return List.of(new ExpectedResult(permitted, EnumSet.of(first, rest)));
  }

  /** Its extension does not tell Python 2 from Python 3. */
  private static @Nullable Message obstacle(XmlNode program) {
    return program.required("source").attribute("type").matches("python\\.(pypy)?2.*")
        ? PolygonMessage.IN_PYTHON2.with()
        : null;
  }

  private Tool existingTool(XmlNode node) {
    Message obstacle = obstacle(node);
    if (obstacle != null) {
      throw node.error(PolygonMessage.CANNOT_RUN.with(obstacle));
    }
    return tool(
        node.required("source").attribute("path", typed -> folder.declared(folder.root(), typed)));
  }

  private Tool tool(Path source) {
    Path headers = folder.root().resolve("files");
    return Files.isDirectory(headers)
        ? Tools.of(folder, source, folder.inside(headers))
        : Tools.of(folder, source);
  }

  /** Grading needs no validator or solution, so a missing one is left for verifying to find. */
  private Path source(XmlNode node) {
    return node.required("source")
        .attribute("path", typed -> folder.inside(Locations.resolve(folder.root(), typed)));
  }
}
