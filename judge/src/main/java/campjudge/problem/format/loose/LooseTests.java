package campjudge.problem.format.loose;

import campjudge.problem.BadInputException;
import campjudge.problem.Limits;
import campjudge.problem.TypedNames;
import campjudge.problem.files.NaturalOrder;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.RecipeReader;
import campjudge.problem.format.Settings;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.hydro.HydroPackage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tests that lie in a folder with nothing to list them. */
public final class LooseTests {
  public static final Limits DEFAULT_LIMITS = new Limits(1000, 256L << 20, null);

  private static final Pattern DATA_FOLDER = Pattern.compile("(?i)data|tests?|testdata|testcases");
  private static final Set<String> NOT_FOR_TESTS =
      Set.of("attachments", "generators", "submissions");

  private LooseTests() {}

  /** The one folder with a name such as data, unless the problem's own folder has tests. */
  public static Path dataFolder(ProblemFolder folder) {
    List<Path> entries = folder.list(folder.root());
    List<Path> named =
        entries.stream()
            .filter(
                entry ->
                    folder.tree().isFolder(entry)
                        && DATA_FOLDER.matcher(entry.getFileName().toString()).matches())
            .toList();
    return named.size() == 1 && entries.stream().noneMatch(LooseTests::isForTests)
        ? named.get(0)
        : folder.root();
  }

  /** At least one test, in natural order. */
  public static List<TestFiles> find(ProblemFolder folder, Path data, Settings settings) {
    Predicate<Path> ignored =
        RecipeReader.isIngredient(folder, data, settings).or(LooseTests::isCompilersOutput);
    List<Path> entries = folder.list(data);
    TypedNames.refuseLookalikes(entries, HydroPackage.CONFIGS);
    for (Path entry : entries.stream().filter(folder.tree()::isFolder).toList()) {
      if (settings.data() == null && holdsOtherTests(folder, entry, ignored)) {
        throw new BadInputException(entry, LooseMessage.TESTS_LEFT_OUT.with());
      }
      if (isPackage(entry)) {
        throw new BadInputException(entry, LooseMessage.NESTED_PROBLEM.with());
      }
    }
    List<TestFiles> files =
        new TestFinder(folder, TestListing.Naming.USUAL).find(data, ignored, new NaturalOrder());
    if (files.isEmpty()) {
      throw new BadInputException(data, LooseMessage.NO_TESTS.with());
    }
    // A folder called example may be the whole problem, and samples are shown to students.
    if (files.stream().allMatch(test -> test.sample() && !test.name().startsWith("sample/"))) {
      throw new BadInputException(data, LooseMessage.ONLY_SAMPLES.with());
    }
    return files;
  }

  /** Whether the path is an Input or Output folder, a folder of tests or a test's file. */
  public static boolean isForTests(Path path) {
    String name = path.getFileName().toString();
    return TestListing.isTestFolder(name)
        || TestName.isSideFolder(path)
        || (TestName.usual(name).isPresent() && !isCompilersOutput(path));
  }

  /** Whether the folder is an ICPC or a Polygon package. */
  public static boolean isPackage(Path folder) {
    return Files.exists(folder.resolve("problem.yaml"))
        || Files.exists(folder.resolve("problem.xml"));
  }

  private static boolean isCompilersOutput(Path file) {
    return file.getFileName().toString().equals("a.out")
        && !Files.exists(file.resolveSibling("a.in"));
  }

  private static boolean holdsOtherTests(
      ProblemFolder folder, Path subfolder, Predicate<Path> ignored) {
    return !folder.tree().isLink(subfolder)
        && Files.isReadable(subfolder)
        && Files.isExecutable(subfolder)
        && !isForTests(subfolder)
        && !Samples.isFolder(subfolder.getFileName().toString())
        && !NOT_FOR_TESTS.contains(subfolder.getFileName().toString())
        && folder.list(subfolder).stream()
            .filter(ignored.negate())
            .anyMatch(LooseTests::isForTests);
  }
}
