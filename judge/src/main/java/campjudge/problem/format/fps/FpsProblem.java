package campjudge.problem.format.fps;

import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Format;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.format.Solutions;
import campjudge.problem.format.StatementFinder;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.loose.LooseTests;
import campjudge.problem.setter.SampleSubmission;
import campjudge.problem.setter.SetterFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One problem of an FPS file, judged as HUSTOJ does in its OI mode. */
record FpsProblem(FpsItem item) implements Format {
  static final String DATA = "data";
  private static final String SAMPLE = "sample";
  private static final Pattern MARK = Pattern.compile("[^\\[]+\\[(\\d{1,6})");
  private static final int USUAL_MARK = 10;
  private static final List<String> ELEMENTS =
      List.of(
          "title",
          "url",
          "time_limit",
          "memory_limit",
          "description",
          "input",
          "output",
          "hint",
          "source",
          "src",
          "base64",
          "sample_input",
          "sample_output",
          "test_input",
          "test_output",
          "solution",
          "template",
          "prepend",
          "append",
          "spj",
          "tpj",
          "remote_oj",
          "remote_id");

  /** HUSTOJ's names for languages, in lower case. */
  private static final Map<String, String> EXTENSIONS =
      Map.of(
          "c", "c", "c++", "cpp", "pascal", "pas", "java", "java", "python", "py", "go", "go",
          "rust", "rs");

  @Override
  public String name() {
    return "fps";
  }

  @Override
  public Optional<Path> marker(ProblemFolder folder) {
    return Optional.of(item.file());
  }

  @Override
  public Path data(ProblemFolder folder) {
    return folder.root().resolve(DATA);
  }

  @Override
  public boolean findsTest(String name) {
    return false;
  }

  @Override
  public StatementFinder.Places statementPlaces() {
    return new StatementFinder.Places(List.of(""), List.of(), "", FpsStatement.TITLE);
  }

  @Override
  public List<NamedFile> handouts(ProblemFolder folder) {
    return item.filled("template").stream()
        .flatMap(
            code ->
                extension(folder, code)
                    .map(ending -> new NamedFile("template." + ending, code.content()))
                    .stream())
        .toList();
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    for (FpsItem.Element element : item.elements()) {
      if (!element.blank() && !ELEMENTS.contains(element.name())) {
        throw item.error(FpsMessage.UNSUPPORTED.with(element.name()));
      }
    }
    Limits usual = LooseTests.DEFAULT_LIMITS;
    Optional<Long> time = limit("time_limit", List.of("s", "ms"), Numbers::millis);
    Optional<Long> memory = limit("memory_limit", List.of("mb", "kb"), Numbers::bytes);
    Limits limits =
        settings.over(
            new Limits(time.orElse(usual.timeMs()), memory.orElse(usual.memoryBytes()), null));
    List<TestFiles> files = tests();
    Group scoring = scoring(files, limits, checker(folder, data));
    List<Message> guesses =
        new ArrayList<>(Guesses.ofLimits(settings, usual, time.isPresent(), memory.isPresent()));
    if (files.get(0).name().equals(SAMPLE)) {
      guesses.add((files.size() == 1 ? FpsMessage.ONLY_SAMPLE : FpsMessage.SAMPLE_COUNTS).with());
    }
    return new Problem(folder.name(), folder.root(), scoring)
        .withRules(withCodeAround(folder, data, guesses))
        .withSetterFiles(new SetterFiles(List.of(), solutions(folder, data)))
        .withGuesses(guesses);
  }

  /** The first unit is the default. */
  private Optional<Long> limit(
      String name, List<String> units, BiFunction<String, String, Long> parser) {
    return item.first(name)
        .map(
            element -> {
              String unit = element.attribute().toLowerCase(Locale.ROOT);
              if (!unit.isEmpty() && !units.contains(unit)) {
                throw item.error(FpsMessage.UNKNOWN_UNIT.with(unit, name));
              }
              try {
                return parser.apply(element.text().strip(), unit.isEmpty() ? units.get(0) : unit);
              } catch (BadInputException e) {
                throw item.error(CommonMessage.ABOUT.with(name, e.reason()));
              }
            });
  }

  private List<TestFiles> tests() {
    Map<String, Path> inputs = byName("test_input");
    Map<String, Path> answers = byName("test_output");
    Map<String, TestFiles> tests = new LinkedHashMap<>();
    if (inputs.isEmpty() && item.first("remote_oj").isPresent()) {
      throw item.error(FpsMessage.REMOTE.with(item.text("remote_oj").strip()));
    }
    List<FpsItem.Element> shownInputs = item.all("sample_input");
    List<FpsItem.Element> shownAnswers = item.all("sample_output");
    // HUSTOJ takes only the first sample, and only if it has an input.
    if (!shownInputs.isEmpty()
        && !shownAnswers.isEmpty()
        && !shownAnswers.get(0).blank()
        && (!shownInputs.get(0).blank() || inputs.isEmpty())) {
      tests.put(
          SAMPLE,
          new TestFiles(SAMPLE, shownInputs.get(0).content(), shownAnswers.get(0).content()));
    }
    for (String name :
        Stream.concat(inputs.keySet().stream(), answers.keySet().stream()).toList()) {
      Path input = inputs.get(name);
      Path answer = answers.get(name);
      if (input == null || answer == null) {
        throw item.error(FpsMessage.UNPAIRED.with(name));
      }
      tests.put(name, new TestFiles(name, input, answer));
    }
    if (tests.isEmpty()) {
      throw item.error(FpsMessage.NO_TESTS.with());
    }
    return List.copyOf(tests.values());
  }

  private Map<String, Path> byName(String element) {
    Map<String, Path> files = new LinkedHashMap<>();
    for (FpsItem.Element test : item.all(element)) {
      String name = test.attribute().isEmpty() ? "test" + files.size() : test.attribute();
      if (files.put(name, test.content()) != null) {
        throw item.error(FpsMessage.TWICE.with(element, name));
      }
    }
    return files;
  }

  /**
   * Tests share 100 points, unless a name such as {@code 3[20]} gives its own. Then those whose
   * names agree up to the first dot pass or fail together, and more than 100 are scaled down.
   */
  private Group scoring(List<TestFiles> files, Limits limits, Checker checker) {
    boolean marked = files.stream().anyMatch(test -> MARK.matcher(test.name()).lookingAt());
    double total = files.stream().mapToInt(FpsProblem::mark).sum();
    double scale = TestFiles.FULL_SCORE / (marked ? Math.max(total, TestFiles.FULL_SCORE) : total);
    Map<String, List<TestCase>> groups = new LinkedHashMap<>();
    for (TestFiles test : files) {
      groups
          .computeIfAbsent(
              marked ? test.name().split("\\.", -1)[0] : test.name(), unused -> new ArrayList<>())
          .add(
              new TestCase(
                  test.name(),
                  test.input(),
                  test.answer(),
                  test.name().equals(SAMPLE),
                  mark(test) * scale,
                  limits,
                  checker));
    }
    var parts = new Subtasks(item.file());
    groups.forEach(
        (id, tests) -> {
          if (tests.size() == 1) {
            parts.add(tests.get(0));
          } else {
            parts
                .add(id, Group.Aggregation.MIN, tests)
                .worth(tests.stream().mapToDouble(TestCase::maxScore).sum());
          }
        });
    return parts.total();
  }

  private static int mark(TestFiles test) {
    Matcher mark = MARK.matcher(test.name());
    return mark.lookingAt() ? Integer.parseInt(mark.group(1)) : USUAL_MARK;
  }

  private Checker checker(ProblemFolder folder, Path data) {
    FpsItem.Element code = item.first("tpj").or(() -> item.first("spj")).orElse(null);
    if (code == null) {
      return new Checker.Lines();
    }
    String extension =
        code.attribute().isEmpty()
            ? "c"
            : extension(folder, code)
                .orElseThrow(
                    () ->
                        item.error(
                            FpsMessage.UNSUPPORTED.with(
                                code.name() + " language=\"" + code.attribute() + "\"")));
    var tool = new Tool(saved(code.text(), data.resolve(code.name() + "." + extension)));
    // HUSTOJ has called testlib checkers with their files in two orders, so this one is tried.
    return code.name().equals("tpj")
        ? Checker.External.assumed(tool, Protocol.TESTLIB)
        : Checkers.program(tool, Protocol.HUSTOJ);
  }

  /**
   * Code before and after a submission can be given to C and C++, whose compilers include files. No
   * other language that has such code may be used.
   */
  private Rules withCodeAround(ProblemFolder folder, Path data, List<Message> guesses) {
    Map<String, String> wrapped = new TreeMap<>();
    for (String side : List.of("prepend", "append")) {
      for (FpsItem.Element code : item.filled(side)) {
        extension(folder, code)
            .ifPresent(
                ending -> {
                  String rest =
                      wrapped.getOrDefault(ending, "#include \"submission." + ending + "\"");
                  wrapped.put(
                      ending,
                      side.equals("prepend")
                          ? code.text() + "\n" + rest
                          : rest + "\n" + code.text());
                });
      }
    }
    List<Rules.Include> includes = new ArrayList<>();
    Set<String> barred = new TreeSet<>();
    wrapped.forEach(
        (ending, text) -> {
          if (ending.equals("c") || ending.equals("cpp")) {
            NamedFile entry = NamedFile.of(saved(text + "\n", data.resolve("around." + ending)));
            includes.add(
                new Rules.Include(ending, List.of(entry), entry.name(), "submission", List.of()));
          } else {
            folder.sources().languageOf(ending).ifPresent(barred::add);
          }
        });
    if (barred.isEmpty()) {
      return Rules.PLAIN.with(rules -> rules.includes = includes);
    }
    guesses.add(FpsMessage.CODE_AROUND.with(Message.list(barred)));
    List<String> allowed =
        folder.sources().extensions().stream()
            .flatMap(ending -> folder.sources().languageOf(ending).stream())
            .filter(language -> !barred.contains(language))
            .distinct()
            .toList();
    return Rules.PLAIN.with(
        rules -> {
          rules.includes = includes;
          rules.languages = allowed;
        });
  }

  private List<SampleSubmission> solutions(ProblemFolder folder, Path data) {
    List<SampleSubmission> solutions = new ArrayList<>();
    for (FpsItem.Element code : item.filled("solution")) {
      extension(folder, code)
          .map(
              ending ->
                  saved(
                      code.text(),
                      data.resolve("solution" + (solutions.size() + 1) + "." + ending)))
          .ifPresent(file -> solutions.add(Solutions.accepted(file)));
    }
    return solutions;
  }

  private static Optional<String> extension(ProblemFolder folder, FpsItem.Element code) {
    return Optional.ofNullable(EXTENSIONS.get(code.attribute().toLowerCase(Locale.ROOT)))
        .filter(extension -> folder.sources().languageOf(extension).isPresent());
  }

  private static Path saved(String code, Path file) {
    try {
      return Files.writeString(file, code);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
