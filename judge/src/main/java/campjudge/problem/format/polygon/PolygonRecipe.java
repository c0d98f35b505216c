package campjudge.problem.format.polygon;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.RecipeReader;
import campjudge.problem.setter.Recipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to make what a standard Polygon package leaves out. */
final class PolygonRecipe {
  private PolygonRecipe() {}

  static Recipe read(PolygonXml xml, Path data, @Nullable Tool reference) {
    ProblemFolder folder = xml.folder();
    var assets = new PolygonAssets(folder, xml.problem());
    List<Recipe.Entry> entries = new ArrayList<>();
    for (PolygonTest test : xml.tests(data)) {
      if (!Files.exists(test.answer()) && xml.problem().first("assets/interactor").isPresent()) {
        throw new BadInputException(
            test.answer(), PolygonMessage.INTERACTIVE_ANSWER_MISSING.with());
      }
      String input = nameIn(data, test.input());
      String answer = nameIn(data, test.answer());
      entries.add(new Recipe.Entry(test.name(), origin(assets, test), input, answer, true));
    }
    Tool solution = reference != null ? reference : assets.mainSolution().orElse(null);
    return new Recipe(folder.name(), folder.root(), data, solution, entries, List.of());
  }

  private static String nameIn(Path data, Path file) {
    return Locations.real(data).relativize(Locations.real(file)).toString();
  }

  private static Recipe.Origin origin(PolygonAssets assets, PolygonTest test) {
    List<String> words = RecipeReader.words(test.node().attribute("cmd"));
    Message obstacle = PolygonMessage.NO_GENERATOR.with(test.input());
    if (!words.isEmpty()) {
      String name = words.get(0);
      Optional<Tool> generator = assets.executable(name);
      boolean several = !test.node().attribute("from-file").isEmpty();
      if (generator.isPresent() && !several) {
        return new Recipe.Generated(generator.get(), words.subList(1, words.size()));
      }
      obstacle =
          several
              ? PolygonMessage.GENERATOR_OF_SEVERAL.with(name)
              : PolygonMessage.UNKNOWN_GENERATOR.with(name);
    }
    if (Files.exists(test.input())) {
      return new Recipe.Given();
    }
    throw test.node().error(obstacle);
  }
}
