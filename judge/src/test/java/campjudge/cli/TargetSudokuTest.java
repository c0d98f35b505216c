package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bundled problem and its sample submissions. */
class TargetSudokuTest {
  private static final Path PROBLEM = Path.of("../problems/target-sudoku");
  private Judge judge;

  @BeforeEach
  void makeJudge(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
  }

  private static List<Path> samples(String kind) throws IOException {
    try (Stream<Path> files = Files.list(PROBLEM.resolve("submissions").resolve(kind))) {
      return files.sorted().toList();
    }
  }

  @Test
  void theReferenceAndBothClassicMethodsScoreFullMarks() throws IOException {
    Run run =
        judge.run(
            "grade",
            "--json",
            "--time-limit",
            "30s",
            PROBLEM,
            "../reference-solution/src/main/java",
            samples("accepted"));
    assertEquals(
        List.of(100.0, 100.0, 100.0), run.submissions().stream().map(Run.Graded::score).toList());
    assertEquals(0, run.status());
  }

  @Test
  void eachMistakeIsCaught() throws IOException {
    assertAllGet(Verdict.WA, "wrong_answer", List.of("--time-limit", "30s"));
    assertAllGet(Verdict.RE, "run_time_error", List.of("--time-limit", "30s"));
    assertAllGet(Verdict.TLE, "time_limit_exceeded", List.of());
  }

  private void assertAllGet(Verdict verdict, String kind, List<String> options) throws IOException {
    for (Run.Graded result :
        judge
            .run("grade", "--json", "--fail-fast", options, PROBLEM, samples(kind))
            .submissions()) {
      assertEquals(verdict, result.verdict(), result.source());
      assertTrue(result.score() < 100, result.source());
    }
  }
}
