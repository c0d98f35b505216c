package campjudge.problem.format.hydro;

import campjudge.problem.Checker;
import campjudge.problem.Protocol;
import campjudge.problem.SetterFiles;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.Validator;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Tools;
import campjudge.problem.format.loose.ProgramRole;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checker, interactor and validator that a Hydro configuration names. */
final class HydroPrograms {
  private static final Pattern UNSUPPLIED =
      Pattern.compile(
          "[\"'](HYDRO_(?:DOMAIN|RECORD|LANG|USER|CONTEST|TIME_USAGE|MEMORY_USAGE))[\"']");

  private final ProblemFolder folder;
  private final Path data;
  private final YamlNode config;

  HydroPrograms(ProblemFolder folder, Path data, YamlNode config) {
    this.folder = folder;
    this.data = data;
    this.config = config;
  }

  /**
   * @param chosen replaces the package's checker, but not its interactor
   */
  Checker checker(TaskKind kind, @Nullable Checker chosen) {
    if (chosen != null) {
      return chosen;
    }
    return kind instanceof TaskKind.Interactive
        ? new Checker.None()
        : config.get("checker_type").map(this::checkerOfType).orElse(new Checker.Lines());
  }

  TaskKind kind() {
    refuseWhatWeCannotHonour();
    Optional<YamlNode> type = config.get("type").filter(node -> !node.text().equals("default"));
    if (type.isEmpty()) {
      return new TaskKind.Batch();
    }
    YamlNode node = type.get();
    return switch (node.text()) {
      case "interactive" ->
          new TaskKind.Interactive(tool("interactor", node), Protocol.HYDRO_TESTLIB, true);
      case "submit_answer" -> throw node.error("answer-only problems are not supported");
      case "communication", "objective", "remote_judge" ->
          throw node.error("problems of the type '" + node.text() + "' are not supported");
      default -> throw node.unknown(List.of("default", "interactive"));
    };
  }

  /** Where Hydro passes over a program, or judges otherwise than the judge will. */
  List<String> guesses(TaskKind kind, Checker checker, @Nullable Checker chosen) {
    if (kind instanceof TaskKind.Interactive) {
      boolean terse =
          config
              .get("detail")
              .filter(node -> node.text().matches("(?i)false|case|none"))
              .isPresent();
      return terse
          ? List.of("a crash is RE, though Hydro overlooks it with 'detail' off")
          : List.of();
    }
    if (chosen != null
        || !(checker instanceof Checker.Lines || checker instanceof Checker.Strict)) {
      return List.of();
    }
    return Stream.concat(
            Stream.of("checker", "interactor")
                .flatMap(key -> fileName(key).stream())
                .map(YamlNode::text),
            folder.list(data).stream()
                .filter(file -> ProgramRole.of(file).isPresent())
                .map(file -> file.getFileName().toString()))
        .distinct()
        .map(name -> name + " is not used, as in Hydro: no checker_type or type calls for it")
        .toList();
  }

  private void refuseWhatWeCannotHonour() {
    refuse("redirect", "its tests are those of another problem; export that one");
    refuse("noOutputFile", "noOutputFile is not supported; list the cases");
    refuse("answers", "objective questions are not supported");
    Optional<YamlNode> passes = config.get("multi_pass");
    if (passes.isPresent() && passes.get().as(Numbers::whole) > 1) {
      throw passes.get().error("multi-pass problems are not supported");
    }
    for (YamlNode file : items("user_extra_files")) {
      if (!file.text().equals("testlib.h")) {
        throw file.error("graders and other user_extra_files are not supported");
      }
    }
    for (YamlNode file : items("judge_extra_files")) {
      // Headers are found beside the checker.
      if (!file.text().matches("[^/]*\\.(h|hh|hpp)")) {
        throw file.error("judge_extra_files other than headers are not supported");
      }
    }
  }

  private void refuse(String key, String why) {
    Optional<YamlNode> node = config.get(key);
    if (node.isPresent()
        && (node.get().isMapping()
            ? !node.get().entries().isEmpty()
            : !node.get().words().equals(List.of("false")))) {
      throw node.get().error(why);
    }
  }

  private List<YamlNode> items(String key) {
    return config.get(key).map(YamlNode::items).orElse(List.of());
  }

  private Checker checkerOfType(YamlNode type) {
    return switch (type.text()) {
      case "default" -> new Checker.Lines();
      case "strict" -> new Checker.Strict();
      case "testlib" ->
          StockChecker.named(required("checker", type).text())
              .<Checker>map(Checker.Stock::new)
              .orElseGet(() -> program(type, Protocol.HYDRO_TESTLIB));
      case "lemon" -> program(type, Protocol.LEMON);
      case "kattis" -> program(type, Protocol.HYDRO_KATTIS);
      case "hustoj" -> program(type, Protocol.HUSTOJ);
      case "qduoj" -> program(type, Protocol.HYDRO_QDUOJ);
      case "syzoj" -> program(type, Protocol.SYZOJ);
      default -> throw type.error("the checker_type '" + type.text() + "' is not supported");
    };
  }

  private Checker program(YamlNode type, Protocol protocol) {
    return new Checker.External(List.of(tool("checker", type)), protocol, List.of());
  }

  SetterFiles setterFiles(List<TestCase> tests) {
    List<Validator.Call> calls =
        tests.stream().map(test -> new Validator.Call(test.name(), List.of())).toList();
    return new SetterFiles(
        fileName("validator").map(node -> new Validator(tool(node), 0, calls)).stream().toList(),
        List.of());
  }

  private YamlNode required(String key, YamlNode neededBy) {
    return fileName(key)
        .orElseThrow(() -> neededBy.error("this needs a line '" + key + ": FILE' too"));
  }

  /** A program is given as a name, or as a file and its language. */
  private Optional<YamlNode> fileName(String key) {
    return config.get(key).flatMap(node -> node.isMapping() ? node.get("file") : Optional.of(node));
  }

  private Tool tool(String key, YamlNode neededBy) {
    YamlNode name = required(key, neededBy);
    config
        .get(key)
        .filter(YamlNode::isMapping)
        .flatMap(program -> program.get("lang"))
        .ifPresent(lang -> HydroLanguages.requireFit(lang, name.text()));
    Tool tool = tool(name);
    Matcher variable = UNSUPPLIED.matcher(TextFiles.readSettings(tool.path()));
    if (variable.find()) {
      throw name.error(name.text() + " reads " + variable.group(1) + ", which is not supported");
    }
    return tool;
  }

  private Tool tool(YamlNode name) {
    return Tools.of(folder, name.as(typed -> HydroPackage.file(folder, data, typed)));
  }
}
