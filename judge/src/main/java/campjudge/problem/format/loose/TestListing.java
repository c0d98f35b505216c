package campjudge.problem.format.loose;

import campjudge.problem.BadInputException;
import campjudge.problem.files.ProblemFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Walks a data folder, and tells by their names which files belong to tests. */
public final class TestListing {
  private static final int MAX_ENTRIES = 200_000;
  private static final int MAX_DEPTH = 30;

  /** How a format names the files of a test. */
  public enum Naming {
    /** {@code X.in} and {@code X.ans}. */
    ICPC,
    /** Any of the usual namings, also across Input and Output folders. */
    USUAL;

    Optional<TestName> of(String file) {
      return this == ICPC ? TestName.icpc(file) : TestName.usual(file);
    }

    /** Whether tests are looked for in a data folder's subfolder of this name. */
    public boolean holdsTests(String folder) {
      return isTestFolder(folder) || (this == USUAL && Samples.isFolder(folder));
    }
  }

  record Named(TestName name, Path file) {}

  /**
   * The files of one folder.
   *
   * @param prefix what the names of its tests begin with
   * @param others those whose names say nothing
   */
  record ListedFolder(String prefix, List<Named> named, List<Path> others) {}

  private final ProblemFolder folder;
  private final Naming naming;
  private final Predicate<Path> ignored;
  private final List<ListedFolder> folders = new ArrayList<>();
  private int entriesSeen;

  private TestListing(ProblemFolder folder, Naming naming, Predicate<Path> ignored) {
    this.folder = folder;
    this.naming = naming;
    this.ignored = ignored;
  }

  /** The data folder and, at any depth, its sample and secret folders. */
  static List<ListedFolder> of(
      ProblemFolder folder, Path data, Naming naming, Predicate<Path> ignored) {
    var listing = new TestListing(folder, naming, ignored);
    listing.visit(data, "", 0);
    return listing.folders;
  }

  static boolean isTestFolder(String name) {
    return name.equals("sample") || name.equals("secret");
  }

  private void visit(Path directory, String prefix, int depth) {
    if (depth > MAX_DEPTH) {
      throw new BadInputException(directory, LooseMessage.TOO_DEEP.with());
    }
    var listed = new ListedFolder(prefix, new ArrayList<>(), new ArrayList<>());
    folders.add(listed);
    List<Path> entries = list(directory);
    for (Path entry : entries) {
      String name = entry.getFileName().toString();
      Optional<TestName> test = naming.of(name);
      boolean mayHoldTests =
          depth > 0
              || isTestFolder(name)
              || (folder.tree().isFolder(entry) && naming.holdsTests(name));
      if (test.isPresent()) {
        listed.named().add(new Named(test.get(), entry));
      } else if (naming == Naming.USUAL
          && TestName.isSideFolder(entry)
          && isOneOfTwoSides(entry, entries)) {
        for (Path file : list(entry)) {
          listed
              .named()
              .add(new Named(TestName.inSideFolder(name, file.getFileName().toString()), file));
        }
      } else if (!folder.tree().isFolder(entry)) {
        // A broken link may have been a whole folder of tests.
        listed.others().add(mayHoldTests ? folder.inside(entry) : entry);
      } else if (mayHoldTests) {
        if (name.endsWith(".files")) {
          throw new BadInputException(entry, LooseMessage.EXTRA_FILES.with());
        }
        visit(entry, prefix + name + "/", depth + 1);
      }
    }
  }

  private List<Path> list(Path directory) {
    List<Path> entries = folder.list(directory);
    entriesSeen += entries.size();
    if (entriesSeen > MAX_ENTRIES) {
      throw new BadInputException(directory, LooseMessage.TOO_MANY_FILES.with(MAX_ENTRIES));
    }
    return entries.stream().filter(entry -> !ignored.test(entry) && !isSetAside(entry)).toList();
  }

  private boolean isSetAside(Path entry) {
    String name = entry.getFileName().toString();
    return naming == Naming.ICPC && (name.startsWith("-") || name.endsWith(".files"));
  }

  /** An out folder with no input folder beside it holds an IDE's classes, or a program's output. */
  private static boolean isOneOfTwoSides(Path side, List<Path> siblings) {
    return TestName.meansInput(side.getFileName().toString())
        || siblings.stream()
            .anyMatch(
                other ->
                    TestName.meansInput(other.getFileName().toString())
                        && TestName.isSideFolder(other));
  }
}
