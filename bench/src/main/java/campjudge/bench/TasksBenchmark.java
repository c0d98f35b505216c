package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One right submission to each task, through {@code grade}, {@code contest} and {@code serve}. */
final class TasksBenchmark implements Benchmark {
  interface Choice {
    List<Task> from(Tasks tasks) throws IOException, InterruptedException;
  }

  private static final List<String> COMMANDS = List.of("grade", "contest", "serve");

  private final String name;
  private final Choice choice;
  private int version;

  TasksBenchmark(String name, Choice choice) {
    this.name = name;
    this.choice = choice;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    List<Task> tasks = new ArrayList<>();
    for (Task.Size size : Task.Size.values()) {
      tasks.addAll(choice.from(new Tasks(rig.workspace(), rig.plainLoop(), size)));
    }
    Map<String, BareFolder> problems = new LinkedHashMap<>();
    tasks.forEach(task -> problems.put("p" + problems.size(), task.problem()));
    List<Row> rows = new ArrayList<>();
    try (var server = new RunningServer(rig.judge(), rig.workspace(), problems)) {
      List<WebUser> students = server.enrol(tasks.size());
      for (int i = 0; i < tasks.size(); i++) {
        rows.addAll(measure(rig, tasks.get(i), students.get(i), "/problems/p" + i));
      }
    }
    return rows;
  }

  private List<Row> measure(Rig rig, Task task, WebUser student, String page)
      throws IOException, InterruptedException {
    Path contest = writeContest(rig.workspace(), task);
    Timing.Trial serve = () -> Timing.wallTimeOf(newSubmission(task, student, page)).measure();
    List<Timing.Trial> trials =
        new ArrayList<>(
            List.of(
                Timing.wallTimeOf(
                    () ->
                        rig.judge()
                            .grade(task.problem(), List.of(task.submission()))
                            .require("AC")),
                Timing.wallTimeOf(() -> rig.judge().contest(contest, 1, 100, "--no-cache")),
                serve));
    // This also prepares the toolchain in the cache, which the three commands share.
    serve.measure();
    if (task.plain().isPresent()) {
      task.plain().get().run();
      trials.add(Timing.wallTimeOf(task.plain().get()));
    }
    List<Duration> times = rig.timing().inTurn(trials);
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < COMMANDS.size(); i++) {
      String measure = task.description() + ", through `" + COMMANDS.get(i) + "`";
      rows.add(
          task.plain().isPresent()
              ? Row.speedUp(measure, new Timing.Medians(times.get(i), times.get(COMMANDS.size())))
              : Row.withoutBaseline(measure, times.get(i), ""));
    }
    return rows;
  }

  /** Each ends in more line breaks than the last, so that no cache can answer for it. */
  private Timing.Work newSubmission(Task task, WebUser student, String page) throws IOException {
    String ending = "\n".repeat(++version);
    if (Files.isDirectory(task.submission())) {
      Map<String, String> outputs = new LinkedHashMap<>();
      for (Path output : Workspace.files(task.submission())) {
        outputs.put(output.getFileName().toString(), Files.readString(output) + ending);
      }
      return () -> student.await("AC", student.handIn(page, outputs));
    }
    String source = Files.readString(task.submission()) + ending;
    String language =
        switch (Workspace.extension(task.submission())) {
          case "pas" -> "pascal";
          case "rs" -> "rust";
          default -> Workspace.extension(task.submission());
        };
    return () -> student.await("AC", student.submit(page, language, source));
  }

  private static Path writeContest(Workspace workspace, Task task) throws IOException {
    Path root = workspace.newFolder();
    Files.writeString(
        root.resolve("contest.yaml"),
        "problems: [{name: task, path: '%s'}]\n".formatted(root.relativize(task.problem().path())));
    Path student = Files.createDirectories(root.resolve("submissions/ann"));
    if (Files.isDirectory(task.submission())) {
      for (Path output : Workspace.files(task.submission())) {
        Files.copy(output, student.resolve(output.getFileName()));
      }
    } else {
      Files.copy(
          task.submission(), student.resolve("task." + Workspace.extension(task.submission())));
    }
    return root;
  }
}
