package campjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Workers against the local grader, and how many results one coordinator can take. */
final class ClusterBenchmark implements Benchmark {
  private static final int PORT = 25_680;
  private static final String BROKER = "amqp://127.0.0.1:" + PORT;
  private static final int FLOOD_SUBMISSIONS = 2000;
  private static final int TESTS = 20;

  /** A process that ends, with all below it, when this is closed. */
  private record Running(Process process) implements AutoCloseable {
    /** Starts it, and waits until it prints a line that holds the text. */
    static Running until(String text, ProcessBuilder command) throws IOException {
      var running = new Running(command.start());
      Commands.awaitLine(running.process.inputReader(UTF_8), text);
      return running;
    }

    @Override
    public void close() {
      process.descendants().toList().forEach(ProcessHandle::destroyForcibly);
      process.destroy();
      process.onExit().join();
    }
  }

  @Override
  public String name() {
    return "cluster";
  }

  @Override
  @SuppressWarnings("try") // The processes only have to be alive.
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder problem = rig.workspace().writeProblem(TESTS, ClassBenchmark::writeTest);
    List<Path> programs = rig.workspace().programs("class");
    rig.judge().grade(problem, programs.subList(0, 1));
    List<String> broker =
        List.of(
            rig.workspace().program("../../.ci/broker").toString(),
            rig.workspace().scratch().resolve("broker").toString(),
            String.valueOf(PORT));
    try (var running = Running.until("completed", Commands.of(broker))) {
      return List.of(twoWorkers(rig, problem, programs), flood(rig, problem, programs));
    }
  }

  @SuppressWarnings("try")
  private static Row twoWorkers(Rig rig, BareFolder problem, List<Path> programs)
      throws IOException, InterruptedException {
    ProcessBuilder worker =
        rig.judge().command(List.of("worker", "--broker", BROKER, "-j", "1", "--no-cache"));
    try (var one = Running.until("ready", worker);
        var two = Running.until("ready", worker)) {
      Timing.Medians wall =
          rig.timing()
              .alternate(
                  () -> timeOnCopies(rig, problem, programs, 60, "--broker", BROKER, "-j", "4"),
                  () -> timeOnCopies(rig, problem, programs, 60, "-j", "2"));
      return Row.of(
          "wall time for 60 submissions × 20 tests on two workers of one job, against a local `-j 2`",
          wall,
          Math.round(100 * wall.baselineOverJudge()) + "% of its throughput");
    }
  }

  @SuppressWarnings("try")
  private static Row flood(Rig rig, BareFolder problem, List<Path> programs)
      throws IOException, InterruptedException {
    ProcessBuilder instant =
        rig.withJudgeClasses(
            "cluster/InstantWorker.java", BROKER, rig.workspace().scratch().toString());
    try (var running = Running.until("ready", instant)) {
      Duration wall =
          rig.timing()
              .repeat(
                  () ->
                      timeOnCopies(
                          rig,
                          problem,
                          programs,
                          FLOOD_SUBMISSIONS,
                          "--broker",
                          BROKER,
                          "-j",
                          "128"));
      return Row.withoutBaseline(
          "wall time for "
              + FLOOD_SUBMISSIONS * TESTS
              + " results from a worker that answers at once",
          wall,
          FLOOD_SUBMISSIONS * TESTS * 1000L / wall.toMillis() + " results a second");
    }
  }

  /** Each copy differs, so that no worker has compiled it before. */
  private static Duration timeOnCopies(
      Rig rig, BareFolder problem, List<Path> programs, int count, String... options)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(rig.workspace().scratch(), "copies");
    List<Path> copies = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Path copy = folder.resolve(i + ".java");
      copies.add(
          Files.writeString(
              copy, Files.readString(programs.get(i % programs.size())) + "// " + copy + "\n"));
    }
    return Timing.wallTimeOf(() -> rig.judge().grade(problem, copies, options).require("AC"))
        .measure();
  }
}
