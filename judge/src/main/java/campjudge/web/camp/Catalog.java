package campjudge.web.camp;

import campjudge.contest.ProblemSets;
import campjudge.contest.handouts.Handouts;
import campjudge.execute.Faults;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.language.SourceReader;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.ProblemMessage;
import campjudge.problem.ProblemSource;
import campjudge.problem.files.Locations;
import campjudge.problem.files.NaturalOrder;
import campjudge.problem.format.Problems;
import campjudge.problem.format.fps.FpsSet;
import campjudge.problem.setter.StressRecipe;
import campjudge.report.Phrase;
import campjudge.report.statement.ProblemWords;
import campjudge.store.FileStamps;
import campjudge.store.FileWatch;
import campjudge.store.Workspace;
import campjudge.web.data.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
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
  public record Ready(
      String name,
      Phrase title,
      OpenProblem open,
      StressRecipe stress,
      Handouts handouts,
      Fingerprint print)
      implements Item {
    public Problem problem() {
      return open.problem();
    }
  }

  /** One that cannot. The reason is for the coach only. */
  public record Broken(String name, Message reason, Fingerprint print) implements Item {}

  private static final Duration BRIEF_ABSENCE = Duration.ofSeconds(10);

  /** In refreshes. */
  private static final int LONGEST_PAUSE = 15;

  private static final class Entry {
    final Path path;
    final FileWatch files = new FileWatch(FileStamps::ofTree);
    volatile @Nullable Item item;
    long headerEdits;
    int pause;
    int paused;

    Entry(Path path) {
      this.path = path;
      Path parent = path.resolveSibling("");
      files.watchOnly(Set.of(Files.isRegularFile(parent) ? parent : path));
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

  /** An FPS file's problems, which take a reading of the whole file to count. */
  private record Counted(FileTime modified, long size, Map<String, Path> problems) {}

  private final Map<Path, Counted> sets = new ConcurrentHashMap<>();
  private final Path folder;
  private final Path data;
  private final ProblemSource loader;
  private final Grader grader;
  private final SourceReader sources;
  private final SortedMap<String, Entry> entries =
      new ConcurrentSkipListMap<>(new NaturalOrder().thenComparing(Comparator.naturalOrder()));
  private final Map<String, Instant> lastFound = new ConcurrentSkipListMap<>(entries.comparator());
  private final Map<String, Ready> lastReady = new ConcurrentHashMap<>();
  private volatile Consumer<Item> follower = unused -> {};

  /** The data folder is no problem, even if it lies among them. */
  public Catalog(
      Path folder, Path data, ProblemSource loader, Grader grader, SourceReader sources) {
    this.folder =
        Files.isDirectory(folder.resolve("problems")) ? folder.resolve("problems") : folder;
    if (Problems.isOneProblem(this.folder)) {
      throw new BadInputException(this.folder, ProblemMessage.ONE_PROBLEM.with());
    }
    this.data = Locations.real(data);
    this.loader = loader;
    this.grader = grader;
    this.sources = sources;
  }

  /** As of the last refresh, so that a page never waits for a problem to be read. */
  public List<Item> items() {
    return entries.values().stream().map(entry -> entry.item).filter(Objects::nonNull).toList();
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
    return entries.containsKey(name);
  }

  boolean heldJustNow(String name) {
    return holds(name)
        || Instant.now().isBefore(lastFound.getOrDefault(name, Instant.EPOCH).plus(BRIEF_ABSENCE));
  }

  /** For the page of an unreadable problem: as it was last read, or else without tests. */
  Ready standIn(String name, Fingerprint print) {
    Ready last = lastReady.get(name);
    Problem unread = Problems.unread(name, folder.resolve(name));
    return last != null
        ? last
        : new Ready(
            name,
            Titles.FOLDER_NAMES.of(name),
            grader.open(unread),
            StressRecipe.NONE,
            Handouts.none(unread),
            print);
  }

  public Optional<Ready> find(String name) {
    Entry entry = entries.get(name);
    return entry != null && entry.item instanceof Ready ready
        ? Optional.of(ready)
        : Optional.empty();
  }

  /** As its files are at this moment, for grading. A broken one waits for the next refresh. */
  Optional<Ready> current(String name) throws InterruptedException {
    Entry entry = entries.get(name);
    if (entry != null && entry.item instanceof Ready) {
      update(name, entry);
    }
    return find(name);
  }

  public synchronized void refresh() throws IOException, InterruptedException {
    Map<String, Path> found = new HashMap<>();
    try (Stream<Path> listed = Files.list(folder)) {
      for (Path entry : listed.sorted().toList()) {
        String name = entry.getFileName().toString();
        Optional<String> problem = nameOfFolderOrZip(entry);
        if (problem.isPresent()) {
          // A folder sorts before its own zip, and wins.
          found.putIfAbsent(problem.get(), entry);
        } else if (!name.startsWith(".") && Files.isRegularFile(entry) && FpsSet.isFps(entry)) {
          problemsIn(entry).forEach(found::putIfAbsent);
        }
      }
    }
    Stream.concat(entries.keySet().stream(), found.keySet().stream())
        .forEach(name -> lastFound.put(name, Instant.now()));
    entries.forEach(
        (name, entry) -> {
          if (!entry.path.equals(found.get(name))) {
            entries.remove(name);
            synchronized (entry) {
              loader.release(entry.path, Optional.empty());
            }
          }
        });
    for (Map.Entry<String, Path> each : found.entrySet()) {
      update(
          each.getKey(),
          entries.computeIfAbsent(each.getKey(), unused -> new Entry(each.getValue())));
    }
  }

  private Optional<String> nameOfFolderOrZip(Path entry) {
    String name = entry.getFileName().toString();
    if (name.startsWith(".") || name.equals("__MACOSX")) {
      return Optional.empty();
    }
    if (Files.isDirectory(entry)) {
      return Locations.real(entry).equals(data) ? Optional.empty() : Optional.of(name);
    }
    return name.matches("(?is).+\\.(zip|kpp)")
        ? Optional.of(name.substring(0, name.lastIndexOf('.')))
        : Optional.empty();
  }

  public Workspace workspace() {
    return grader.blobs().workspace();
  }

  Path folder() {
    return folder;
  }

  List<Path> foldersAndZipsCalled(String name) throws IOException {
    try (Stream<Path> listed = Files.list(folder)) {
      return listed.filter(entry -> nameOfFolderOrZip(entry).equals(Optional.of(name))).toList();
    }
  }

  /** Fails as it would if the problem were among these, and keeps nothing of it. */
  void tryReading(Path problem) throws IOException, InterruptedException {
    try {
      loader.load(problem);
    } finally {
      loader.release(problem, Optional.empty());
    }
  }

  private Map<String, Path> problemsIn(Path set) throws IOException {
    FileTime modified = Files.getLastModifiedTime(set);
    long size = Files.size(set);
    return sets.compute(
            set,
            (file, known) ->
                known != null && known.modified().equals(modified) && known.size() == size
                    ? known
                    : new Counted(modified, size, ProblemSets.problemsIn(file)))
        .problems();
  }

  private void update(String name, Entry entry) throws InterruptedException {
    synchronized (entry) {
      // Asked before reading, so that an edit made meanwhile shows the next time.
      if (!entry.isDue(sources.headerEdits())) {
        return;
      }
      try {
        Problem problem = loader.load(entry.path);
        entry.files.watchOnly(problem.materials().watched());
        Handouts handouts = Handouts.of(problem, sources.languages());
        var ready =
            new Ready(
                name,
                ProblemWords.title(name, problem.materials().statements()),
                grader.open(problem),
                problem.materials().stress(),
                handouts,
                fingerprint(problem).withHandouts(handouts.files()));
        follower.accept(ready);
        lastReady.put(name, ready);
        entry.item = ready;
      } catch (IOException | RuntimeException e) {
        var broken =
            new Broken(name, Faults.reason(e), fingerprint(Problems.unread(name, entry.path)));
        entry.item = broken;
        follower.accept(broken);
      }
      loader.release(entry.path, Optional.ofNullable(lastReady.get(name)).map(Ready::problem));
    }
  }

  private static Fingerprint fingerprint(Problem problem) {
    return Fingerprint.of(problem.materials().statements().documents(), problem.tests());
  }
}
