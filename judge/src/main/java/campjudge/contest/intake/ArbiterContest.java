package campjudge.contest.intake;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TypedNames;
import campjudge.problem.files.NaturalOrder;
import campjudge.problem.files.ProblemFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A contest of NOI's Arbiter: every problem's tests in one folder, and the students by day. */
final class ArbiterContest {
  static final String TESTS = "evaldata";
  static final String STUDENTS = "players";

  private static final Pattern TASK_FILE = Pattern.compile("task(\\d+)_\\d+\\.info");

  private final ProblemFolder folder;
  private final Path players;

  /** By {@link TypedNames#key}. */
  private final Map<String, Path> data = new HashMap<>();

  ArbiterContest(ProblemFolder folder) {
    this.folder = folder;
    players = folder.root().resolve(STUDENTS);
    for (Path file : folder.list(folder.root().resolve(TESTS))) {
      Path other = data.put(TypedNames.key(Names.of(file)), file);
      if (other != null) {
        throw new BadInputException(file, ArbiterMessage.FILE_TWICE.with(Names.of(other)));
      }
    }
  }

  static boolean isAt(Path dir) {
    return Files.isDirectory(dir.resolve(TESTS)) && !Files.isDirectory(dir.resolve("problems"));
  }

  Optional<String> title() {
    Path setup = folder.root().resolve("setup.cfg");
    return Files.exists(setup)
        ? ArbiterFile.read(folder.file(setup)).get("NAME")
        : Optional.empty();
  }

  /** The folders that hold students: one for each day, or else the whole. */
  List<Path> studentFolders() throws IOException {
    if (!Files.exists(players)) {
      return List.of(players);
    }
    List<Path> days =
        Names.requiredEntriesOf(players, IntakeMessage.NO_STUDENTS_FOLDER.with()).stream()
            .filter(entry -> TypedNames.key(Names.of(entry)).matches("day\\d+"))
            .filter(Files::isDirectory)
            .toList();
    return days.isEmpty() ? List.of(players) : days;
  }

  /** Where the sources for a task are looked for, so that none can be handed in a day late. */
  Path studentsOf(ArbiterTask task) throws IOException {
    List<Path> days = studentFolders();
    Matcher name = TASK_FILE.matcher(TypedNames.key(Names.of(task.settings().path())));
    if (!name.matches() || days.contains(players)) {
      return players;
    }
    String day = "day" + name.group(1);
    return days.stream()
        .filter(each -> TypedNames.key(Names.of(each)).equals(day))
        .findFirst()
        .orElse(players.resolve(day));
  }

  List<ArbiterTask> tasks(Consumer<Message> notes) {
    List<ArbiterTask> tasks = new ArrayList<>();
    for (Path file : folder.list(folder.root())) {
      if (TASK_FILE.matcher(TypedNames.key(Names.of(file))).matches()) {
        ArbiterFile settings = ArbiterFile.read(folder.file(file));
        String name =
            settings
                .get("NAME")
                .filter(TypedNames::isFileName)
                .orElseThrow(() -> new BadInputException(file, ArbiterMessage.NO_NAME.with()));
        tasks.add(new ArbiterTask(name, settings, folder, data));
      }
    }
    Map<String, Path> left = new HashMap<>(data);
    left.keySet().removeIf(name -> !name.endsWith(".in"));
    boolean stated = !tasks.isEmpty();
    tasks.forEach(task -> task.inputNames().forEach(left::remove));
    if (!stated) {
      // The shortest first, since road11.in is a test of road if there is a road1.in.
      for (String name :
          left.keySet().stream().sorted(Comparator.comparing(String::length)).toList()) {
        Path first = left.get(name);
        if (first != null && name.matches(".+1\\.in")) {
          String stem = TypedNames.plain(Names.of(first)).replaceFirst("(?i)1\\.in$", "");
          var task = new ArbiterTask(stem, ArbiterFile.none(folder.root()), folder, data);
          task.inputNames().forEach(left::remove);
          tasks.add(task);
        }
      }
      tasks.sort(Comparator.comparing(ArbiterTask::name, new NaturalOrder()));
    }
    if (!left.isEmpty()) {
      List<String> names = left.values().stream().map(Names::of).sorted().toList();
      if (!stated) {
        throw new BadInputException(
            folder.root().resolve(TESTS),
            ArbiterMessage.NOT_NUMBERED.with(Message.firstOf(names, 5)));
      }
      notes.accept(ArbiterMessage.TESTS_UNUSED.with(Message.list(names)));
    }
    return tasks;
  }
}
