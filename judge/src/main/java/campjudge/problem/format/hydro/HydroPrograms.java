package campjudge.problem.format.hydro;

import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.Protocol;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Tools;
import campjudge.problem.format.loose.ProgramRole;
import campjudge.problem.setter.SetterFiles;
import campjudge.problem.setter.Validator;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checker, interactor, manager and validator that a Hydro configuration names. */
record HydroPrograms(ProblemFolder folder, Path data, YamlNode config, HydroLanguages languages) {
  private static final int MOST_PASSES = 20;
  private static final Pattern UNSUPPLIED =
      Pattern.compile(
          "[\"'](HYDRO_(?:DOMAIN|RECORD|LANG|USER|CONTEST|TIME_USAGE|MEMORY_USAGE|MULTI_PASS))[\"']");

  /**
   * @param chosen replaces the package's checker, but not its interactor
   */
  Checker checker(TaskKind kind, @Nullable Checker chosen) {
    if (chosen != null) {
      return chosen;
    }
    return isInteractive() || kind instanceof TaskKind.Communication
        ? new Checker.None()
        : checkerOfType(config.at("checker_type"));
  }

  private boolean isInteractive() {
    return config.at("type").text().equals("interactive");
  }

  TaskKind kind() {
    refuseUnsupported();
    TaskKind pass = pass();
    int passes = passes();
    if (passes <= 1) {
      return pass;
    }
    boolean checked =
        pass instanceof TaskKind.Batch
            && config.at("checker_type").text().matches("testlib|kattis");
    if (passes > MOST_PASSES || !(checked || isInteractive())) {
      throw config.at("multi_pass").error(HydroMessage.MULTI_PASS.with(MOST_PASSES));
    }
    return new TaskKind.MultiPass(pass, passes, TaskKind.MultiPass.Style.ICPC);
  }

  private int passes() {
    return config.get("multi_pass", Numbers::whole).orElse(1);
  }

  private TaskKind pass() {
    YamlNode type = config.at("type");
    return switch (type.text()) {
      case "", "default" -> new TaskKind.Batch();
      case "interactive" ->
          new TaskKind.Interactive(tool("interactor", type), Protocol.HYDRO_TESTLIB, true);
      case "submit_answer" -> new TaskKind.OutputOnly();
      case "communication" -> communication(type);
      case "objective", "remote_judge" ->
          throw type.error(HydroMessage.UNSUPPORTED_TYPE.with(type.text()));
      default ->
          throw type.unknown(List.of("default", "interactive", "submit_answer", "communication"));
    };
  }

  private TaskKind communication(YamlNode type) {
    int most = TaskKind.Communication.MOST_PROCESSES;
    int processes = config.get("num_processes", Numbers::whole).orElse(0);
    if (processes < 1 || processes > most) {
      throw type.error(HydroMessage.BAD_PROCESSES.with(most));
    }
    return new TaskKind.Communication(
        tool("manager", type), Protocol.CMS, processes, TaskKind.Communication.Style.HYDRO);
  }

  /** Where Hydro passes over a program, or judges otherwise than the judge will. */
  List<Message> guesses(Checker checker, @Nullable Checker chosen) {
    if (isInteractive()) {
      boolean terse = config.at("detail").text().matches("(?i)false|case|none");
      return terse ? List.of(HydroMessage.CRASH_COUNTS.with()) : List.of();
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
        .map(name -> HydroMessage.PROGRAM_NOT_USED.with(name))
        .toList();
  }

  private void refuseUnsupported() {
    refuse("redirect", HydroMessage.REDIRECT.with());
    refuse("noOutputFile", HydroMessage.NO_OUTPUT_FILE.with());
    refuse("answers", HydroMessage.OBJECTIVE.with());
    for (YamlNode file : config.items("judge_extra_files")) {
      // Headers are found beside the checker.
      if (!file.text().matches("[^/]*\\.(h|hh|hpp)")) {
        throw file.error(HydroMessage.JUDGE_EXTRA_FILES.with());
      }
    }
  }

  /** Refuses the key unless it is false or an empty mapping. */
  private void refuse(String key, Message why) {
    YamlNode node = config.at(key);
    if (node.isMapping() ? !node.entries().isEmpty() : !node.words().equals(List.of("false"))) {
      config.forbid(key, why);
    }
  }

  private Checker checkerOfType(YamlNode type) {
    return switch (type.text()) {
      case "", "default" -> new Checker.Lines();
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
      default -> throw type.error(HydroMessage.UNSUPPORTED_CHECKER.with(type.text()));
    };
  }

  private Checker program(YamlNode type, Protocol protocol) {
    return Checkers.program(tool("checker", type), protocol);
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
        .orElseThrow(() -> neededBy.error(HydroMessage.PROGRAM_NOT_NAMED.with(key)));
  }

  /** A program is given as a name, or as a file and its language. */
  private Optional<YamlNode> fileName(String key) {
    return config.get(key).flatMap(node -> node.isMapping() ? node.get("file") : Optional.of(node));
  }

  private Tool tool(String key, YamlNode neededBy) {
    YamlNode name = required(key, neededBy);
    if (config.at(key).isMapping()) {
      config.at(key).get("lang").ifPresent(lang -> languages.requireExtension(lang, name.text()));
    }
    Tool tool = tool(name);
    String text = TextFiles.readSettings(tool.path());
    if (passes() > 1 && text.contains("state.txt")) {
      throw name.error(HydroMessage.READS_VARIABLE.with(name.text(), "state.txt"));
    }
    Matcher variable = UNSUPPLIED.matcher(text);
    if (variable.find()) {
      throw name.error(HydroMessage.READS_VARIABLE.with(name.text(), variable.group(1)));
    }
    return tool;
  }

  private Tool tool(YamlNode name) {
    return Tools.of(folder, name.as(typed -> HydroPackage.file(folder, data, typed)));
  }
}
