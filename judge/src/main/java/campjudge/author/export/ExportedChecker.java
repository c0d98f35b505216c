package campjudge.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.author.generate.Template;
import campjudge.check.TestlibUse;
import campjudge.language.Source;
import campjudge.problem.Checker;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.store.Blobs;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Restates a problem's checker as the default validator's flags, or as an output validator. */
record ExportedChecker(Problem problem, Archive archive, ExportedPrograms programs, Blobs blobs) {
  private static final String FOLDER = "output_validator";
  private static final Pattern GIVES_POINTS =
      Pattern.compile("\\b(quitp|quitpi|_pc)\\s*\\(|\\b_points\\b");
  private static final Pattern NEEDS_HYDRO = Pattern.compile("HYDRO_|\"(/w/|user_code|user_out)");

  /** Adds the validator, if one is needed, and returns how to find each test's arguments. */
  Function<TestCase, List<String>> add() throws IOException, InterruptedException {
    List<Checker> checkers = problem.tests().stream().map(TestCase::checker).distinct().toList();
    if (checkers.stream().map(ExportedChecker::program).distinct().count() > 1) {
      throw Export.refusal(problem, ExportMessage.CHECKERS_BY_TEST.with());
    }
    Checker checker = checkers.get(0);
    Optional<TaskKind.Interactive> interactive = ExportedKind.of(problem).interactive();
    if (interactive.isPresent()) {
      TaskKind.Interactive kind = interactive.get();
      if (kind.protocol() != Protocol.ICPC) {
        throw Export.refusal(problem, ExportMessage.TESTLIB_INTERACTOR.with());
      }
      programs.addTool(FOLDER, kind.interactor(), true);
      return test -> test.interactorCall().arguments();
    }
    if (!checkers.stream().allMatch(ExportedChecker::canBeExpressed)) {
      throw Export.refusal(problem, ExportMessage.COMPARISON.with());
    }
    if (checker instanceof Checker.External external) {
      addExternal(external);
    } else if (mode(checker).isPresent()) {
      archive.addText(FOLDER + "/compare.py", Template.resource("export/compare.py"));
      archive.note(ExportMessage.PYTHON_COMPARISON.with(mode(checker).get()));
      if (checker instanceof Checker.Exact) {
        // For any other checker, this judge would mend the tests' line ends when it reads the zip.
        archive.addText("judge.yaml", "checker: exact\n");
      }
    } else if (checker instanceof Checker.Stock stock
        && tokens(stock.checker()).tolerance() != null) {
      archive.note(ExportMessage.STOCK_CHECKER_REPLACED.with(stock.checker().label()));
    }
    return test -> arguments(test.checker());
  }

  private static boolean canBeExpressed(Checker checker) {
    return checker instanceof Checker.External
        || checker instanceof Checker.Stock
        || checker instanceof Checker.Tokens
        || mode(checker).isPresent();
  }

  private void addExternal(Checker.External external) throws IOException, InterruptedException {
    if (external.programs().size() > 1) {
      throw Export.refusal(problem, ExportMessage.SEVERAL_VALIDATORS.with());
    }
    Tool tool = external.programs().get(0);
    switch (external.protocol()) {
      case ICPC -> programs.addTool(FOLDER, tool, true);
      case TESTLIB, POLYGON, POLYGON_PERCENT, LEMON_TESTLIB, HYDRO_TESTLIB ->
          addTestlib(programs.sources().read(tool), external);
      default ->
          throw Export.refusal(problem, ExportMessage.PROTOCOL.with(external.protocol().label()));
    }
  }

  private void addTestlib(Source source, Checker.External checker) throws IOException {
    boolean registers = false;
    if (!source.language().equals("cpp")) {
      throw Export.refusal(problem, ExportMessage.CHECKER_NOT_CPP.with());
    }
    for (Source.Part file : source.files()) {
      String text =
          file.name().endsWith("testlib.h") ? "" : new String(blobs.read(file.content()), UTF_8);
      if (GIVES_POINTS.matcher(text).find()
          || TestlibUse.of(checker.protocol(), text) == TestlibUse.HYDRO_SCORES) {
        throw Export.refusal(problem, ExportMessage.PARTIAL_POINTS.with(file.name()));
      }
      if (checker.protocol() == Protocol.HYDRO_TESTLIB && NEEDS_HYDRO.matcher(text).find()) {
        throw Export.refusal(problem, ExportMessage.HYDRO_CHECKER.with());
      }
      registers |= text.contains("registerTestlibCmd");
      archive.add(FOLDER + "/" + file.name(), blobs.path(file.content()), true);
    }
    // The exported script goes by the exit status, which these two judges ignore.
    if (!registers
        && Set.of(Protocol.LEMON_TESTLIB, Protocol.HYDRO_TESTLIB).contains(checker.protocol())) {
      throw Export.refusal(
          problem, ExportMessage.CHECKER_WITHOUT_TESTLIB.with(checker.protocol().label()));
    }
    for (String script : List.of("build", "run")) {
      archive.addText(FOLDER + "/" + script, Template.resource("export/testlib-" + script));
    }
  }

  /** Equal for checkers that one validator can stand for. */
  private static Object program(Checker checker) {
    if (checker instanceof Checker.External external) {
      return external.programs();
    }
    return mode(checker).isPresent();
  }

  /** The argument to compare.py, for a comparison that the default validator cannot make. */
  private static Optional<String> mode(Checker checker) {
    if (checker instanceof Checker.Stock stock) {
      return Optional.of(stock.checker().label()).filter(Set.of("lcmp", "fcmp", "uncmp")::contains);
    }
    return Optional.ofNullable(
        Map.<Checker, String>of(
                new Checker.Lines(),
                "lines",
                new Checker.Strict(),
                "strict",
                new Checker.Exact(),
                "exact")
            .get(checker));
  }

  private static List<String> arguments(Checker checker) {
    if (checker instanceof Checker.External external) {
      return external.arguments();
    }

    return mode(checker)
        .map(List::of)
        .orElseGet(
            () ->
                flags(
                    checker instanceof Checker.Stock stock
                        ? tokens(stock.checker())
                        : (Checker.Tokens) checker));
  }

  private static Checker.Tokens tokens(StockChecker stock) {
    Checker.Tolerance tolerance =
        switch (stock) {
          case RCMP4 -> new Checker.Tolerance(1e-4, 1e-4);
          case RCMP6, DCMP -> new Checker.Tolerance(1e-6, 1e-6);
          case RCMP9 -> new Checker.Tolerance(1e-9, 1e-9);
          case RCMP, ACMP -> new Checker.Tolerance(1.5e-6, 0);
          case RNCMP -> new Checker.Tolerance(1.5e-5, 0);
          default -> null;
        };
    return new Checker.Tokens(
        stock != StockChecker.YESNO && stock != StockChecker.NYESNO, false, tolerance);
  }

  private static List<String> flags(Checker.Tokens tokens) {
    List<String> flags = new ArrayList<>();
    if (tokens.caseSensitive()) {
      flags.add("case_sensitive");
    }
    if (tokens.spaceSensitive()) {
      flags.add("space_change_sensitive");
    }
    Checker.Tolerance tolerance = tokens.tolerance();
    if (tolerance != null) {
      flags.addAll(
          List.of(
              "float_absolute_tolerance",
                  BigDecimal.valueOf(tolerance.absolute()).stripTrailingZeros().toPlainString(),
              "float_relative_tolerance",
                  BigDecimal.valueOf(tolerance.relative()).stripTrailingZeros().toPlainString()));
    }
    return flags;
  }
}
