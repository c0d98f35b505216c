package targetsudoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MainTest {
  private record Outcome(int status, String stdout, String stderr) {}

  @Test
  void printsOnlyTheAnswer() throws Exception {
    assertEquals(new Outcome(0, "-1\n", ""), run("1 2 3 4 5 6 7 8 9\n".repeat(9)));
  }

  @Test
  void malformedInputGetsOneLineAndNoAnswer() throws Exception {
    assertEquals(
        new Outcome(2, "", "line 1: expected 9 values separated by spaces, found 3\n"),
        run("1 2 3\n"));
  }

  @Test
  void printsTheWinningGridOnRequest() throws Exception {
    String[] lines = run("0 0 0 0 0 0 0 0 0\n".repeat(9), "--grid").stdout().split("\n", 2);
    assertEquals("2906", lines[0]);
    assertEquals(-1, lines[1].indexOf('0'));
    assertEquals("2906\n", run(lines[1]).stdout());
  }

  private static Outcome run(String input, String... options) throws Exception {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path classes = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ProcessBuilder command =
        new ProcessBuilder(java.toString(), "-cp", classes.toString(), Main.class.getName());
    command.command().addAll(List.of(options));
    // The JVM announces inherited options on stderr.
    command.environment().keySet().removeIf(name -> name.matches(".*JAVA.*OPTIONS"));
    Process process = command.start();
    try (OutputStream stdin = process.getOutputStream()) {
      stdin.write(input.getBytes(UTF_8));
    }
    String stdout = new String(process.getInputStream().readAllBytes(), UTF_8);
    String stderr = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), stdout, stderr);
  }
}
