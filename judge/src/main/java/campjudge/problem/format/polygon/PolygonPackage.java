package campjudge.problem.format.polygon;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TaskKind;
import campjudge.problem.Tool;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.XmlNode;
import campjudge.problem.format.Format;
import campjudge.problem.format.Settings;
import campjudge.problem.setter.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A package from Codeforces' Polygon, described by {@code problem.xml}. */
public final class PolygonPackage implements Format {

  @Override
  public String name() {
    return "polygon";
  }

  @Override
  public Optional<Path> marker(ProblemFolder folder) {
    return folder.has(PolygonXml.FILE) && !folder.has("problem.yaml")
        ? Optional.of(folder.root().resolve(PolygonXml.FILE))
        : Optional.empty();
  }

  @Override
  public Optional<Recipe> recipe(ProblemFolder folder, Path data, @Nullable Tool reference) {
    return Optional.of(PolygonRecipe.read(PolygonXml.read(folder), folder.inside(data), reference));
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
    PolygonXml xml = PolygonXml.read(folder);
    XmlNode testset = xml.testset();
    long time = testset.required("time-limit").text(text -> Numbers.millis(text, "ms"));
    long memory = testset.required("memory-limit").text(text -> Numbers.bytes(text, "b"));
    Limits limits = settings.over(new Limits(time, memory, null));
    List<PolygonTest> tests = existingTests(xml, data);
    var assets = new PolygonAssets(folder, xml.problem());
    TaskKind kind = assets.kind();
    List<Message> guesses = new ArrayList<>();
    Group scoring =
        new PolygonScoring(limits, assets.checker(settings.checker()), guesses).read(xml, tests);
    for (XmlNode other : xml.judging().all("testset")) {
      if (!other.equals(testset) && other.first("tests/test").isPresent()) {
        guesses.add(PolygonMessage.TESTSET_NOT_RUN.with(other.attribute("name")));
      }
    }
    String output = xml.judging().attribute("output-file");
    Rules rules = xml.judging().attribute("input-file", input -> Settings.files(input, output));
    return new Problem(folder.name(), folder.root(), scoring)
        .withRules(rules.withKind(kind).with(own -> own.includes = assets.graders()))
        .withSetterFiles(assets.setterFiles(tests))
        .withGuesses(guesses);
  }

  private static List<PolygonTest> existingTests(PolygonXml xml, Path data) {
    int listed = xml.testset().all("tests/test").size();
    XmlNode count = xml.testset().required("test-count");
    if (count.text(Numbers::whole) != listed) {
      throw count.error(PolygonMessage.WRONG_TEST_COUNT.with(listed));
    }
    if (listed == 0) {
      throw count.error(PolygonMessage.NO_TESTS.with());
    }
    List<PolygonTest> tests = xml.tests(data);
    for (PolygonTest test : tests) {
      for (Path file : List.of(test.input(), test.answer())) {
        if (!xml.folder().tree().isFile(file)) {
          throw new BadInputException(file, PolygonMessage.TEST_MISSING.with());
        }
        xml.folder().file(file);
      }
    }
    return tests;
  }
}
