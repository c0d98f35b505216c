package campjudge.web.camp;

import campjudge.contest.intake.ContestReader.ProblemLoader;
import campjudge.execute.Faults;
import campjudge.grade.Grader;
import campjudge.grade.StagedProblem;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.StressRecipe;
import campjudge.problem.TestCase;
import campjudge.problem.format.NaturalOrder;
import campjudge.problem.format.Problems;
import campjudge.store.Hash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The problems of a folder, each read again whenever its files change. */
public final class Catalog {
  /** One folder or zip. */
  public sealed interface Item {
    String name();
  }

  /** A problem that can be graded. */
  public record Ready(String name, StagedProblem staged, StressRecipe stress) implements Item {
    public Problem problem() {
      return staged.problem();
    }
  }

  /** One that cannot. The reason is for the coach only. */
  public record Broken(String name, String reason) implements Item {}

  private static final class Shelf {
    final Path path;
    volatile @Nullable Item item;
    String stamp = "";

    Shelf(Path path) {
      this.path = path;
    }
  }

  private final Path folder;
  private final Path data;
  private final ProblemLoader loader;
  private final Grader grader;
  private final Map<String, Shelf> shelves =
      new ConcurrentSkipListMap<>(new NaturalOrder().thenComparing(Comparator.naturalOrder()));

  /** The data folder is no problem, even if it lies among them. */
  public Catalog(Path folder, Path data, ProblemLoader loader, Grader grader) {
    this.folder =
        Files.isDirectory(folder.resolve("problems")) ? folder.resolve("problems") : folder;
    this.data = Problems.real(data);
    this.loader = loader;
    this.grader = grader;
  }

  /** As of the last refresh, so that a page never waits for a problem to be read. */
  public List<Item> items() {
    return shelves.values().stream().map(shelf -> shelf.item).filter(Objects::nonNull).toList();
  }

  public List<String> readyNames() {
    return items().stream().filter(Ready.class::isInstance).map(Item::name).toList();
  }

  public Optional<Ready> find(String name) {
    Shelf shelf = shelves.get(name);
    return shelf != null && shelf.item instanceof Ready ready
        ? Optional.of(ready)
        : Optional.empty();
  }

  /** As its files are at this moment, for grading. A broken one waits for the next refresh. */
  Optional<Ready> current(String name) throws InterruptedException {
    Shelf shelf = shelves.get(name);
    if (shelf != null && shelf.item instanceof Ready) {
      update(name, shelf);
    }
    return find(name);
  }

  public void refresh() throws IOException, InterruptedException {
    Map<String, Path> found = new HashMap<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        String name = entry.getFileName().toString();
        if (!name.startsWith(".")
            && !name.equals("__MACOSX")
            && (Files.isDirectory(entry)
                ? !entry.toRealPath().equals(data)
                : name.matches("(?is).+\\.(zip|kpp)"))) {
          // A folder sorts before its own zip, and wins.
          found.putIfAbsent(
              Files.isDirectory(entry) ? name : name.substring(0, name.lastIndexOf('.')), entry);
        }
      }
    }
    shelves.entrySet().removeIf(shelf -> !shelf.getValue().path.equals(found.get(shelf.getKey())));
    for (Map.Entry<String, Path> entry : found.entrySet()) {
      update(
          entry.getKey(),
          shelves.computeIfAbsent(entry.getKey(), unused -> new Shelf(entry.getValue())));
    }
  }

  private void update(String name, Shelf shelf) throws InterruptedException {
    synchronized (shelf) {
      String before = stamp(shelf);
      if (before.equals(shelf.stamp) && shelf.item instanceof Ready) {
        return;
      }
      String own = stamp(List.of(shelf.path));
      // What a broken folder lacks may lie outside it, so it is tried each time. A zip is not.
      if (shelf.item instanceof Broken
          && Files.isRegularFile(shelf.path)
          && before.equals(shelf.stamp)) {
        return;
      }
      try {
        Problem problem = loader.load(shelf.path);
        shelf.item = new Ready(name, grader.stage(problem), Problems.stress(problem.root()));
      } catch (IOException | RuntimeException e) {
        shelf.item = new Broken(name, reason(e));
      }
      // An edit made while it was being read must not pass for the version that we hold.
      shelf.stamp = own.equals(stamp(List.of(shelf.path))) ? stamp(shelf) : "";
    }
  }

  static String reason(Exception e) {
    return e instanceof BadInputException ? String.valueOf(e.getMessage()) : Faults.describe(e);
  }

  /** The problem's own files, and the folders of tests that it keeps elsewhere. */
  private static String stamp(Shelf shelf) {
    Set<Path> roots = new TreeSet<>(List.of(shelf.path));
    if (shelf.item instanceof Ready ready) {
      ready.problem().tests().stream()
          .map(TestCase::input)
          .filter(input -> !input.startsWith(ready.problem().root()))
          .forEach(input -> roots.add(input.resolveSibling("")));
    }
    return stamp(roots);
  }

  private static String stamp(Collection<Path> roots) {
    var text = new StringBuilder();
    for (Path root : roots) {
      try (Stream<Path> files = Files.walk(root.toRealPath())) {
        for (Path file : files.sorted().toList()) {
          text.append(file)
              .append(
                  Files.readAttributes(
                      file, "unix:size,lastModifiedTime,ctime", LinkOption.NOFOLLOW_LINKS));
        }
      } catch (IOException | UncheckedIOException beingChanged) {
        text.append(beingChanged);
      }
    }
    return Hash.ofParts(text.toString()).hex();
  }
}
