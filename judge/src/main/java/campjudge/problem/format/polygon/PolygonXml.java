package campjudge.problem.format.polygon;

import campjudge.problem.BadInputException;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.XmlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A package's {@code problem.xml}, checked to ask for nothing that the judge cannot do. */
record PolygonXml(ProblemFolder folder, XmlNode problem, XmlNode judging, XmlNode testset) {
  static final String FILE = "problem.xml";

  private static final Pattern PATH_PATTERN = Pattern.compile("[^%\\v]*%(0[1-9])?d[^%\\v]*");

  static PolygonXml read(ProblemFolder folder) {
    XmlNode problem = XmlNode.read(folder.file(folder.root().resolve(FILE))).required("problem");
    XmlNode judging = problem.required("judging");
    problem.all("files/resources/file").forEach(PolygonXml::refuseAttached);
    Optional<XmlNode> scorer = problem.first("assets/scorer");
    if (scorer.isPresent()) {
      throw scorer.get().error(PolygonMessage.CUSTOM_SCORER.with());
    }
    for (XmlNode assets : problem.all("assets")) {
      assets.allowOnly("checker", "interactor", "validator", "validators", "solutions");
    }
    judging.allowOnly(
        "testset",
        "input-file",
        "output-file",
        "run-count",
        "cpu-name",
        "cpu-speed",
        "os",
        "treat-points-from-checker-as-percent");
    return new PolygonXml(folder, problem, judging, testset(judging));
  }

  private static XmlNode testset(XmlNode judging) {
    XmlNode testset =
        judging.all("testset").stream()
            .filter(node -> node.attribute("name").equals("tests"))
            .findFirst()
            .orElseThrow(() -> judging.error(PolygonMessage.NO_TESTSET.with()));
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
    for (XmlNode test : testset.all("tests/test")) {
      test.allowOnly(
          "method", "cmd", "from-file", "description", "sample", "group", "points", "verdict");
    }
    for (XmlNode group : testset.all("groups/group")) {
      group.allowOnly("name", "points", "points-policy", "feedback-policy", "dependencies");
    }
    return testset;
  }

  /**
   * Polygon builds or runs a resource with the programs that it names. Headers are found anyway.
   */
  private static void refuseAttached(XmlNode resource) {
    for (XmlNode asset : resource.all("assets/asset")) {
      String name = asset.attribute("name");
      if (!List.of("validator", "solution").contains(name)
          && !resource.attribute("path").matches(".*\\.(h|hpp)")) {
        throw asset.error(PolygonMessage.RESOURCE.with(name));
      }
    }
  }

  /** Their files need not exist yet. */
  List<PolygonTest> tests(Path data) {
    List<PolygonTest> tests = new ArrayList<>();
    for (XmlNode node : testset.all("tests/test")) {
      int number = tests.size() + 1;
      String name = String.format(Locale.ROOT, "%02d", number);
      Path input = path(data, "input-path-pattern", number);
      Path answer = path(data, "answer-path-pattern", number);
      tests.add(new PolygonTest(name, input, answer, node));
    }
    return tests;
  }

  private Path path(Path data, String element, int number) {
    XmlNode pattern = testset.required(element);
    return folder.inside(pattern.text(text -> Locations.resolve(data, filledIn(text, number))));
  }

  private static String filledIn(String pattern, int number) {
    if (!PATH_PATTERN.matcher(pattern).matches()) {
      throw new BadInputException(PolygonMessage.BAD_PATH_PATTERN.with(pattern));
    }
    return String.format(Locale.ROOT, pattern, number);
  }
}
