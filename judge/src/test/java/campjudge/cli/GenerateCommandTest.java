package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateCommandTest {
  @Test
  void writesEveryTestOrNone(@TempDir Path folder) throws IOException {
    var judge = new Judge(folder);
    judge.java("double/generators/Say.java", "System.out.println(args[0]);");
    judge.java("double/Twice.java", "System.out.println(2 * new Scanner(System.in).nextInt());");
    String recipe =
        "data: tests\nreference: Twice.java\ngenerate:\n  one: Say.java %s\n  two: Say.java %s\n";
    Path problem = judge.write("double/judge.yaml", recipe.formatted(4, 21)).getParent();
    Run run = judge.run("generate", problem);
    assertEquals(0, run.status(), run.err());
    assertEquals("21\n", Files.readString(problem.resolve("tests/two.in")));
    assertEquals("42\n", Files.readString(problem.resolve("tests/two.ans")));

    judge.write("double/judge.yaml", recipe.formatted(5, "word"));
    judge.run("generate", problem).assertFailed(2, "Twice.java: failed on two");
    assertEquals("4\n", Files.readString(problem.resolve("tests/one.in")));
  }
}
