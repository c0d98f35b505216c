package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TextFiles;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A problem exported from Hydro, or only its test data. */
final class HydroPackage implements Format {
  static final List<String> CONFIGS =
      List.of("config.yaml", "config.yml", "config.ini", "Config.ini");
  private static final List<String> KEYS =
      List.of(
          "type",
          "time",
          "memory",
          "filename",
          "checker",
          "checker_type",
          "interactor",
          "validator",
          "subtasks",
          "cases",
          "time_limit_rate",
          "memory_limit_rate");

  /** The judge's name for a language, and Hydro's for its dialects, the closest first. */
  private record Dialects(String language, List<String> patterns) {}

  private static final List<Dialects> LANGUAGES =
      List.of(
          new Dialects("c", List.of("c")),
          new Dialects("cpp", List.of("cc", "cc\\..*")),
          new Dialects("java", List.of("java")),
          new Dialects("python", List.of("py\\.py3", "py3?")),
          new Dialects("pascal", List.of("pas")));

  @Override
  public boolean recognises(ProblemFolder folder) {
    if (folder.has("problem.yaml")) {
      // Not parsed: nothing in it bears on judging, and Hydro's YAML allows tabs that ours does
      // not.
      String text = TextFiles.readSettings(folder.file(folder.root().resolve("problem.yaml")));
      return hasKey(text, "pid") || (hasKey(text, "title") && folder.has("testdata"));
    }
    return config(data(folder)).isPresent();
  }

  private static boolean hasKey(String yaml, String key) {
    return yaml.lines().anyMatch(line -> line.startsWith(key + ":"));
  }

  @Override
  public Path data(ProblemFolder folder) {
    Path exported = folder.root().resolve("testdata");
    if (folder.has("problem.yaml")) {
      return exported;
    }
    return Stream.of(folder.root(), exported)
        .filter(place -> config(place).isPresent())
        .findFirst()
        .orElseGet(() -> LooseTests.dataFolder(folder));
  }

  @Override
  public boolean findsTest(String name) {
    return !name.contains("/");
  }

  private static Optional<Path> config(Path data) {
    return CONFIGS.stream()
        .map(data::resolve)
        .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
        .findFirst();
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    Path file = config(data).or(() -> config(data(folder))).orElse(data.resolve(CONFIGS.get(0)));
    YamlNode config =
        file.toString().endsWith(".ini") ? HydroIni.read(folder.file(file)) : folder.yaml(file);
    config.refuseMisspelt(KEYS);
    refuseOtherFormatsKeys(config);
    HydroPrograms programs = new HydroPrograms(folder, data, config);
    Checker checker = programs.checker(settings.checker());
    Group scoring = new HydroSubtasks(folder, data, settings, checker).read(config, file);
    Rules files =
        config
            .get("filename")
            .filter(unused -> !(checker instanceof Checker.Interactive))
            .map(node -> node.as(name -> Settings.files(name + ".in", name + ".out")))
            .orElse(Rules.PLAIN);
    return new Problem(
        folder.name(),
        folder.root(),
        scoring,
        new Rules(files.inputFile(), files.outputFile(), false, List.of(), rates(config)),
        programs.materials(scoring.tests()));
  }

  /** Hydro would ignore them, and with them the limits that were meant. */
  private static void refuseOtherFormatsKeys(YamlNode config) {
    config
        .entries()
        .forEach(
            (key, node) -> {
              if (key.matches("(?i)(time|memory)[-_ ]?limit")) {
                throw node.error("Hydro has no key '" + key + "'; use 'time' and 'memory'");
              }
            });
  }

  private static List<Rules.Rate> rates(YamlNode config) {
    return LANGUAGES.stream()
        .map(
            dialects ->
                new Rules.Rate(
                    dialects.language(),
                    rate(config, "time_limit_rate", dialects),
                    rate(config, "memory_limit_rate", dialects)))
        .filter(rate -> rate.time() != 1 || rate.memory() != 1)
        .toList();
  }

  private static double rate(YamlNode config, String key, Dialects dialects) {
    Map<String, YamlNode> rates = config.get(key).map(YamlNode::entries).orElse(Map.of());
    return dialects.patterns().stream()
        .flatMap(
            pattern -> rates.entrySet().stream().filter(entry -> entry.getKey().matches(pattern)))
        .map(entry -> entry.getValue().as(HydroPackage::factor))
        .findFirst()
        .orElse(1.0);
  }

  private static double factor(String text) {
    double factor = Numbers.decimal(text);
    if (factor > 100 || (factor != 0 && factor < 0.01)) {
      throw new BadInputException("the rate " + text + " is out of range; use 0.01 to 100");
    }
    return factor == 0 ? 1 : factor;
  }
}
