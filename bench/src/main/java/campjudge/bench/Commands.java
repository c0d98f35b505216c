package campjudge.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;

/** Runs child processes. */
final class Commands {
  private static final List<String> JVM_OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "JUDGE_JAVA_OPTS");

  private Commands() {}

  /** Shares our stderr, and inherits no JVM or Python options, which would skew one side. */
  static ProcessBuilder of(List<String> command) {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    JVM_OPTION_VARIABLES.forEach(builder.environment()::remove);
    builder.environment().keySet().removeIf(name -> name.startsWith("PYTHON"));
    return builder;
  }

  /** Runs a command that must succeed, and returns its stdout. */
  static byte[] output(ProcessBuilder command) throws IOException, InterruptedException {
    return output(command, Set.of(0));
  }

  static byte[] output(ProcessBuilder command, Set<Integer> allowedStatuses)
      throws IOException, InterruptedException {
    Process process = command.start();
    try (InputStream stdout = process.getInputStream()) {
      byte[] output = stdout.readAllBytes();
      int status = process.waitFor();
      if (!allowedStatuses.contains(status)) {
        throw new BenchmarkFailure(
            "exit status " + status + " from " + String.join(" ", command.command()));
      }
      return output;
    } finally {
      process.destroy();
    }
  }

  /** Reads a running command's output up to the next line that holds the text. */
  static String awaitLine(BufferedReader output, String text) throws IOException {
    for (String line; (line = output.readLine()) != null; ) {
      if (line.contains(text)) {
        return line;
      }
    }
    throw new BenchmarkFailure("a command ended before it printed: " + text);
  }
}
