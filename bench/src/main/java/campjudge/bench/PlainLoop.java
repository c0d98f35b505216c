package campjudge.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The baseline: no sandbox, {@code javac} for each submission and a stock JVM for each test. */
record PlainLoop(Jdk jdk, Path scratch) {
  /** The command that runs a compiled submission. */
  record Program(String name, List<String> command) {}

  /** Runs a program on a test, and returns the verdict. */
  interface TestRun {
    String verdict(Program program, BareFolder.Test test) throws IOException, InterruptedException;
  }

  /** How Java reports a process that SIGKILL ended. */
  private static final int KILLED = 128 + 9;

  /** Fails the benchmark unless every answer is right. */
  void grade(BareFolder problem, List<Path> submissions) throws IOException, InterruptedException {
    runAll(problem, compilations(submissions), PlainLoop::requireRight);
  }

  /** Each submission's verdict on each test. The kernel kills a program at the CPU limit. */
  List<List<String>> verdicts(BareFolder problem, List<Path> submissions, int limitSeconds)
      throws IOException, InterruptedException {
    return runAll(
        problem,
        compilations(submissions),
        (program, test) -> {
          List<String> limited = new ArrayList<>(List.of("prlimit", "--cpu=" + limitSeconds));
          limited.addAll(program.command());
          Process process = Commands.of(limited).redirectInput(test.input().toFile()).start();
          try (InputStream stdout = process.getInputStream()) {
            byte[] output = stdout.readAllBytes();
            return switch (process.waitFor()) {
              case 0 -> haveEqualLines(output, Files.readAllBytes(test.answer())) ? "AC" : "WA";
              case KILLED -> "TLE";
              default -> "RE";
            };
          } finally {
            process.destroy();
          }
        });
  }

  private List<Callable<Program>> compilations(List<Path> submissions) {
    return submissions.stream().<Callable<Program>>map(source -> () -> compile(source)).toList();
  }

  /** Compiles and runs with one job per core. */
  List<List<String>> runAll(BareFolder problem, List<Callable<Program>> programs, TestRun run)
      throws IOException, InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<Future<Program>> compilations = programs.stream().map(pool::submit).toList();
      // Each test is a job of its own, so that no core idles while the last submission runs.
      List<List<Future<String>>> runs = new ArrayList<>();
      for (Future<Program> compilation : compilations) {
        Program program = compilation.get();
        runs.add(
            problem.tests().stream()
                .map(test -> pool.submit(() -> run.verdict(program, test)))
                .toList());
      }
      List<List<String>> verdicts = new ArrayList<>();
      for (List<Future<String>> tests : runs) {
        List<String> own = new ArrayList<>();
        for (Future<String> test : tests) {
          own.add(test.get());
        }
        verdicts.add(own);
      }
      return verdicts;
    } catch (ExecutionException e) {
      throw new IOException("the plain loop failed: " + e.getMessage(), e);
    } finally {
      pool.shutdownNow();
    }
  }

  /**
   * Prepares a program with the tools that the judge uses, not with others on the PATH. A Java
   * program's main class is named after its file.
   */
  Program compile(Path source, String... compilerArguments)
      throws IOException, InterruptedException {
    String folder = Files.createTempDirectory(scratch, "classes").toString();
    String binary = folder + "/program";
    String file = source.getFileName().toString();
    String extension = Workspace.extension(source);
    if (extension.equals("py") || extension.equals("pypy")) {
      String interpreter = extension.equals("py") ? "/usr/bin/python3" : "/usr/bin/pypy3";
      return new Program(file, List.of(interpreter, source.toString()));
    }
    List<String> command =
        new ArrayList<>(
            switch (extension) {
              case "java" -> List.of(jdk.tool("javac"), "-d", folder);
              case "c" -> List.of("gcc", "-O2", "-o", binary);
              case "cpp" -> List.of("g++", "-O2", "-o", binary);
              case "pas" -> List.of("/usr/bin/fpc", "-O2", "-o" + binary);
              case "rs" -> List.of("/usr/bin/rustc", "-O", "--edition=2021", "-o", binary);
              case "go" -> List.of("/usr/bin/go", "build", "-o", binary);
              default -> throw new IllegalArgumentException("no compiler for " + file);
            });
    // Go would reuse what it compiled from the same text, and neither side may reuse anything.
    Path compiled =
        extension.equals("go")
            ? Files.writeString(Path.of(folder, file), Files.readString(source) + "// " + folder)
            : source;
    command.add(compiled.toString());
    command.addAll(List.of(compilerArguments));
    Commands.output(Commands.of(command));
    if (!extension.equals("java")) {
      return new Program(file, List.of(binary));
    }
    String name = file.replace(".java", "");
    return new Program(
        name,
        List.of(jdk.tool("java"), "-XX:+UseSerialGC", "-Xss64m", "-Xmx256m", "-cp", folder, name));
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

  static String requireRight(Program program, BareFolder.Test test)
      throws IOException, InterruptedException {
    check(program, test, Commands.of(program.command()));
    return "AC";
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
