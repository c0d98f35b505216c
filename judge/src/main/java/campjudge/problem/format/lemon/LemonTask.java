package campjudge.problem.format.lemon;

import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Counting;
import campjudge.problem.Group;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.StockChecker;
import campjudge.problem.Tool;
import campjudge.problem.TypedNames;
import campjudge.problem.format.Checkers;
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
      throw new BadInputException(file, LemonMessage.NO_SOURCE_NAME.with());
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
  public Problem toProblem(Overrides overrides, Consumer<Message> notes) {
    try {
      if (fields.taskType() != 0) {
        throw new BadInputException(
            (fields.taskType() == 1 ? LemonMessage.ANSWER_ONLY : LemonMessage.WITH_GRADER).with());
      }
      Checker checker = checker(note -> notes.accept(CommonMessage.ABOUT.with(name, note)));
      Group scoring =
          new LemonSubtasks(data, overrides, checker)
              .read(required(fields.testCases(), "testCases"));
      var compilers =
          new LemonCompilers(Objects.requireNonNullElse(fields.compilerConfiguration(), Map.of()));
      return new Problem(name, data.root(), scoring)
          .withRules(rules(compilers))
          .withGuesses(compilers.guesses());
    } catch (BadInputException e) {
      throw new BadInputException(file, LemonMessage.IN_TASK.with(name, e.reason()));
    }
  }

  private Rules rules(LemonCompilers compilers) {
    return Rules.PLAIN.with(
        rules -> {
          if (!required(fields.standardInputCheck(), "standardInputCheck")) {
            rules.inputFile = required(fields.inputFileName(), "inputFileName");
          }
          if (!required(fields.standardOutputCheck(), "standardOutputCheck")) {
            rules.outputFile = required(fields.outputFileName(), "outputFileName");
          }
          rules.mayWriteFiles = true;
          rules.rates = LemonCompilers.RATES;
          rules.languages = compilers.languages();
          rules.counting = new Counting(true, false);
        });
  }

  private Checker checker(Consumer<Message> notes) {
    int mode = required(fields.comparisonMode(), "comparisonMode");
    return switch (mode) {
      case 0 -> new Checker.LemonLines(true);
      case 1 -> new Checker.Stock(StockChecker.LCMP);
      case 2 -> likeDiff(required(fields.diffArguments(), "diffArguments"), notes);
      case 3 -> numbers(required(fields.realPrecision(), "realPrecision"));
      case 4 -> specialJudge(Protocol.LEMON, notes);
      case 5 -> specialJudge(Protocol.LEMON_TESTLIB, notes);
      default -> throw new BadInputException(LemonMessage.UNSUPPORTED_MODE.with(mode));
    };
  }

  private static Checker numbers(int digits) {
    if (digits < 0 || digits > MAX_PRECISION) {
      throw new BadInputException(LemonMessage.BAD_PRECISION.with(digits, MAX_PRECISION));
    }
    double bound = Double.parseDouble("1e-" + digits);
    return new Checker.Tokens(false, false, new Checker.Tolerance(bound, bound));
  }

  private static Checker likeDiff(String arguments, Consumer<Message> notes) {
    boolean spaceChange = false;
    boolean trailingSpace = false;
    for (String argument : arguments.strip().split("\\s+", -1)) {
      switch (argument) {
        case "", "-a", "--text", "-q", "--brief", "--strip-trailing-cr" -> {}
        case "-b", "--ignore-space-change" -> spaceChange = true;
        case "-Z", "--ignore-trailing-space" -> trailingSpace = true;
        default -> throw new BadInputException(LemonMessage.UNSUPPORTED_DIFF.with(argument));
      }
    }
    LemonMessage note =
        spaceChange
            ? LemonMessage.DIFF_SPACE_CHANGE
            : trailingSpace ? LemonMessage.DIFF_TRAILING_SPACE : LemonMessage.DIFF_PLAIN;
    notes.accept(note.with(arguments.strip()));
    return spaceChange
        ? new Checker.Stock(StockChecker.LCMP)
        : trailingSpace ? new Checker.Lines() : new Checker.Strict();
  }

  private Checker specialJudge(Protocol protocol, Consumer<Message> notes) {
    String program = required(fields.specialJudge(), "specialJudge");
    if (program.isBlank()) {
      throw new BadInputException(LemonMessage.NO_JUDGE.with());
    }
    Tool source = data.sourceOf(program);
    String sourceName = String.valueOf(source.path().getFileName());
    if (!program.endsWith(sourceName)) {
      notes.accept(LemonMessage.JUDGE_BUILT_FROM.with(program, sourceName));
    }
    return Checkers.program(source, protocol);
  }

  static <T> T required(@Nullable T value, String key) {
    if (value == null) {
      throw new BadInputException(LemonMessage.MISSING_KEY.with(key));
    }
    return value;
  }
}
