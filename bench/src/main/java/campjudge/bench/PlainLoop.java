package campjudge.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The baseline: no sandbox, {@code javac} for each submission and a stock JVM for each test. */
record PlainLoop(Jdk jdk, Path scratch) {
  /** The command that runs a compiled submission. */
  record Program(String name, List<String> command) {}

  /** Grades with one job per core, and fails the benchmark unless every answer is right. */
  void grade(BareFolder problem, List<Path> submissions) throws IOException, InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<Future<Program>> compilations = new ArrayList<>();
      for (Path source : submissions) {
        compilations.add(pool.submit(() -> compile(source)));
      }
      // Each test is a job of its own, so that no core idles while the last submission runs.
      List<Future<?>> runs = new ArrayList<>();
      for (Future<Program> compilation : compilations) {
        Program program = compilation.get();
        for (BareFolder.Test test : problem.tests()) {
          runs.add(
              pool.submit(
                  () -> {
                    check(program, test, Commands.of(program.command()));
                    return test;
                  }));
        }
      }
      for (Future<?> run : runs) {
        run.get();
      }
    } catch (ExecutionException e) {
      throw new IOException("the plain loop failed: " + e.getMessage(), e);
    } finally {
      pool.shutdownNow();
    }
  }

  /** Prepares C, C++, Python, or Java whose main class is named after its file. */
  Program compile(Path source) throws IOException, InterruptedException {
    String classes = Files.createTempDirectory(scratch, "classes").toString();
    String file = source.getFileName().toString();
    if (file.endsWith(".py")) {
      // The interpreter that the judge uses, not a slower shim on the PATH.
      return new Program(file, List.of("/usr/bin/python3", source.toString()));
    }
    if (!file.endsWith(".java")) {
      String binary = classes + "/program";
      String compiler = file.endsWith(".c") ? "gcc" : "g++";
      Commands.output(Commands.of(List.of(compiler, "-O2", "-o", binary, source.toString())));
      return new Program(file, List.of(binary));
    }
    Commands.output(Commands.of(List.of(jdk.tool("javac"), "-d", classes, source.toString())));
    String name = file.replace(".java", "");
    return new Program(
        name,
        List.of(jdk.tool("java"), "-XX:+UseSerialGC", "-Xss64m", "-Xmx256m", "-cp", classes, name));
  }

  byte[] output(Program program, String input) throws IOException, InterruptedException {
    Path file = Files.writeString(Files.createTempFile(scratch, "input", ""), input);
    return Commands.output(Commands.of(program.command()).redirectInput(file.toFile()));
  }

  /** User plus system CPU time of one right run, as the kernel reports it to bash's time. */
  Duration cpuTime(Program program, BareFolder.Test test) throws IOException, InterruptedException {
    Path times = Files.createTempFile(scratch, "times", "");
    // LC_ALL is not exported: it gives time a decimal point and leaves the program's locale alone.
    String script = "LC_ALL=C TIMEFORMAT='%3U %3S'; { time \"$@\" 2>&3; } 3>&2 2>\"$0\"";
    List<String> timed = new ArrayList<>(List.of("bash", "-c", script, times.toString()));
    timed.addAll(program.command());
    check(program, test, Commands.of(timed));
    return Arrays.stream(Files.readString(times).strip().split(" "))
        .map(seconds -> Duration.parse("PT" + seconds + "S"))
        .reduce(Duration.ZERO, Duration::plus);
  }

  private static void check(Program program, BareFolder.Test test, ProcessBuilder command)
      throws IOException, InterruptedException {
    byte[] output = Commands.output(command.redirectInput(test.input().toFile()));
    if (!haveEqualLines(output, Files.readAllBytes(test.answer()))) {
      throw new BenchmarkFailure(program.name() + " is wrong on " + test.input().getFileName());
    }
  }

  /** Only what follows the equal start is split, so that large outputs do not slow the baseline. */
  private static boolean haveEqualLines(byte[] output, byte[] answer) {
    int from = Arrays.mismatch(output, answer);
    return from < 0 || lines(output, from).equals(lines(answer, from));
  }

  /** Blanks at the end of a line or of the text do not count, as in a bare folder. */
  private static List<String> lines(byte[] text, int from) {
    return new String(text, from, text.length - from, StandardCharsets.UTF_8)
        .stripTrailing()
        .lines()
        .map(String::stripTrailing)
        .toList();
  }
}
