package campjudge.problem.format.uoj;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Graders;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.format.SettingsBesideTests;
import campjudge.problem.format.Solutions;
import campjudge.problem.format.Tools;
import campjudge.problem.setter.SetterFiles;
import campjudge.problem.setter.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;

/** The data of a UOJ problem that uses the built-in judger. */
public final class UojPackage extends SettingsBesideTests {
  private static final String CONF = "problem.conf";
  private static final Limits DEFAULTS = new Limits(1000, 256L << 20, 64L << 20);

  @Override
  public String name() {
    return "uoj";
  }

  @Override
  protected boolean isMarker(String name) {
    return name.equals(CONF);
  }

  @Override
  public List<NamedFile> handouts(ProblemFolder folder) {
    return Graders.under(folder, data(folder).resolve("download"));
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    UojConf conf = UojConf.read(folder.file(data.resolve(CONF)));
    TaskKind kind =
        conf.isOn("interaction_mode")
            ? new TaskKind.Interactive(required(folder, conf, "interactor"), Protocol.UOJ, true)
            : conf.isOn("submit_answer") ? new TaskKind.OutputOnly() : new TaskKind.Batch();
    Checker checker = settings.checker() != null ? settings.checker() : checker(folder, conf, kind);
    IntFunction<TestCase> test = number -> test(folder, conf, settings, checker, number);
    List<TestCase> tests =
        IntStream.rangeClosed(1, conf.whole("n_tests", 10)).mapToObj(test).toList();
    if (tests.isEmpty()) {
      throw conf.error(UojMessage.NO_TESTS.with());
    }
    List<TestCase> extra =
        IntStream.rangeClosed(1, kind.takesOutputs() ? 0 : conf.whole("n_ex_tests", 0))
            .mapToObj(number -> test.apply(-number))
            .toList();
    Group scoring = UojScoring.of(conf, tests, extra);
    List<Message> guesses = new ArrayList<>();
    if (conf.values().get("n_tests").isEmpty()) {
      guesses.add(UojMessage.NO_COUNT.with());
    }
    guesses.addAll(
        Guesses.ofLimits(
            settings,
            DEFAULTS,
            kind.takesOutputs() || conf.values().get("time_limit").isPresent(),
            kind.takesOutputs() || conf.values().get("memory_limit").isPresent()));
    return new Problem(folder.name(), folder.root(), scoring)
        .withRules(
            Rules.PLAIN.with(
                rules -> {
                  rules.includes = includes(folder, conf);
                  rules.outputToken = conf.values().get("token").map(YamlNode::text).orElse(null);
                }))
        .withKind(kind)
        .withSetterFiles(setterFiles(folder, conf, kind, scoring))
        .withGuesses(guesses);
  }

  /** Extra tests have negative numbers, and the first of them are the samples. */
  private static TestCase test(
      ProblemFolder folder, UojConf conf, Settings settings, Checker checker, int number) {
    String extra = number < 0 ? "ex_" : "";
    int index = Math.abs(number);
    Function<String, Path> file =
        role ->
            folder.namedIn(
                conf.file(),
                extra
                    + conf.text(role + "_pre", role)
                    + index
                    + "."
                    + conf.text(role + "_suf", "txt"));
    var limits =
        new Limits(
            conf.of("time_limit", number, text -> Numbers.millis(text, "s"))
                .orElse(DEFAULTS.timeMs()),
            conf.of("memory_limit", number, text -> Numbers.bytes(text, "m"))
                .orElse(DEFAULTS.memoryBytes()),
            conf.of("output_limit", number, text -> Numbers.bytes(text, "m"))
                .orElse(DEFAULTS.outputBytes()));
    return new TestCase(
        extra + index,
        file.apply("input"),
        file.apply("output"),
        number < 0 && index <= conf.whole("n_sample_tests", 0),
        0,
        settings.over(limits),
        checker);
  }

  private static Checker checker(ProblemFolder folder, UojConf conf, TaskKind kind) {
    if (kind instanceof TaskKind.Interactive) {
      return new Checker.None();
    }
    YamlNode name = conf.values().at("use_builtin_checker");
    if (name.isEmpty()) {
      return Checkers.program(required(folder, conf, "chk"), Protocol.UOJ);
    }
    return name.text().equals("bcmp")
        ? new Checker.Exact()
        : new Checker.Stock(
            StockChecker.named(name.text())
                .orElseThrow(
                    () ->
                        name.error(
                            UojMessage.UNSUPPORTED_KEY.with(
                                "use_builtin_checker " + name.text()))));
  }

  private static List<Rules.Include> includes(ProblemFolder folder, UojConf conf) {
    boolean implemented = conf.isOn("with_implementer");
    List<NamedFile> files = new ArrayList<>();
    for (NamedFile file : Graders.under(folder, conf.file().resolveSibling("require"))) {
      String language =
          folder.sources().languageOf(FilenameUtils.getExtension(file.name())).orElse("");
      if (language.matches("c|cpp") && !file.name().startsWith("implementer.")) {
        throw new BadInputException(file.path(), UojMessage.OTHER_SOURCE.with());
      }
      if (implemented || language.isEmpty()) {
        files.add(file);
      }
    }
    List<Rules.Include> includes = Graders.of(folder, files, conf.text("answer_unit_name", ""));
    if (implemented && includes.stream().noneMatch(Rules.Include::isGrader)) {
      throw conf.error(UojMessage.NO_IMPLEMENTER.with());
    }
    return includes;
  }

  private static SetterFiles setterFiles(
      ProblemFolder folder, UojConf conf, TaskKind kind, Group scoring) {
    List<Validator.Call> calls =
        scoring.tests().stream().map(test -> new Validator.Call(test.name(), List.of())).toList();
    return new SetterFiles(
        program(folder, conf, "val").map(tool -> new Validator(tool, 0, calls)).stream().toList(),
        program(folder, conf, "std").filter(tool -> !kind.takesOutputs()).stream()
            .map(tool -> Solutions.accepted(tool.path()))
            .toList());
  }

  private static Tool required(ProblemFolder folder, UojConf conf, String stem) {
    return program(folder, conf, stem)
        .orElseThrow(() -> conf.error(UojMessage.NO_PROGRAM.with(stem)));
  }

  /** A name such as {@code chk20.cpp} gives the version of the language too. */
  private static Optional<Tool> program(ProblemFolder folder, UojConf conf, String stem) {
    Pattern name = Pattern.compile(stem + "(|03|11|14|17|20|23)\\.\\w+");
    return folder.list(conf.file().resolveSibling("")).stream()
        .filter(file -> name.matcher(file.getFileName().toString()).matches())
        .filter(file -> folder.sources().isSource(file.toString()))
        .findFirst()
        .map(file -> Tools.of(folder, folder.file(file)));
  }
}
