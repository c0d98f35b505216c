package campjudge.problem.format.hydro;

import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TaskKind;
import campjudge.problem.TextFiles;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Format;
import campjudge.problem.format.Graders;
import campjudge.problem.format.Settings;
import campjudge.problem.format.bare.ForeignFormats;
import campjudge.problem.format.loose.LooseTests;
import campjudge.problem.setter.SetterFiles;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A problem exported from Hydro, or only its test data. */
public final class HydroPackage implements Format {
  public static final List<String> CONFIGS =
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
          "manager",
          "num_processes",
          "subtasks",
          "cases",
          "multi_pass",
          "user_extra_files",
          "judge_extra_files",
          "time_limit_rate",
          "memory_limit_rate");

  @Override
  public String name() {
    return "hydro";
  }

  @Override
  public Optional<Path> marker(ProblemFolder folder) {
    if (folder.has("problem.yaml")) {
      // Not parsed: nothing in it bears on judging, and Hydro's YAML allows tabs, unlike ours.
      Path file = folder.file(folder.root().resolve("problem.yaml"));
      String text = TextFiles.readSettings(file);
      return hasKey(text, "pid") || (hasKey(text, "title") && folder.has("testdata"))
          ? Optional.of(file)
          : Optional.empty();
    }
    return config(data(folder));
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

  @Override
  public List<NamedFile> handouts(ProblemFolder folder) {
    return Graders.under(folder, folder.root().resolve("additional_file"));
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
    var languages = new HydroLanguages(config, folder.sources());
    var programs = new HydroPrograms(folder, data, config, languages);
    TaskKind kind = programs.kind();
    Checker checker = programs.checker(kind, settings.checker());
    List<Message> guesses = new ArrayList<>();
    var subtasks = new HydroSubtasks(folder, data, settings, checker, guesses);
    Group scoring = subtasks.read(config, file);
    guesses.addAll(programs.guesses(checker, settings.checker()));
    guesses.addAll(languages.guesses());
    Rules files =
        List.of("", "default").contains(config.at("type").text()) ? files(config) : Rules.PLAIN;
    SetterFiles setterFiles = programs.setterFiles(scoring.tests());
    if (!folder.has("problem.yaml")) {
      ForeignFormats.refuseOtherToolsConfig(folder, data(folder));
    }
    Rules rules =
        files.with(
            own -> {
              own.kind = kind;
              own.rates = languages.rates();
              own.languages = languages.allowed();
              if (kind.takesOutputs()) {
                own.languages = List.of();
                own.outputNames = HydroAnswers.names(config, subtasks.numbered());
              } else {
                new HydroGrader(folder, data, config).addTo(own);
              }
            });
    return new Problem(folder.name(), folder.root(), scoring)
        .withRules(rules)
        .withSetterFiles(setterFiles)
        .withGuesses(guesses);
  }

  private static Rules files(YamlNode config) {
    return config
        .get("filename", name -> Settings.files(name + ".in", name + ".out"))
        .orElse(Rules.PLAIN);
  }

  /** For {@code input/1.in}, Hydro takes {@code 1.in} if it lies beside the configuration. */
  static Path file(ProblemFolder folder, Path data, String typed) {
    String flat = typed.replaceFirst("^[^/.][^/]*/(?=[^/]+$)", "");
    return folder.declared(
        data, folder.tree().isFile(Locations.resolve(data, flat)) ? flat : typed);
  }

  /** Hydro would ignore them, and with them the limits that were meant. */
  private static void refuseOtherFormatsKeys(YamlNode config) {
    for (Map.Entry<String, YamlNode> entry : config.entries().entrySet()) {
      if (entry.getKey().matches("(?i)(time|memory)[-_ ]?limit")) {
        throw entry.getValue().error(HydroMessage.FOREIGN_KEY.with(entry.getKey()));
      }
    }
  }
}
