package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.Protocol;
import campjudge.problem.Tool;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tests, and perhaps a checker, that lie in a folder with nothing to list them. */
final class LooseTests {
  static final Limits DEFAULT_LIMITS = new Limits(1000, 256L << 20, null);

  private static final String SOURCE = "\\.(c|cc|cpp|cxx|py|java|pas)";
  private static final Pattern CHECKER = Pattern.compile("(?i)(check|checker|chk|spj)" + SOURCE);
  private static final Pattern INTERACTOR = Pattern.compile("(?i)interactor" + SOURCE);
  private static final Pattern GRADER = Pattern.compile("(?i)(grader|interactive_lib)" + SOURCE);
  private static final Pattern LEMON_CALL =
      Pattern.compile("registerLemonChecker\\s*\\(\\s*argc|argv\\s*\\[\\s*5\\s*\\]\\s*,\\s*\"w");
  private static final Pattern TESTLIB_CALL = Pattern.compile("registerTestlibCmd\\s*\\(\\s*arg");
  private static final Set<String> NOT_FOR_TESTS = Set.of("generators", "submissions");

  private LooseTests() {}

  /** At least one test, in natural order. */
  static List<TestFiles> find(ProblemFolder folder, Path data, Settings settings) {
    Set<Path> ingredients = RecipeReader.ingredients(folder, data, settings);
    Predicate<Path> ignored =
        file -> ingredients.contains(file.toAbsolutePath().normalize()) || isCompilersOutput(file);
    for (Path entry : folder.list(data)) {
      if (settings.data() == null && holdsOtherTests(folder, entry, ignored)) {
        throw new BadInputException(
            entry,
            "holds tests that would be left out; give that folder as the problem, or name the tests' folder with 'data:' in judge.yaml");
      }
      if (Files.exists(entry.resolve("problem.yaml"))
          || Files.exists(entry.resolve("problem.xml"))) {
        throw new BadInputException(entry, "is a problem of its own; give one problem's folder");
      }
    }
    List<TestFiles> files = TestFinder.ofUsualNames(folder, ignored).find(data, new NaturalOrder());
    if (files.isEmpty()) {
      throw new BadInputException(data, "no tests; add pairs of files such as 1.in and 1.out");
    }
    return files;
  }

  /** Whether the path is an Input or Output folder, a folder of tests or a test's file. */
  static boolean isForTests(Path path) {
    String name = path.getFileName().toString();
    return TestFinder.isTestFolder(name)
        || TestName.isSideFolder(path)
        || (TestName.usual(name).isPresent() && !isCompilersOutput(path));
  }

  private static boolean isCompilersOutput(Path file) {
    return file.endsWith("a.out") && !Files.exists(file.resolveSibling("a.in"));
  }

  private static boolean holdsOtherTests(
      ProblemFolder folder, Path entry, Predicate<Path> ignored) {
    return Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
        && Files.isReadable(entry)
        && !isForTests(entry)
        && !NOT_FOR_TESTS.contains(entry.getFileName().toString())
        && folder.list(entry).stream().filter(ignored.negate()).anyMatch(LooseTests::isForTests);
  }

  /** That of {@code judge.yaml}, else the programs beside the tests, else the NOIP's rule. */
  static Checker checker(ProblemFolder folder, Path data, Settings settings) {
    List<Path> files =
        Stream.of(data, folder.root())
            .distinct()
            .flatMap(place -> folder.list(place).stream())
            .toList();
    Optional<Path> grader = only(files, GRADER);
    if (grader.isPresent()) {
      throw new BadInputException(
          grader.get(), "graders that are built with the solution are not supported");
    }
    Checker checker =
        settings.checker() != null
            ? settings.checker()
            : only(files, CHECKER).map(file -> program(folder.file(file))).orElse(null);
    return only(files, INTERACTOR)
        .<Checker>map(
            file ->
                new Checker.Interactive(
                    new Tool(folder.file(file)), Protocol.TESTLIB, List.of(), checker))
        .orElse(checker != null ? checker : new Checker.Lines());
  }

  private static Optional<Path> only(List<Path> files, Pattern name) {
    List<Path> found =
        files.stream()
            .filter(file -> name.matcher(file.getFileName().toString()).matches())
            .toList();
    if (found.size() > 1) {
      throw new BadInputException(
          found.get(0), "may be meant, but so may " + found.get(1) + "; remove one");
    }
    return found.stream().findFirst();
  }

  /** Calling a checker in the wrong way would give wrong verdicts, so its source has to tell. */
  private static Checker program(Path file) {
    String source = ProblemFolder.readSettings(file);
    boolean lemon = LEMON_CALL.matcher(source).find();
    if (lemon == TESTLIB_CALL.matcher(source).find()) {
      throw new BadInputException(
          file,
          "is not clearly a testlib or a Lemon checker; in judge.yaml, set 'checker: "
              + file.getFileName()
              + "' to call it as testlib's are, or 'checker: lines' to do without it");
    }
    return new Checker.External(
        List.of(new Tool(file)), lemon ? Protocol.LEMON : Protocol.TESTLIB, List.of());
  }
}
