package campjudge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.check.CheckerProtocol;
import campjudge.check.TestText;
import campjudge.check.TestlibUse;
import campjudge.execute.Check;
import campjudge.execute.Runner;
import campjudge.execute.Task;
import campjudge.execute.WorkingFolder;
import campjudge.language.JudgedLimits;
import campjudge.language.Language;
import campjudge.language.Outputs;
import campjudge.language.OutputsMessage;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.store.Memo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A problem whose tests are copied into the store, cleaned, as they are first needed. */
final class StagedProblem implements Runner.Staging {
  private static final long DEFAULT_OUTPUT_BYTES = 64L << 20;
  private static final int SMALL_INPUT_BYTES = 600;

  private record Cleaned(Path file, boolean verbatim) {}

  private final Problem problem;
  private final Blobs blobs;
  private final boolean shares;
  private final SourceReader sources;
  private final Memo<Outputs> outputs = new Memo<>();
  private final Map<Tool, Memo<Source>> tools = new ConcurrentHashMap<>();
  private final Map<Source, Memo<TestlibUse>> uses = new ConcurrentHashMap<>();
  private final Set<Path> hiddenFolders = ConcurrentHashMap.newKeySet();
  private final Map<Cleaned, Memo<Hash>> staged = new ConcurrentHashMap<>();
  private final Map<Hash, Memo<Message>> oddities = new ConcurrentHashMap<>();

  /**
   * @param shares whether the tests of a Java submission may share a process
   */
  StagedProblem(Problem problem, Blobs blobs, SourceReader sources, boolean shares) {
    this.shares = shares;
    this.sources = sources.without(problem.setterFiles().ignored());
    this.problem = problem;
    this.blobs = blobs;
  }

  Problem problem() {
    return problem;
  }

  Blobs blobs() {
    return blobs;
  }

  SourceReader sources() {
    return sources;
  }

  Source adapt(Source given) throws IOException {
    if (given.holdsOutputs()) {
      return given;
    }
    return sources.including(given.under(problem.rules()), problem.rules());
  }

  /** Why the problem does not take an adapted source, if so. */
  Optional<Message> objectionTo(Source source) throws IOException {
    if (!source.objection().isEmpty()) {
      return Optional.of(source.objection());
    }
    if (source.holdsOutputs()) {
      return problem.kind().takesOutputs()
          ? Optional.empty()
          : Optional.of(OutputsMessage.NOT_WANTED.with());
    }
    Rules rules = problem.rules();
    if (!rules.takes(source.language(), familyOf(source))) {
      return Optional.of(GradeMessage.LANGUAGE_NOT_ALLOWED.with(Message.list(rules.languages())));
    }
    Long limit = rules.codeBytes();
    return limit != null && ownBytes(source) > limit
        ? Optional.of(GradeMessage.SOURCE_TOO_LONG.with(limit))
        : Optional.empty();
  }

  private String familyOf(Source source) {
    return sources.languages().all().stream()
        .filter(language -> language.name().equals(source.language()))
        .findFirst()
        .map(Language::family)
        .orElse(source.language());
  }

  private long ownBytes(Source source) throws IOException {
    Set<String> included = new HashSet<>(source.secret());
    problem.rules().includes().forEach(include -> included.addAll(include.offered()));
    long bytes = 0;
    for (Source.Part file : source.files()) {
      bytes += included.contains(file.name()) ? 0 : Files.size(blobs.path(file.content()));
    }
    return bytes;
  }

  Task.Run task(TestCase test, Source source) throws IOException, InterruptedException {
    return task(
        test,
        source.holdsOutputs() ? onlyFor(test, source) : source,
        input(test),
        test.answer() == null ? blobs.add(new byte[0]) : stage(test.answer(), test.isVerbatim()));
  }

  Outputs outputs() throws IOException, InterruptedException {
    return outputs.get(() -> new Outputs(problem));
  }

  /** One test's output, cleaned as its answer is, so that changing another runs nothing again. */
  private Source onlyFor(TestCase test, Source handIn) throws IOException, InterruptedException {
    Optional<Hash> given = outputs().outputFor(test, handIn);
    if (given.isEmpty()) {
      return new Source(Language.OUTPUT, List.of());
    }
    Hash content =
        test.isVerbatim() ? given.get() : blobs.add(TestText.open(blobs.path(given.get())));
    return new Source(Language.OUTPUT, List.of(new Source.Part("output", content)));
  }

  /** Copies a test ahead of its turn. */
  void prepare(TestCase test) {
    try {
      // The answer first, since a grading that has caught up starts with the input.
      if (test.answer() != null) {
        stage(test.answer(), test.isVerbatim());
      }
      input(test);
    } catch (IOException | BadInputException e) {
      // The grading reports it.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Running a source on any input and answer, under the rules of the given test. */
  Task.Run task(TestCase test, Source source, Hash input, Hash answer)
      throws IOException, InterruptedException {
    Check check = Runner.check(problem.kind(), test, answer, this);
    // A checker's message on a sample is shown, and may quote the output.
    boolean outputMayBeShown = test.sample() && !(check instanceof Check.Compare);
    return new Task.Run(
        source,
        test.arguments(),
        input,
        limits(test, source, Files.size(blobs.path(answer))),
        check,
        workingFolder(test),
        shares && !outputMayBeShown && source.language().equals(Language.JAVA));
  }

  JudgedLimits limits(TestCase test, Source source, long answerBytes) {
    Limits limits = problem.rules().limitsFor(source.language(), familyOf(source), test.limits());
    return new JudgedLimits(
        limits.timeMs(),
        limits.memoryBytes(),
        Objects.requireNonNullElse(limits.outputBytes(), DEFAULT_OUTPUT_BYTES + 2 * answerBytes),
        problem.rules().counting());
  }

  Hash input(TestCase test) throws IOException, InterruptedException {
    return stage(test.input(), test.isVerbatim());
  }

  @Override
  public CheckerProtocol protocolOf(
      Source program,
      Protocol protocol,
      List<String> arguments,
      List<String> environment,
      TestCase test)
      throws IOException, InterruptedException {
    TestlibUse use =
        protocol.isTestlib()
            ? uses.computeIfAbsent(program, unused -> new Memo<>())
                .get(() -> TestlibUse.of(protocol, ownText(program)))
            : TestlibUse.BY_HAND;
    // Results that do not depend on the test's worth stay cached when it changes.
    boolean inPoints = protocol == Protocol.LEMON || use == TestlibUse.HYDRO_SCORES;
    long fullScore = inPoints ? Math.max(1, Math.round(test.maxScore())) : 0;
    return new CheckerProtocol(
        protocol, arguments, environment, fullScore, use, problem.rules().validation());
  }

  private String ownText(Source program) throws IOException {
    var text = new StringBuilder();
    for (Source.Part file : program.files()) {
      if (!file.name().contains("testlib")) {
        text.append(new String(blobs.read(file.content()), UTF_8));
      }
    }
    return text.toString();
  }

  @Override
  public Source sourceOf(Tool tool) throws IOException, InterruptedException {
    Source source =
        tools.computeIfAbsent(tool, unused -> new Memo<>()).get(() -> sources.read(tool));
    source.files().forEach(file -> blobs.keep(file.content(), this));
    return source;
  }

  WorkingFolder workingFolder(TestCase test) throws IOException, InterruptedException {
    List<Source.Part> files = new ArrayList<>();
    Path folder = test.files();
    if (folder != null) {
      for (Path file : sources.filesOf(folder)) {
        files.add(new Source.Part(folder.relativize(file).toString(), stage(file, true)));
      }
    }
    Rules rules = problem.rules();
    return new WorkingFolder(
        files, rules.inputFile(), rules.outputFile(), rules.mayWriteFiles(), rules.outputToken());
  }

  private Hash stage(Path file, boolean verbatim) throws IOException, InterruptedException {
    Hash content =
        staged
            .computeIfAbsent(new Cleaned(file, verbatim), unused -> new Memo<>())
            .get(
                () -> {
                  if (!Files.isReadable(file)) {
                    throw new BadInputException(file, GradeMessage.UNREADABLE_TEST.with());
                  }
                  Path folder = file.toRealPath().resolveSibling("");
                  if (!hiddenFolders.contains(folder)) {
                    sources.languages().requireHidden(folder);
                    hiddenFolders.add(folder);
                  }
                  return TestText.store(blobs, file, verbatim);
                });
    blobs.keep(content, this);
    return content;
  }

  /** Whether an input is short enough to show whole. */
  boolean isSmall(Hash input) throws IOException {
    return Files.size(blobs.path(input)) <= SMALL_INPUT_BYTES;
  }

  String startOf(Hash input) throws IOException {
    try (InputStream in = Files.newInputStream(blobs.path(input))) {
      return new String(in.readNBytes(SMALL_INPUT_BYTES), UTF_8);
    }
  }

  /** What in an input may trip a right program, as an addition to its message; or nothing. */
  Message oddityOf(Hash input) throws IOException, InterruptedException {
    return oddities.computeIfAbsent(input, unused -> new Memo<>()).get(() -> findOddity(input));
  }

  private Message findOddity(Hash input) throws IOException {
    try (InputStream in = Files.newInputStream(blobs.path(input))) {
      byte[] chunk = new byte[1 << 16];
      byte previous = 0;
      for (int count; (count = in.read(chunk)) > 0; ) {
        for (int i = 0; i < count; previous = chunk[i++]) {
          if (chunk[i] == 0) {
            return VerdictMessage.INPUT_HAS_NUL.with();
          }
          if (chunk[i] == '\n' && (previous == ' ' || previous == '\t')) {
            return VerdictMessage.INPUT_HAS_TRAILING_SPACES.with();
          }
        }
      }
      return Message.none();
    }
  }
}
