package campjudge.bench;

import static campjudge.bench.RunningServer.PROBLEM;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Times an idle {@code judge serve} on loopback, with the problem and programs of {@code class}.
 */
final class ServerBenchmark implements Benchmark {
  private static final int TESTS = 20;

  /** Enough that none passes the server's limit of submissions in a minute. */
  private static final int STUDENTS = 2;

  private static final Duration IDLE = Duration.ofSeconds(2);

  private final AtomicInteger versions = new AtomicInteger();

  @Override
  public String name() {
    return "server";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder problem = rig.workspace().writeProblem(TESTS, ClassBenchmark::writeTest);
    try (var server = new RunningServer(rig.judge(), rig.workspace(), problem)) {
      return List.of(idle(rig, problem, server.enrol(STUDENTS)));
    }
  }

  private Row idle(Rig rig, BareFolder problem, List<WebUser> students)
      throws IOException, InterruptedException {
    Path program = rig.workspace().program("class/ScannerTreeSet.java");
    Timing.Work ours =
        () -> {
          WebUser student = students.get(versions.get() % STUDENTS);
          student.await(
              "AC", student.submit(PROBLEM, "java", version(program, versions.incrementAndGet())));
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

  /** Each number gives another text, so that no cache can answer for it. */
  static String version(Path program, int number) throws IOException {
    return Files.readString(program) + "\nclass Version" + number + " {}\n";
  }
}
