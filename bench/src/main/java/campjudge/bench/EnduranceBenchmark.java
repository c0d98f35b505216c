package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One server grades 20,000 tests in four languages, with every kind of failure, and is counted at
 * rest after each quarter. No two submissions have the same text.
 */
final class EnduranceBenchmark implements Benchmark {
  private static final int TESTS = 20;
  private static final int QUARTERS = 4;
  private static final int AT_ONCE = 6;

  /** A program, and how many copies of it each quarter has. Those that compile come to 250. */
  private record Kind(String file, String language, String verdict, int copies) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind("languages/Distinct.java", "java", "AC", 50),
          new Kind("languages/distinct.c", "c", "AC", 60),
          new Kind("languages/distinct.cpp", "cpp", "AC", 20),
          new Kind("languages/distinct.py", "python", "AC", 25),
          new Kind("endurance/silent.c", "c", "WA", 30),
          new Kind("endurance/crash.c", "c", "RE", 25),
          new Kind("endurance/Throws.java", "java", "RE", 10),
          new Kind("endurance/raises.py", "python", "RE", 10),
          new Kind("endurance/flood.c", "c", "OLE", 10),
          new Kind("endurance/hoard.cpp", "cpp", "MLE", 8),
          new Kind("endurance/spin.c", "c", "TLE", 2),
          new Kind("endurance/broken.c", "c", "CE", 10));

  private final AtomicInteger versions = new AtomicInteger();

  @Override
  public String name() {
    return "endurance";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder problem = rig.workspace().writeProblem(TESTS, ClassBenchmark::writeTest);
    Files.writeString(
        problem.path().resolve("judge.yaml"),
        "time_limit: 500ms\nmemory_limit: 32m\noutput_limit: 1m\n");
    List<Census> counts = new ArrayList<>();
    var server = new RunningServer(rig.judge(), rig.workspace(), problem);
    try (server) {
      List<WebUser> students = server.enrol(RunningServer.STUDENTS);
      for (int quarter = 0; quarter < QUARTERS; quarter++) {
        submitAll(rig, students);
        Thread.sleep(1000);
        counts.add(Census.of(server.process, server.temporary, rig.plainLoop().jdk()));
      }
    }
    try (Stream<Path> left = Files.list(server.temporary)) {
      return List.of(
          row("open descriptors", counts, Census::descriptors),
          row("threads", counts, Census::threads),
          row("child processes", counts, Census::children),
          row("temporary files and folders", counts, Census::temporaryFiles),
          row("live heap, KiB", counts, Census::heapKb),
          row("resident memory, MiB", counts, census -> census.residentKb() >> 10),
          new Row("temporary files after it stops", String.valueOf(left.count()), "–", ""));
    }
  }

  private void submitAll(Rig rig, List<WebUser> students) throws IOException, InterruptedException {
    List<Kind> order = new ArrayList<>();
    KINDS.forEach(kind -> order.addAll(Collections.nCopies(kind.copies(), kind)));
    Collections.shuffle(order, new Random(1));
    ExecutorService room = Executors.newFixedThreadPool(AT_ONCE);
    try {
      List<Future<Kind>> verdicts = new ArrayList<>();
      for (Kind kind : order) {
        int version = versions.incrementAndGet();
        WebUser student = students.get(version % students.size());
        String source =
            Files.readString(rig.workspace().program(kind.file()))
                + (kind.language().equals("python") ? "# " : "// ")
                + version;
        verdicts.add(
            room.submit(
                () -> {
                  student.await(
                      kind.verdict(),
                      student.submit(RunningServer.PROBLEM, kind.language(), source));
                  return kind;
                }));
      }
      for (Future<Kind> verdict : verdicts) {
        verdict.get();
      }
    } catch (ExecutionException e) {
      throw new IOException("a student failed: " + e.getMessage(), e);
    } finally {
      room.shutdownNow();
    }
  }

  private static Row row(String what, List<Census> counts, ToLongFunction<Census> figure) {
    return new Row(
        what + " after each 5,000 tests",
        counts.stream()
            .map(census -> String.valueOf(figure.applyAsLong(census)))
            .collect(Collectors.joining(", ")),
        "–",
        "");
  }
}
