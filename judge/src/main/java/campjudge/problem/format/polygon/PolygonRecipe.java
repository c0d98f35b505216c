package campjudge.problem.format.polygon;

import campjudge.problem.BadInputException;
import campjudge.problem.Recipe;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.XmlNode;
import campjudge.problem.format.RecipeReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to make what a standard Polygon package leaves out. */
public final class PolygonRecipe {
  private PolygonRecipe() {}

  public static Recipe read(ProblemFolder folder, Path data, @Nullable Tool reference) {
    XmlNode problem = PolygonPackage.problem(folder);
    XmlNode testset = PolygonPackage.testset(problem);
    var assets = new PolygonAssets(folder, problem);
    List<Recipe.Entry> entries = new ArrayList<>();
    for (XmlNode node : testset.all("tests/test")) {
      int number = entries.size() + 1;
      Path input =
          PolygonPackage.testPath(folder, data, testset.required("input-path-pattern"), number);
      Path answer =
          PolygonPackage.testPath(folder, data, testset.required("answer-path-pattern"), number);
      if (!Files.exists(answer) && problem.first("assets/interactor").isPresent()) {
        throw new BadInputException(
            answer,
            "is missing, and an interactor's answers cannot be made here; download the full package");
      }
      entries.add(
          new Recipe.Entry(
              PolygonPackage.testName(number),
              origin(assets, node, input),
              nameIn(data, input),
              nameIn(data, answer),
              true));
    }
    return new Recipe(
        folder.name(),
        folder.root(),
        data,
        reference != null ? reference : assets.mainSolution().orElse(null),
        entries,
        List.of());
  }

  private static String nameIn(Path data, Path file) {
    return Locations.real(data).relativize(Locations.real(file)).toString();
  }

  private static Recipe.Origin origin(PolygonAssets assets, XmlNode test, Path input) {
    List<String> words = RecipeReader.words(test.attribute("cmd"));
    String obstacle = "this test has no generator, and " + input + " is missing";
    if (!words.isEmpty()) {
      Optional<Tool> generator = assets.executable(words.get(0));
      boolean several = !test.attribute("from-file").isEmpty();
      if (generator.isPresent() && !several) {
        return new Recipe.Generated(generator.get(), words.subList(1, words.size()));
      }
      obstacle =
          "the generator '"
              + words.get(0)
              + (several
                  ? "' writes several tests at once, which is not supported"
                  : "' is not among the <executables>");
    }
    if (Files.exists(input)) {
      return new Recipe.Given();
    }
    throw test.error(obstacle + "; download the full package");
  }
}
