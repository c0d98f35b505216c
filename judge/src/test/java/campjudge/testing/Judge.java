package campjudge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.cli.Console;
import campjudge.cli.JudgeCommand;
import campjudge.cli.Main;
import campjudge.report.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs judge commands for a test, with a cache of their own but the prepared runtimes of all. */
public final class Judge {
  private static final Path SHARED_RUNTIMES = Path.of("target/test-runtimes").toAbsolutePath();

  private final Path folder;

  /** Everything is kept in the given folder. */
  public Judge(Path folder) throws IOException {
    this.folder = folder;
    Files.createDirectories(temporary());
    Files.createSymbolicLink(
        Files.createDirectories(cache()).resolve("prepared"),
        Files.createDirectories(SHARED_RUNTIMES));
  }

  public Path cache() {
    return folder.resolve("cache/campjudge");
  }

  /** The temporary folder of the commands that {@link #process} starts. */
  public Path temporary() {
    return folder.resolve("tmp");
  }

  public Path path(String name) {
    return folder.resolve(name);
  }

  /** Writes a file, and the folders above it. */
  public Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  public Path write(String name, byte[] content) throws IOException {
    Path file = path(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, content);
  }

  /** A bare folder with a generous time limit, from inputs and answers in turn. */
  public Path problem(String name, String... inputsAndAnswers) throws IOException {
    for (int i = 0; i < inputsAndAnswers.length; i++) {
      write(name + "/" + (i / 2 + 1) + (i % 2 == 0 ? ".in" : ".out"), inputsAndAnswers[i]);
    }
    return write(name + "/judge.yaml", "time_limit: 30s\n").getParent();
  }

  /** A Java source whose main method holds the given statements. */
  public Path java(String name, String statements) throws IOException {
    return write(
        name,
        "import java.util.*;\nclass Main { public static void main(String[] args) throws Exception {\n"
            + statements
            + "\n} }\n");
  }

  /** Runs a command in this process. */
  public Run run(Object... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var console =
        new Console(
            new PrintStream(out, true, UTF_8),
            Terminal.PLAIN,
            new PrintStream(err, true, UTF_8),
            Terminal.PLAIN);
    int status = JudgeCommand.run(console, cache(), words(arguments).toArray(String[]::new));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a command that must exit with 0, and returns what it printed. */
  public String succeed(Object... arguments) {
    Run run = run(arguments);
    assertEquals(0, run.status(), run.toString());
    return run.out();
  }

  /** A command as a process of its own, not yet started. */
  public ProcessBuilder process(Object... arguments) {
    ProcessBuilder builder = Processes.java(temporary(), Main.class, words(arguments));
    builder.environment().put("XDG_CACHE_HOME", cache().getParent().toString());
    return builder;
  }

  /** A list among the arguments stands for its elements. */
  private static List<String> words(Object... arguments) {
    return Arrays.stream(arguments)
        .<Object>flatMap(
            argument -> argument instanceof List<?> list ? list.stream() : Stream.of(argument))
        .map(String::valueOf)
        .toList();
  }
}
