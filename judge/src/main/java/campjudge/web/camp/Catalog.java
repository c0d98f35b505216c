package campjudge.web.camp;

import campjudge.execute.Faults;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.language.SourceReader;
import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Problem;
import campjudge.problem.ProblemSource;
import campjudge.problem.StressRecipe;
import campjudge.problem.TestCase;
import campjudge.problem.files.Locations;
import campjudge.problem.files.NaturalOrder;
import campjudge.problem.format.Problems;
import campjudge.store.FileStamps;
import campjudge.store.FileWatch;
import campjudge.web.data.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The problems of a folder, each read again whenever its files or headers change. */
public final class Catalog {
  /** One folder or zip. */
  public sealed interface Item {
    String name();

    Fingerprint print();
  }

  /** A problem that can be graded. */
  public record Ready(String name, OpenProblem open, StressRecipe stress, Fingerprint print)
      implements Item {
    public Problem problem() {
      return open.problem();
    }
  }

  /** One that cannot. The reason is for the coach only. */
  public record Broken(String name, String reason, Fingerprint print) implements Item {}

  private static final Duration BRIEF_ABSENCE = Duration.ofSeconds(10);

  /** In refreshes. */
  private static final int LONGEST_PAUSE = 15;

  private static final List<String> MARKS_OF_A_PROBLEM =
      List.of("problem.yaml", "problem.xml", "judge.yaml", "data/secret");

  private static final class Shelf {
    final Path path;
    final FileWatch files = new FileWatch(FileStamps::ofTree);
    volatile @Nullable Item item;
    long headerEdits;
    int pause;
    int paused;

    Shelf(Path path) {
      this.path = path;
      files.watchOnly(Set.of(path));
    }

    /** What a broken folder lacks may lie outside it, so it is tried again, ever less often. */
    boolean isDue(long editsNow) {
      if (item == null || files.changed() || headerEdits != editsNow) {
        headerEdits = editsNow;
        pause = 0;
      } else if (item instanceof Broken && Files.isDirectory(path) && ++paused > pause) {
        pause = Math.min(2 * pause + 1, LONGEST_PAUSE);
      } else {
        return false;
      }
      paused = 0;
      return true;
    }
  }

  private final Path folder;
  private final Path data;
  private final ProblemSource loader;
  private final Grader grader;
  private final SourceReader sources;
  private final SortedMap<String, Shelf> shelves =
      new ConcurrentSkipListMap<>(new NaturalOrder().thenComparing(Comparator.naturalOrder()));
  private final Map<String, Instant> lastFound = new ConcurrentSkipListMap<>(shelves.comparator());
  private final Map<String, Ready> lastReady = new ConcurrentHashMap<>();
  private volatile Consumer<Item> follower = unused -> {};

  /** The data folder is no problem, even if it lies among them. */
  public Catalog(
      Path folder, Path data, ProblemSource loader, Grader grader, SourceReader sources) {
    this.folder =
        Files.isDirectory(folder.resolve("problems")) ? folder.resolve("problems") : folder;
    if (MARKS_OF_A_PROBLEM.stream().map(this.folder::resolve).anyMatch(Files::exists)) {
      throw new BadInputException(this.folder, "is one problem: give the folder above it");
    }
    this.data = Locations.real(data);
    this.loader = loader;
    this.grader = grader;
    this.sources = sources;
  }

  /** As of the last refresh, so that a page never waits for a problem to be read. */
  public List<Item> items() {
    return shelves.values().stream().map(shelf -> shelf.item).filter(Objects::nonNull).toList();
  }

  public List<String> readyNames() {
    return items().stream().filter(Ready.class::isInstance).map(Item::name).toList();
  }

  /** Tells the one follower of every problem, now and whenever it is read, before it is served. */
  void follow(Consumer<Item> newFollower) {
    items().forEach(newFollower);
    follower = newFollower;
  }

  /** Of all that the folder has held since the start. */
  List<String> names() {
    return List.copyOf(lastFound.keySet());
  }

  /** Whether the folder holds it at all, broken or not. */
  boolean holds(String name) {
    return shelves.containsKey(name);
  }

  boolean heldJustNow(String name) {
    return holds(name)
        || Instant.now().isBefore(lastFound.getOrDefault(name, Instant.EPOCH).plus(BRIEF_ABSENCE));
  }

  /** For the page of an unreadable problem: as it was last read, or else without tests. */
  Ready standIn(String name, Fingerprint print) {
    Ready last = lastReady.get(name);
    return last != null
        ? last
        : new Ready(
            name,
            grader.open(withoutTests(name, folder.resolve(name))),
            new StressRecipe(null, null),
            print);
  }

  static Problem withoutTests(String name, Path root) {
    return new Problem(name, root, new Group("", Group.Aggregation.SUM, List.of()));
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
    Stream.concat(shelves.keySet().stream(), found.keySet().stream())
        .forEach(name -> lastFound.put(name, Instant.now()));
    shelves.forEach(
        (name, shelf) -> {
          if (!shelf.path.equals(found.get(name))) {
            shelves.remove(name);
            synchronized (shelf) {
              loader.release(shelf.path, Optional.empty());
            }
          }
        });
    for (Map.Entry<String, Path> entry : found.entrySet()) {
      update(
          entry.getKey(),
          shelves.computeIfAbsent(entry.getKey(), unused -> new Shelf(entry.getValue())));
    }
  }

  private void update(String name, Shelf shelf) throws InterruptedException {
    synchronized (shelf) {
      // Asked before reading, so that an edit made meanwhile shows the next time.
      if (!shelf.isDue(sources.headerEdits())) {
        return;
      }
      try {
        Problem problem = loader.load(shelf.path);
        shelf.files.watchOnly(rootsOf(problem, shelf.path));
        var ready =
            new Ready(
                name,
                grader.open(problem),
                Problems.stress(problem.root()),
                Fingerprint.of(problem.root(), problem.tests()));
        follower.accept(ready);
        lastReady.put(name, ready);
        shelf.item = ready;
      } catch (IOException | RuntimeException e) {
        var broken = new Broken(name, reason(e), Fingerprint.of(shelf.path, List.of()));
        shelf.item = broken;
        follower.accept(broken);
      }
      loader.release(shelf.path, Optional.ofNullable(lastReady.get(name)).map(Ready::problem));
    }
  }

  static String reason(Exception e) {
    return e instanceof BadInputException ? String.valueOf(e.getMessage()) : Faults.describe(e);
  }

  /** The problem's own files, and the tests that it keeps elsewhere. */
  static Set<Path> rootsOf(Problem problem, Path own) {
    Set<Path> roots = new HashSet<>(Set.of(own));
    for (TestCase test : problem.tests()) {
      if (!test.input().startsWith(problem.root()) && Files.isRegularFile(test.input())) {
        roots.add(folderAboveGroups(test));
      }
    }
    return roots;
  }

  /** A group that is added appears there. */
  private static Path folderAboveGroups(TestCase test) {
    Path folder = test.input().resolveSibling("");
    for (Path group = Path.of(test.name()).getParent();
        group != null && folder.endsWith(group);
        group = group.getParent()) {
      folder = folder.resolveSibling("");
    }
    return folder;
  }
}
