package campjudge.bench;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlainLoopTest {
  @Test
  void aWrongAnswerFailsTheBenchmark(@TempDir Path scratch) throws Exception {
    Workspace workspace = new Workspace(Path.of("workloads"), scratch);
    BareFolder problem =
        workspace.writeProblem(
            2,
            (number, input, answer) -> {
              input.write("3\n2 1 2\n");
              answer.write(number == 1 ? "5 2\n1 2\n" : "5 2\n2 1\n");
            });
    PlainLoop loop = new PlainLoop(new Jdk(Path.of(System.getProperty("java.home"))), scratch);
    List<Path> submissions = List.of(workspace.program("class/BubbleSort.java"));
    String message =
        assertThrows(IOException.class, () -> loop.grade(problem, submissions)).getMessage();
    assertTrue(message.endsWith("BubbleSort is wrong on 2.in"), message);
  }
}
