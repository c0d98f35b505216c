package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeShrinkTest {
  private static final String READ = "long n = new Scanner(System.in).nextLong();";

  private Judge judge;
  private Path problem;
  private Path wrong;

  @BeforeEach
  void writeProblem(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    problem = judge.problem("echo", "1\n", "1\n", "98765\n", "98765\n", "987\n", "987\n");
    wrong = judge.java("Wrong.java", READ + "System.out.println(Math.min(n, 9));");
  }

  @Test
  void shrinksTheSmallestFailedTestOfThoseThatFailedOne() throws IOException {
    Path right = judge.java("Right.java", READ + "System.out.println(n);");
    Path broken = judge.java("Broken.java", "no");
    Run run =
        judge.run(
            "grade",
            problem,
            right,
            wrong,
            broken,
            "--json",
            "--shrink",
            "--reference",
            right,
            "--out",
            judge.path("out"));
    assertEquals(1, run.status(), run.err());
    JsonNode submissions = new ObjectMapper().readTree(run.out()).path("submissions");
    assertEquals(1, submissions.findValues("counterexample").size(), run.out());
    JsonNode example = submissions.path(1).path("counterexample");
    assertEquals("3", example.path("test").asText());
    String input = Files.readString(judge.path("out/Wrong.in"));
    assertEquals(input, example.path("input").asText());
    assertTrue(Long.parseLong(input.strip()) < 987, input);
    assertEquals("9\n", example.path("actual").asText());
  }

  @Test
  void showsTheGradeAndSaysWhyWhenItCannotShrink() {
    Run run = judge.run("grade", problem, wrong, "--shrink");
    assertEquals(1, run.status(), run.err());
    assertTrue(run.out().contains("echo: 3 tests"), run.out());
    assertTrue(run.out().contains("was not shrunk: echo has no right solution"), run.out());
  }

  @Test
  void refusesOptionsThatWouldBeIgnored() {
    judge.run("grade", problem, wrong, "--reference", wrong).assertFailed(2, "without --shrink");
  }
}
