package campjudge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** Starts processes for tests, and watches those below them. */
public final class Processes {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private Processes() {}

  /** Runs a class of the test class path. */
  public static ProcessBuilder java(Path temporary, Class<?> main, List<String> arguments) {
    // A build in the background ignores SIGINT, and its children would too.
    List<String> line =
        new ArrayList<>(
            List.of(
                "env",
                "--default-signal=INT",
                jdkTool("java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    line.addAll(arguments);
    return quiet(new ProcessBuilder(line));
  }

  /** Removes the variables that make a JVM announce them. */
  public static ProcessBuilder quiet(ProcessBuilder builder) {
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return builder;
  }

  public static String jdkTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** Waits until so many descendants have the text in their command line, and returns those. */
  public static List<ProcessHandle> awaitDescendants(ProcessHandle parent, String text, int count)
      throws InterruptedException {
    var found = new AtomicReference<List<ProcessHandle>>();
    await(
        count + " of " + text,
        () -> {
          assertTrue(parent.isAlive(), "the parent ended first");
          found.set(
              parent
                  .descendants()
                  .filter(child -> procFile(child, "cmdline").replace('\0', ' ').contains(text))
                  // Until its sandbox is ready, a child is bubblewrap with the same arguments.
                  .filter(child -> !procFile(child, "comm").equals("bwrap\n"))
                  .toList());
          return found.get().size() >= count;
        });
    return found.get();
  }

  /** Fails unless all of them end; ends them itself in that case. */
  public static void assertAllEnd(List<ProcessHandle> processes) throws InterruptedException {
    try {
      // In a container, nothing may be there to collect a dead orphan.
      await(
          "the end of " + processes,
          () ->
              processes.stream()
                  .allMatch(
                      process -> !process.isAlive() || procFile(process, "stat").contains(") Z ")));
    } finally {
      processes.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static void await(String what, BooleanSupplier condition) throws InterruptedException {
    Instant end = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      assertTrue(Instant.now().isBefore(end), "gave up waiting for " + what);
      Thread.sleep(20);
    }
  }

  private static String procFile(ProcessHandle process, String name) {
    try {
      return new String(Files.readAllBytes(Path.of("/proc/" + process.pid(), name)), UTF_8);
    } catch (IOException gone) {
      return "";
    }
  }
}
