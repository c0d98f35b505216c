package campjudge.bench;

import static campjudge.bench.RunningServer.PROBLEM;
import static campjudge.bench.RunningServer.STUDENTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** A room of students who submit the programs of {@code class} at once, to a new server. */
final class BurstBenchmark implements Benchmark {
  private static final int TESTS = 20;

  private static final Duration RUSH = Duration.ofSeconds(10);
  private static final Duration BETWEEN_CLICKS = Duration.ofMillis(100);

  private static final List<String> PAGES = List.of("/", PROBLEM, "/submissions", "/scoreboard");

  @Override
  public String name() {
    return "burst";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder problem = rig.workspace().writeProblem(TESTS, ClassBenchmark::writeTest);
    Collection<Duration> pages = new ConcurrentLinkedQueue<>();
    Timing.Trial ours = () -> lastVerdict(rig.judge(), rig.workspace(), problem, pages);
    String measure =
        "%d students submit within %d s: the last verdict".formatted(STUDENTS, RUSH.toSeconds());
    Row last;
    if (rig.otherBuild().isPresent()) {
      Timing.Trial other =
          () ->
              lastVerdict(
                  rig.otherBuild().get(), rig.workspace(), problem, new ConcurrentLinkedQueue<>());
      last =
          Row.speedUp(measure + ", against the other build", rig.timing().alternate(ours, other));
    } else {
      last = Row.withoutBaseline(measure, rig.timing().repeat(ours), "all accepted");
    }
    List<Duration> sorted = pages.stream().sorted().toList();
    return List.of(
        last,
        Row.withoutBaseline(
            "95th percentile of " + sorted.size() + " pages meanwhile",
            sorted.get(sorted.size() * 95 / 100),
            "target 0.200 s"));
  }

  private static Duration lastVerdict(
      Judge judge, Workspace workspace, BareFolder problem, Collection<Duration> pages)
      throws IOException, InterruptedException {
    List<Path> programs = workspace.programs("class");
    try (var server = new RunningServer(judge, workspace, problem)) {
      List<WebUser> students = server.enrol(STUDENTS);
      WebUser first = students.get(0);
      first.await("AC", first.submit(PROBLEM, "java", Files.readString(programs.get(0))));
      return rush(programs, students, pages);
    }
  }

  /**
   * Each student opens the problem, submits and watches, while someone clicks through the pages.
   */
  private static Duration rush(
      List<Path> programs, List<WebUser> students, Collection<Duration> pages)
      throws IOException, InterruptedException {
    ExecutorService room = Executors.newFixedThreadPool(STUDENTS);
    long start = System.nanoTime();
    try {
      List<Future<Duration>> verdicts = new ArrayList<>();
      for (WebUser student : students) {
        int number = verdicts.size();
        String source = ServerBenchmark.version(programs.get(number % programs.size()), number);
        verdicts.add(
            room.submit(
                () -> {
                  Thread.sleep(RUSH.toMillis() * number / STUDENTS);
                  pages.add(view(student, PROBLEM));
                  String submission = student.submit(PROBLEM, "java", source);
                  pages.add(view(student, submission));
                  student.await("AC", submission);
                  return Duration.ofNanos(System.nanoTime() - start);
                }));
      }
      for (int click = 0; !verdicts.stream().allMatch(Future::isDone); click++) {
        pages.add(view(students.get(click % STUDENTS), PAGES.get(click % PAGES.size())));
        Thread.sleep(BETWEEN_CLICKS.toMillis());
      }
      List<Duration> waits = new ArrayList<>();
      for (Future<Duration> verdict : verdicts) {
        waits.add(verdict.get());
      }
      return Collections.max(waits);
    } catch (ExecutionException e) {
      throw new IOException("a student failed: " + e.getMessage(), e);
    } finally {
      room.shutdownNow();
    }
  }

  private static Duration view(WebUser user, String page) throws IOException, InterruptedException {
    return Timing.wallTimeOf(() -> user.get(page)).measure();
  }
}
