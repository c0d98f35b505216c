package campjudge.problem.format.tps;

import campjudge.problem.BadInputException;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.Tools;
import campjudge.problem.format.cms.CmsPrograms;
import campjudge.problem.setter.Recipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the tests are made from {@code gen/data}, under the names that TPS gives them. */
final class TpsRecipe {
  private TpsRecipe() {}

  static Recipe read(TpsTask task, Path data, @Nullable Tool reference) {
    ProblemFolder folder = task.folder();
    Path gen = folder.root().resolve("gen");
    Path file = gen.resolve("data");
    if (!Files.exists(file)) {
      throw new BadInputException(file, TpsMessage.NO_GEN_DATA.with());
    }
    var script = new GenData(folder.file(file), task.type().equals("OutputOnly"));
    List<Recipe.Entry> entries = new ArrayList<>();
    for (GenData.Command command : script.commands()) {
      String test = command.test();
      try {
        Recipe.Origin origin = framed(folder, gen, origin(folder, gen, command.words()));
        entries.add(new Recipe.Entry(test, origin, test + ".in", test + ".out", false));
      } catch (BadInputException e) {
        throw new BadInputException(file, command.line(), e.reason());
      }
    }
    return new Recipe(
        folder.name(),
        folder.root(),
        data,
        reference != null ? reference : TpsSolutions.model(folder),
        entries,
        List.of(new Recipe.Written(TpsSubtask.MAPPING, script.mapping())));
  }

  private static Recipe.Origin origin(ProblemFolder folder, Path gen, List<String> words) {
    String name = words.get(0);
    if (name.equals("manual") || name.equals("copy")) {
      if (words.size() != 2) {
        throw new BadInputException(TpsMessage.ONE_FILE.with(name));
      }
      Path base = name.equals("manual") ? gen.resolve("manual") : gen;
      return new Recipe.Copied(folder.declared(base, words.get(1)));
    }
    // TPS prefers a script to a compiled program of the same name.
    Path source =
        Stream.concat(Stream.of("sh", "py", "cpp"), folder.sources().extensions().stream())
            .map(extension -> Locations.resolve(gen, name + "." + extension))
            .filter(Files::exists)
            .findFirst()
            .filter(found -> CmsPrograms.isSource(folder, found))
            .orElseThrow(() -> new BadInputException(TpsMessage.NO_GENERATOR.with(name)));
    return new Recipe.Generated(
        Tools.of(folder, folder.file(source)), words.subList(1, words.size()));
  }

  private static Recipe.Origin framed(ProblemFolder folder, Path gen, Recipe.Origin body) {
    List<Recipe.Origin> parts = new ArrayList<>(List.of(body));
    if (Files.exists(gen.resolve("input.header"))) {
      parts.add(0, new Recipe.Copied(folder.file(gen.resolve("input.header"))));
    }
    if (Files.exists(gen.resolve("input.footer"))) {
      parts.add(new Recipe.Copied(folder.file(gen.resolve("input.footer"))));
    }
    return parts.size() == 1 ? body : new Recipe.Joined(parts);
  }
}
