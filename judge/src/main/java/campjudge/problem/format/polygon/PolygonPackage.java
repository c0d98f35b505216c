package campjudge.problem.format.polygon;

import campjudge.problem.BadInputException;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Recipe;
import campjudge.problem.Rules;
import campjudge.problem.TaskKind;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.XmlNode;
import campjudge.problem.format.Format;
import campjudge.problem.format.Settings;
import campjudge.problem.format.TestFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A package from Codeforces' Polygon, described by {@code problem.xml}. */
public final class PolygonPackage implements Format {
  private static final String FILE = "problem.xml";
  private static final Pattern PATH_PATTERN =
      Pattern.compile("([^%\\v]*)(%(?:0[1-9])?d)([^%\\v]*)");

  @Override
  public String name() {
    return "polygon";
  }

  @Override
  public Optional<Path> marker(ProblemFolder folder) {
    return folder.has(FILE) && !folder.has("problem.yaml")
        ? Optional.of(folder.root().resolve(FILE))
        : Optional.empty();
  }

  @Override
  public Optional<Recipe> recipe(ProblemFolder folder, Path data, @Nullable Tool reference) {
    return Optional.of(PolygonRecipe.read(folder, folder.inside(data), reference));
  }

  @Override
  public Path data(ProblemFolder folder) {
    return folder.root();
  }

  @Override
  public boolean findsTest(String name) {
    return false;
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    Path file = folder.root().resolve(FILE);
    XmlNode problem = problem(folder);
    XmlNode judging = problem.required("judging");
    XmlNode testset = testset(problem);
    Limits limits =
        settings.over(
            new Limits(
                testset.required("time-limit").text(text -> Numbers.millis(text, "ms")),
                testset.required("memory-limit").text(text -> Numbers.bytes(text, "b")),
                null));
    PolygonAssets assets = new PolygonAssets(folder, problem);
    List<PolygonTest> tests = tests(folder, data, testset);
    TaskKind kind = assets.kind();
    var scoring = new PolygonScoring(limits, assets.checker(settings.checker()));
    return new Problem(
            folder.name(),
            folder.root(),
            scoring.read(testset, tests, file),
            rules(judging).withKind(kind),
            assets.setterFiles(tests))
        .withGuesses(scoring.guesses())
        .withGuesses(
            judging.all("testset").stream()
                .filter(other -> !other.equals(testset) && other.first("tests/test").isPresent())
                .map(other -> "the testset '" + other.attribute("name") + "' is not run")
                .toList());
  }

  static XmlNode problem(ProblemFolder folder) {
    XmlNode problem = XmlNode.read(folder.file(folder.root().resolve(FILE))).required("problem");
    refuseWhatWeCannotHonour(problem);
    return problem;
  }

  static XmlNode testset(XmlNode problem) {
    XmlNode judging = problem.required("judging");
    return judging.all("testset").stream()
        .filter(node -> node.attribute("name").equals("tests"))
        .findFirst()
        .orElseThrow(() -> judging.error("no <testset> is named 'tests'"));
  }

  private static void refuseWhatWeCannotHonour(XmlNode problem) {
    XmlNode judging = problem.required("judging");
    if (!List.of("", "1").contains(judging.attribute("run-count"))
        || problem.all("assets/interactor/runs/run").size() > 1) {
      throw judging.error("multi-pass problems (run-count) are not supported");
    }
    problem.all("files/resources/file").forEach(PolygonPackage::refuseAttached);
    Optional<XmlNode> scorer = problem.first("assets/scorer");
    if (scorer.isPresent()) {
      throw scorer.get().error("custom scorers are not supported");
    }
    problem
        .all("assets")
        .forEach(
            assets ->
                assets.allowOnly("checker", "interactor", "validator", "validators", "solutions"));
    judging.allowOnly(
        "testset",
        "input-file",
        "output-file",
        "run-count",
        "cpu-name",
        "cpu-speed",
        "os",
        "treat-points-from-checker-as-percent");
    XmlNode testset = testset(problem);
    testset.allowOnly(
        "name",
        "time-limit",
        "memory-limit",
        "test-count",
        "input-path-pattern",
        "output-path-pattern",
        "answer-path-pattern",
        "tests",
        "groups");
    testset
        .all("tests/test")
        .forEach(
            test ->
                test.allowOnly(
                    "method",
                    "cmd",
                    "from-file",
                    "description",
                    "sample",
                    "group",
                    "points",
                    "verdict"));
    testset
        .all("groups/group")
        .forEach(
            group ->
                group.allowOnly(
                    "name", "points", "points-policy", "feedback-policy", "dependencies"));
  }

  /**
   * Polygon builds or runs a resource with the programs that it names. Headers are found anyway.
   */
  private static void refuseAttached(XmlNode resource) {
    for (XmlNode asset : resource.all("assets/asset")) {
      String name = asset.attribute("name");
      if (name.equals("solution")) {
        throw asset.error("graders that are built with the solution are not supported");
      }
      if (!name.equals("validator") && !resource.attribute("path").matches(".*\\.(h|hpp)")) {
        throw asset.error("resources for the " + name + " are not supported, except headers");
      }
    }
  }

  private static Rules rules(XmlNode judging) {
    try {
      return Settings.files(judging.attribute("input-file"), judging.attribute("output-file"));
    } catch (BadInputException e) {
      throw judging.error(String.valueOf(e.getMessage()));
    }
  }

  private static List<PolygonTest> tests(ProblemFolder folder, Path data, XmlNode testset) {
    List<XmlNode> nodes = testset.all("tests/test");
    XmlNode count = testset.required("test-count");
    if (count.text(Numbers::whole) != nodes.size()) {
      throw count.error("this is not the number of <test> elements, which is " + nodes.size());
    }
    if (nodes.isEmpty()) {
      throw count.error("no tests");
    }
    List<PolygonTest> tests = new ArrayList<>();
    for (XmlNode node : nodes) {
      int number = tests.size() + 1;
      Path input = testFile(folder, data, testset.required("input-path-pattern"), number);
      Path answer = testFile(folder, data, testset.required("answer-path-pattern"), number);
      tests.add(new PolygonTest(new TestFiles(testName(number), input, answer), node));
    }
    return tests;
  }

  static String testName(int number) {
    return String.format(Locale.ROOT, "%02d", number);
  }

  static Path testPath(ProblemFolder folder, Path data, XmlNode pattern, int number) {
    return folder.inside(pattern.text(text -> Locations.resolve(data, filledIn(text, number))));
  }

  private static Path testFile(ProblemFolder folder, Path data, XmlNode pattern, int number) {
    Path file = testPath(folder, data, pattern, number);
    if (!folder.tree().isFile(file)) {
      throw new BadInputException(
          file,
          "is missing, as generated tests and all answers are in a standard Polygon package; run 'judge generate' to make them, or download the full package");
    }
    return folder.file(file);
  }

  private static String filledIn(String pattern, int number) {
    Matcher parts = PATH_PATTERN.matcher(pattern);
    if (!parts.matches()) {
      throw new BadInputException("'" + pattern + "' is not a path pattern such as tests/%02d");
    }
    return parts.group(1) + String.format(Locale.ROOT, parts.group(2), number) + parts.group(3);
  }
}
