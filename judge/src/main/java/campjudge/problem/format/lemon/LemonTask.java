package campjudge.problem.format.lemon;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Counting;
import campjudge.problem.Group;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.SetterFiles;
import campjudge.problem.StockChecker;
import campjudge.problem.Tool;
import campjudge.problem.ToolLimits;
import campjudge.problem.TypedNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One problem of a Lemon contest. */
public final class LemonTask {
  private static final int MAX_PRECISION = 18;

  /** As the file has them. */
  record Fields(
      @Nullable String sourceFileName,
      @Nullable String inputFileName,
      @Nullable String outputFileName,
      @Nullable Boolean standardInputCheck,
      @Nullable Boolean standardOutputCheck,
      boolean subFolderCheck,
      int taskType,
      @Nullable Integer comparisonMode,
      @Nullable Integer realPrecision,
      @Nullable String diffArguments,
      @Nullable String specialJudge,
      @Nullable Map<String, String> compilerConfiguration,
      @Nullable List<LemonSubtasks.Fields> testCases) {}

  private final Path file;
  private final LemonData data;
  private final Fields fields;
  private final String name;

  LemonTask(Path file, LemonData data, Fields fields) {
    this.file = file;
    this.data = data;
    this.fields = fields;
    name = Objects.requireNonNullElse(fields.sourceFileName(), "");
    if (!TypedNames.isFileName(name)) {
      throw new BadInputException(file, "a task needs a 'sourceFileName' such as road");
    }
  }

  /** What its sources are called. */
  public String name() {
    return name;
  }

  public boolean inSubFolder() {
    return fields.subFolderCheck();
  }

  /**
   * Reads the task's tests and rules.
   *
   * @param notes hears where the problem is not judged exactly as Lemon would
   */
  public Problem read(Overrides overrides, Consumer<String> notes) {
    try {
      if (fields.taskType() != 0) {
        throw new BadInputException(
            (fields.taskType() == 1 ? "answer-only tasks" : "tasks with a grader")
                + " are not supported; list the other problems in contest.yaml");
      }
      Checker checker = checker(text -> notes.accept(name + ": " + text));
      Group scoring =
          new LemonSubtasks(data, overrides, checker)
              .read(required(fields.testCases(), "testCases"));
      var compilers =
          new LemonCompilers(Objects.requireNonNullElse(fields.compilerConfiguration(), Map.of()));
      return new Problem(
          name, data.root(), scoring, rules(compilers), SetterFiles.NONE, compilers.guesses());
    } catch (BadInputException e) {
      throw new BadInputException(file, "task " + name + ": " + e.getMessage());
    }
  }

  private Rules rules(LemonCompilers compilers) {
    return new Rules(
        required(fields.standardInputCheck(), "standardInputCheck")
            ? null
            : required(fields.inputFileName(), "inputFileName"),
        required(fields.standardOutputCheck(), "standardOutputCheck")
            ? null
            : required(fields.outputFileName(), "outputFileName"),
        true,
        List.of(),
        LemonCompilers.RATES,
        compilers.languages(),
        null,
        new Counting(true, false),
        ToolLimits.UNSTATED,
        ToolLimits.UNSTATED);
  }

  private Checker checker(Consumer<String> notes) {
    int mode = required(fields.comparisonMode(), "comparisonMode");
    return switch (mode) {
      case 0 -> new Checker.LemonLines(true);
      case 1 -> new Checker.Stock(StockChecker.LCMP);
      case 2 -> likeDiff(required(fields.diffArguments(), "diffArguments"), notes);
      case 3 -> numbers(required(fields.realPrecision(), "realPrecision"));
      case 4 -> specialJudge(Protocol.LEMON, notes);
      case 5 -> specialJudge(Protocol.LEMON_TESTLIB, notes);
      default -> throw new BadInputException("the comparisonMode " + mode + " is not supported");
    };
  }

  private static Checker numbers(int digits) {
    if (digits < 0 || digits > MAX_PRECISION) {
      throw new BadInputException(
          "the realPrecision " + digits + " is out of range; use 0 to " + MAX_PRECISION);
    }
    double bound = Double.parseDouble("1e-" + digits);
    return new Checker.Tokens(false, false, new Checker.Tolerance(bound, bound));
  }

  private static Checker likeDiff(String arguments, Consumer<String> notes) {
    boolean spaceChange = false;
    boolean trailingSpace = false;
    for (String argument : arguments.strip().split("\\s+", -1)) {
      switch (argument) {
        case "", "-a", "--text", "-q", "--brief", "--strip-trailing-cr" -> {}
        case "-b", "--ignore-space-change" -> spaceChange = true;
        case "-Z", "--ignore-trailing-space" -> trailingSpace = true;
        default ->
            throw new BadInputException(
                "the diff argument '" + argument + "' is not supported; choose another comparison");
      }
    }
    String forgiven =
        spaceChange
            ? "spaces at the start of a line, and empty lines at the end"
            : trailingSpace
                ? "empty lines at the end"
                : "the style of line ends, and a missing last newline";
    notes.accept(
        "compared as 'diff " + arguments.strip() + "' would, but also forgiving " + forgiven);
    return spaceChange
        ? new Checker.Stock(StockChecker.LCMP)
        : trailingSpace ? new Checker.Lines() : new Checker.Strict();
  }

  private Checker specialJudge(Protocol protocol, Consumer<String> notes) {
    String program = required(fields.specialJudge(), "specialJudge");
    if (program.isBlank()) {
      throw new BadInputException("names no special judge; choose one in LemonLime");
    }
    Tool source = data.sourceOf(program);
    String sourceName = String.valueOf(source.path().getFileName());
    if (!program.endsWith(sourceName)) {
      notes.accept(
          "the special judge data/" + program + " is built from " + sourceName + " beside it");
    }
    return new Checker.External(List.of(source), protocol, List.of());
  }

  static <T> T required(@Nullable T value, String key) {
    if (value == null) {
      throw new BadInputException("'" + key + "' is missing; save the contest in LemonLime again");
    }
    return value;
  }
}
