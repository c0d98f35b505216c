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
import java.util.concurrent.atomic.AtomicInteger;

/** Times {@code judge serve} on loopback, with the problem and programs of {@code class}. */
final class ServerBenchmark implements Benchmark {
  private static final int TESTS = 20;

  private static final Duration RUSH = Duration.ofSeconds(10);
  private static final Duration IDLE = Duration.ofSeconds(2);
  private static final Duration BETWEEN_CLICKS = Duration.ofMillis(100);

  private static final List<String> PAGES = List.of("/", PROBLEM, "/submissions", "/scoreboard");

  private final AtomicInteger versions = new AtomicInteger();

  @Override
  public String name() {
    return "server";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder problem = rig.workspace().writeProblem(TESTS, ClassBenchmark::writeTest);
    try (var server = new RunningServer(rig, problem)) {
      List<WebUser> students = server.enrol();
      List<Row> rows = new ArrayList<>(List.of(idle(rig, problem, students)));
      rows.addAll(rush(rig.workspace().programs("class"), students));
      return rows;
    }
  }

  private Row idle(Rig rig, BareFolder problem, List<WebUser> students)
      throws IOException, InterruptedException {
    Path program = rig.workspace().program("class/ScannerTreeSet.java");
    Timing.Work ours =
        () -> {
          WebUser student = students.get(versions.get() % STUDENTS);
          student.await("AC", student.submit(PROBLEM, "java", newVersion(program)));
        };
    Timing.Work plain = () -> rig.plainLoop().grade(problem, List.of(program));
    ours.run();
    plain.run();
    return Row.speedUp(
        "an idle server's full verdict on a light Java submission with %d tests, against the plain loop"
            .formatted(TESTS),
        rig.timing().alternate(afterPause(ours), afterPause(plain)));
  }

  private static Timing.Trial afterPause(Timing.Work work) {
    return () -> {
      Thread.sleep(IDLE.toMillis());
      return Timing.wallTimeOf(work).measure();
    };
  }

  /**
   * Each student opens the problem, submits and watches, while someone clicks through the pages.
   */
  private List<Row> rush(List<Path> programs, List<WebUser> students)
      throws IOException, InterruptedException {
    Collection<Duration> pages = new ConcurrentLinkedQueue<>();
    ExecutorService room = Executors.newFixedThreadPool(STUDENTS);
    long start = System.nanoTime();
    try {
      List<Future<Duration>> verdicts = new ArrayList<>();
      for (WebUser student : students) {
        int number = verdicts.size();
        String source = newVersion(programs.get(number % programs.size()));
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
      List<Duration> sorted = pages.stream().sorted().toList();
      return List.of(
          Row.withoutBaseline(
              "%d students submit within %d s: the last verdict"
                  .formatted(STUDENTS, RUSH.toSeconds()),
              Collections.max(waits),
              "all accepted"),
          Row.withoutBaseline(
              "95th percentile of " + sorted.size() + " pages meanwhile",
              sorted.get(sorted.size() * 95 / 100),
              "target 0.200 s"));
    } catch (ExecutionException e) {
      throw new IOException("a student failed: " + e.getMessage(), e);
    } finally {
      room.shutdownNow();
    }
  }

  private static Duration view(WebUser user, String page) throws IOException, InterruptedException {
    return Timing.wallTimeOf(() -> user.get(page)).measure();
  }

  /** A text that the server has never seen, so that no cache can answer for it. */
  private String newVersion(Path program) throws IOException {
    return Files.readString(program) + "\nclass Version" + versions.incrementAndGet() + " {}\n";
  }
}
