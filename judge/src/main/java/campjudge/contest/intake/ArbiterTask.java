package campjudge.contest.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Counting;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TestCase;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.loose.LooseTests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One problem of an Arbiter contest.
 *
 * @param data the files of every problem's tests, by {@link TypedNames#key}
 */
record ArbiterTask(
    String name, ArbiterFile settings, ProblemFolder folder, Map<String, Path> data) {
  private static final int MAX_TESTS = 100_000;
  private static final Pattern DECIMAL = Pattern.compile("\\d\\.\\d");

  /** From {@code MARK=3@10}. */
  private record Mark(int test, double points) {
    static Mark parse(String text) {
      String[] parts = text.split("@", 2);
      return new Mark(Numbers.whole(parts[0]), Numbers.decimal(parts.length < 2 ? "" : parts[1]));
    }
  }

  /** As keys of {@link #data}. */
  List<String> inputNames() {
    return marks().stream().map(mark -> TypedNames.key(inputName(mark.test()))).toList();
  }

  Problem toProblem(Overrides overrides) throws IOException {
    refuseUnless("TYPE", "SOURCE");
    refuseUnless("RUN", "");
    List<Message> guesses = new ArrayList<>();
    Limits limits = limits(overrides, guesses);
    var tests = new Subtasks(settings.path());
    for (Mark mark : marks()) {
      String stem = name + mark.test();
      String answer = stem + "." + settings.get("ANSFILESUFFIX").orElse("ans");
      tests.add(
          new TestCase(
              stem,
              file(inputName(mark.test())),
              file(answer),
              false,
              mark.points(),
              limits,
              new Checker.Lines()));
    }
    Group scoring = tests.total();
    if (scoring.tests().isEmpty()) {
      throw new BadInputException(settings.path(), ArbiterMessage.NO_TEST_FILE.with(inputName(1)));
    }
    if (settings.all("MARK").isEmpty()) {
      guesses.addAll(Guesses.ofPoints(scoring.children()));
    }
    guesses.add(comparison(scoring.tests()));
    return new Problem(name, folder.root().resolve(ArbiterContest.TESTS), scoring)
        .withRules(
            Rules.PLAIN
                .withFiles(name + ".in", name + ".out")
                .withCounting(new Counting(true, false))
                .with(rules -> rules.flags = flags()))
        .withGuesses(guesses);
  }

  private void refuseUnless(String key, String usual) {
    for (String value : settings.all(key)) {
      if (!value.equals(usual)) {
        throw new BadInputException(
            settings.path(),
            ArbiterMessage.UNSUPPORTED.with(key, value, ArbiterMessage.OWN_FOLDER.with(name)));
      }
    }
  }

  private Limits limits(Overrides overrides, List<Message> guesses) {
    Limits usual = LooseTests.DEFAULT_LIMITS;
    Optional<Long> time =
        Optional.ofNullable(overrides.timeMs())
            .or(() -> settings.get("LIMIT", text -> Numbers.millis(text, "s")));
    Optional<Long> memory =
        Optional.ofNullable(overrides.memoryBytes())
            .or(() -> settings.get("MEMLIMITS", text -> Numbers.bytes(text, "m")));
    if (time.isEmpty()) {
      guesses.add(ArbiterMessage.NO_TIME_LIMIT.with(usual.timeMs() / 1000));
    }
    if (memory.isEmpty()) {
      guesses.add(ArbiterMessage.NO_MEMORY_LIMIT.with(usual.memoryBytes() >> 20));
    }
    return new Limits(time.orElse(usual.timeMs()), memory.orElse(usual.memoryBytes()), null);
  }

  /** Those that are stated, or else equal shares for the tests that are numbered from 1. */
  private List<Mark> marks() {
    List<Mark> stated = settings.all("MARK", Mark::parse);
    if (!stated.isEmpty()) {
      return stated;
    }
    int found = 0;
    while (data.containsKey(TypedNames.key(inputName(found + 1)))) {
      found++;
    }
    int count = Math.min(settings.get("SAMPLES", Numbers::whole).orElse(found), MAX_TESTS);
    return IntStream.rangeClosed(1, count)
        .mapToObj(test -> new Mark(test, TestFiles.FULL_SCORE / count))
        .toList();
  }

  private String inputName(int test) {
    return name + test + "." + settings.get("INFILESUFFIX").orElse("in");
  }

  private Path file(String fileName) {
    Path file = data.get(TypedNames.key(fileName));
    if (file == null) {
      throw new BadInputException(settings.path(), ArbiterMessage.NO_TEST_FILE.with(fileName));
    }
    return folder.file(file);
  }

  /** Arbiter's comparers are compiled programs, of which only the name can be known. */
  private Message comparison(List<TestCase> tests) throws IOException {
    String own = name + "_e";
    Optional<String> comparer =
        settings.lines().isEmpty()
            ? Optional.of(own).filter(file -> Files.exists(folder.root().resolve("filter/" + file)))
            : settings.get("PLUG");
    if (comparer.isEmpty()) {
      return ArbiterMessage.NO_COMPARER.with();
    }
    boolean isOwn = TypedNames.key(comparer.get()).equals(TypedNames.key(own));
    if (isOwn || hasDecimals(tests)) {
      ArbiterMessage cause = isOwn ? ArbiterMessage.OWN_COMPARER : ArbiterMessage.MAY_TOLERATE;
      throw new BadInputException(
          settings.path(), cause.with(comparer.get(), ArbiterMessage.OWN_FOLDER.with(name)));
    }
    return ArbiterMessage.COMPARER_NOT_RUN.with(comparer.get());
  }

  private static boolean hasDecimals(List<TestCase> tests) throws IOException {
    for (TestCase test : tests) {
      try (InputStream in = TextFiles.open(Objects.requireNonNull(test.answer()))) {
        if (DECIMAL.matcher(new String(in.readNBytes(4096), UTF_8)).find()) {
          return true;
        }
      }
    }
    return false;
  }

  /** From lines such as {@code CCL=cpp@g++ -o %o %i -O2}. */
  private List<Rules.Flags> flags() {
    List<Rules.Flags> flags = new ArrayList<>();
    for (String line : settings.all("CCL")) {
      List<String> words =
          Stream.of(line.replaceFirst("-o\\s*%o", " ").split("\\s+"))
              .skip(1)
              .filter(word -> !word.equals("%i"))
              .toList();
      folder
          .sources()
          .languageOf(line.split("@", 2)[0])
          .ifPresent(language -> flags.add(new Rules.Flags(language, words)));
    }
    return flags;
  }
}
