package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.report.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTrainingTest {
  /** The launcher hides the training's errors, and one that stops early slows every start. */
  @Test
  void everyGradingRunsItsTests(@TempDir Path folder, @TempDir Path cache) throws IOException {
    for (List<String> command : ClassArchiveTraining.gradings(folder)) {
      var printed = new ByteArrayOutputStream();
      var out = new PrintStream(printed, true, UTF_8);
      var console = new Console(out, Terminal.PLAIN, out, Terminal.PLAIN);

      JudgeCommand.run(console, cache, command.toArray(String[]::new));

      String text = printed.toString(UTF_8);
      assertTrue(text.contains("WA") && text.matches("(?s).*\\b(AC|AW)\\b.*"), command + text);
    }
  }
}
