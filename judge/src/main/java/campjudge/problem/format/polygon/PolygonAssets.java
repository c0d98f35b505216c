package campjudge.problem.format.polygon;

import static campjudge.problem.setter.ExpectedResult.Result.AC;
import static campjudge.problem.setter.ExpectedResult.Result.MLE;
import static campjudge.problem.setter.ExpectedResult.Result.RE;
import static campjudge.problem.setter.ExpectedResult.Result.TLE;
import static campjudge.problem.setter.ExpectedResult.Result.WA;

import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.Protocol;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.XmlNode;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Tools;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.SampleSubmission;
import campjudge.problem.setter.SetterFiles;
import campjudge.problem.setter.Validator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    return problem
        .first("assets/interactor")
        .<TaskKind>map(node -> new TaskKind.Interactive(existingTool(node), protocol(), true))
        .orElse(new TaskKind.Batch());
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
    return new SampleSubmission(
        path(node), source(node), expected, List.of(), Set.of(), obstacle(node));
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
