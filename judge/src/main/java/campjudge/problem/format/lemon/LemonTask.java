package campjudge.problem.format.lemon;

import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Counting;
import campjudge.problem.Group;
import campjudge.problem.NamedFile;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.TypedNames;
import campjudge.problem.format.Checkers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** One problem of a Lemon contest. */
public final class LemonTask {
  private static final int MAX_PRECISION = 18;

  /** The values of {@code taskType}. */
  private static final int TRADITIONAL = 0;

  private static final int ANSWERS_ONLY = 1;
  private static final int INTERACTION = 2;
  private static final int COMMUNICATION = 3;

  /**
   * One of the sources that a contestant writes for a communication task.
   *
   * @param path from the contestant's folder, or from the task's folder in it
   * @param name what it is compiled as
   */
  public record SourceFile(String path, String name) {}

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
      @Nullable String answerFileExtension,
      @Nullable String interactor,
      @Nullable String interactorName,
      @Nullable String grader,
      @Nullable List<String> sourceFilesPath,
      @Nullable List<String> sourceFilesName,
      @Nullable List<String> graderFilesPath,
      @Nullable List<String> graderFilesName,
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

  /** Empty unless it is a communication task. */
  public List<SourceFile> sourceFiles() {
    return fields.taskType() == COMMUNICATION
        ? paired(fields.sourceFilesPath(), fields.sourceFilesName(), SourceFile::new)
        : List.of();
  }

  private <T> List<T> paired(
      @Nullable List<String> paths,
      @Nullable List<String> names,
      BiFunction<String, String, T> pair) {
    if (paths == null
        || names == null
        || paths.size() != names.size()
        || !names.stream().allMatch(TypedNames::isFileName)) {
      throw new BadInputException(
          file, LemonMessage.IN_TASK.with(name, LemonMessage.UNNAMED_FILES.with()));
    }
    return IntStream.range(0, paths.size())
        .mapToObj(i -> pair.apply(paths.get(i), names.get(i)))
        .toList();
  }

  /**
   * Reads the task's tests and rules.
   *
   * @param notes hears where the problem is not judged exactly as Lemon would
   */
  public Problem toProblem(Overrides overrides, Consumer<Message> notes) {
    try {
      if (fields.taskType() < TRADITIONAL || fields.taskType() > COMMUNICATION) {
        throw new BadInputException(LemonMessage.UNSUPPORTED_TYPE.with(fields.taskType()));
      }
      Checker checker = checker(note -> notes.accept(CommonMessage.ABOUT.with(name, note)));
      Group scoring =
          new LemonSubtasks(data, overrides, checker)
              .read(required(fields.testCases(), "testCases"));
      if (fields.taskType() == ANSWERS_ONLY) {
        return new Problem(name, data.root(), scoring).withRules(answerRules(scoring));
      }
      var compilers =
          new LemonCompilers(Objects.requireNonNullElse(fields.compilerConfiguration(), Map.of()));
      return new Problem(name, data.root(), scoring)
          .withRules(rules(compilers))
          .withGuesses(compilers.guesses());
    } catch (BadInputException e) {
      throw new BadInputException(file, LemonMessage.IN_TASK.with(name, e.reason()));
    }
  }

  private Rules answerRules(Group scoring) {
    String extension = required(fields.answerFileExtension(), "answerFileExtension");
    return Rules.PLAIN.with(
        rules -> {
          rules.kind = new TaskKind.OutputOnly();
          rules.outputNames =
              scoring.tests().stream()
                  .map(TestCase::input)
                  .distinct()
                  .map(
                      input ->
                          new Rules.OutputName(
                              input, FilenameUtils.getBaseName(input.toString()) + "." + extension))
                  .toList();
        });
  }

  private List<Rules.Include> includes() {
    if (fields.taskType() == INTERACTION) {
      List<NamedFile> files = new ArrayList<>();
      // Lemon compiles it as C++, whatever it is called.
      files.add(new NamedFile("__grader.cpp", data.file(required(fields.grader(), "grader"))));
      String header = required(fields.interactor(), "interactor");
      if (!header.isBlank()) {
        files.addAll(
            paired(
                List.of(header),
                List.of(required(fields.interactorName(), "interactorName")),
                this::named));
      }
      return List.of(
          new Rules.Include(
              "cpp",
              files,
              files.get(0).name(),
              name,
              files.stream().skip(1).map(NamedFile::name).toList()));
    }
    if (fields.taskType() == COMMUNICATION) {
      if (sourceFiles().isEmpty()) {
        throw new BadInputException(LemonMessage.UNNAMED_FILES.with());
      }
      return data.graders(paired(fields.graderFilesPath(), fields.graderFilesName(), this::named));
    }
    return List.of();
  }

  private NamedFile named(String path, String as) {
    return new NamedFile(as, data.file(path));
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
          rules.includes = includes();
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
