package campjudge.problem.format.luogu;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Limits;
import campjudge.problem.format.ProblemFixture;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class LuoguPackageTest extends ProblemFixture {
  @Test
  void testsAreSetByEitherFilesName() throws IOException {
    pairs("1", "2", "3");
    String config = "1.in: {timeLimit: 1500, score: 20}\n1.ans: {memoryLimit: 65536}\n";
    write("config.yml", config);
    assertEquals("SUM[1=20 2=40 3=40]", outline());
    assertEquals(new Limits(1500, 64L << 20, null), read().tests().get(0).limits());
    write("config.yml", config + "4.in: {score: 1}");
    assertRefused("config.yml:3", "4.in");
    assertSurvivesDamage("config.yml", config);
  }

  @Test
  void aSampleBesideTheTestsEarnsPointsButOneInAFolderDoesNot() throws IOException {
    pairs("1", "sample2", "sample/3");
    write("config.yml", "1.in: {timeLimit: 1500}");
    assertEquals("SUM[1=50 sample/3=0 sample2=50]", outline());
    assertEquals(
        List.of(
            "no settings found: 1 s, 256 MiB",
            "2 tests of 50 points",
            "samples count as tests, as on Luogu"),
        guesses(read()));
  }

  @Test
  void subtasksAreScoredInTheWayThatTotals100() throws IOException {
    pairs("1", "2", "3");
    String config =
        "1.in: {score: 40}\n2.in: {score: X, subtaskId: 1}\n3.in: {score: X, subtaskId: 1}";
    write("config.yml", config.replace("X", "30"));
    assertEquals("SUM[SUM[1=40] SUM[2=30 3=30]]", outline());
    assertEquals(
        List.of("no settings found: 1 s, 256 MiB", "each subtask scores the sum of its tests"),
        guesses(read()));
    write("judge.yaml", "{time_limit: 1s, memory_limit: 1g}");
    write("config.yml", config.replace("X", "60"));
    assertEquals("SUM[MIN[1=40] MIN[2=60 3=60]]", outline());
    assertEquals(List.of("each subtask scores its lowest test, which totals 100"), guesses(read()));
  }
}
