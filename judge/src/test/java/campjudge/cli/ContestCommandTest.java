package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.store.Workspace;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContestCommandTest {
  private static final List<String> RANKING =
      List.of("1 ann 200", "1 王小明 200", "3 bob 75", "4 cat 0", "4 dan 0");

  @TempDir Path folder;
  private Judge judge;
  private Path contest;

  @BeforeEach
  void makeContest() throws IOException {
    judge = new Judge(folder);
    contest = judge.path("contest");
    judge.problem("contest/problems/echo", "1\n", "1\n", "2\n", "2\n", "3\n", "3\n", "4\n", "4\n");
    judge.problem("contest/problems/twice", "5\n", "10\n", "6\n", "12\n");
    for (String student : List.of("ann", "王小明")) {
      handIn(student, "echo", "n");
      handIn(student, "twice", "2 * n");
    }
    handIn("bob", "echo", "Math.min(n, 3)");
    handIn("cat", "echo", "oops");
    judge.write("contest/submissions/cat/twice.java", "/".repeat(2_000_000));
    Files.createDirectories(contest.resolve("submissions/dan"));
  }

  private void handIn(String student, String problem, String expression) throws IOException {
    judge.java(
        "contest/submissions/" + student + "/" + problem + ".java",
        "/* "
            + student
            + " */ int n = new Scanner(System.in).nextInt(); System.out.println("
            + expression
            + ");");
  }

  private JsonNode grade(String... options) throws IOException {
    Run run = judge.run("contest", "--json", contest, List.of(options));
    assertEquals(0, run.status(), run.err());
    return new ObjectMapper().readTree(run.out());
  }

  private static List<String> ranking(JsonNode document) {
    return document
        .get("ranking")
        .valueStream()
        .map(row -> row.get("rank") + " " + row.get("contestant").asText() + " " + row.get("score"))
        .toList();
  }

  private static long countRuns(JsonNode document) {
    return document.findParents("cached").stream()
        .filter(test -> !test.get("cached").asBoolean() && !test.get("cpuMs").isNull())
        .count();
  }

  @Test
  void onlyWhatAChangeAffectsRunsAgain() throws IOException {
    JsonNode first = grade();
    assertEquals(RANKING, ranking(first));
    assertEquals(16, countRuns(first));
    assertTrue(first.at("/ranking/4/problems/echo").isNull());
    assertEquals("CE", first.at("/ranking/3/problems/twice/verdict").asText());

    Workspace.delete(judge.cache().resolve("entries"));
    assertEquals(0, countRuns(grade()));

    judge.write("contest/problems/echo/4.out", "3\n");
    JsonNode changed = grade();
    assertEquals(3, countRuns(changed));
    assertEquals(
        "[{\"contestant\":\"ann\",\"problem\":\"echo\",\"before\":100,\"after\":75}",
        changed.get("changes").toString().split(",(?=\\{)", -1)[0]);
    assertEquals(3, changed.get("changes").size());

    handIn("bob", "echo", "0");
    assertTrue(judge.run("contest", contest).out().contains("bob, echo: 100 -> 0"));
    assertEquals(6, countRuns(grade("--rejudge", "ann")));
    assertEquals(4, countRuns(grade("--rejudge", "twice")));
    judge.run("contest", contest, "--rejudge", "eve").assertFailed(2, "eve");
  }

  @Test
  void aJudgeErrorIsNotZeroPoints() throws IOException {
    judge.java("contest/problems/twice/Broken.java", "throw new IllegalStateException();");
    judge.write("contest/problems/twice/judge.yaml", "time_limit: 30s\nchecker: Broken.java\n");
    Run run = judge.run("contest", contest);
    run.assertFailed(3, "not final");
    assertTrue(
        run.out().lines().anyMatch(line -> line.matches(" *1 +ann +100\\+ +100 AC +JE")),
        run.out());
    assertTrue(
        run.out().lines().anyMatch(line -> line.matches(" *3 +bob +75 +75 WA +-")), run.out());
  }

  private long journalBytes() {
    File journals = contest.resolve(".journals").toFile();
    return journals.exists() ? FileUtils.sizeOfDirectory(journals) : 0;
  }

  @Test
  void killsAtRandomMomentsEndInTheSameRanking() throws Exception {
    var random = new Random(5);
    for (int kill = 0; kill < 5; kill++) {
      long size = journalBytes();
      Process process =
          judge.process("contest", contest).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
      // Timed from the first progress, so that the kills fall within the grading on any machine.
      while (process.isAlive() && journalBytes() <= size + 100) {
        Thread.sleep(5);
      }
      Thread.sleep(random.nextInt(120));
      process.destroyForcibly().waitFor();
      Workspace.delete(judge.cache().resolve("entries"));
    }
    JsonNode last = grade();
    assertEquals(RANKING, ranking(last));
    assertTrue(countRuns(last) < 16);
    assertEquals(
        RANKING,
        ranking(new ObjectMapper().readTree(contest.resolve("results/ranking.json").toFile())));
  }
}
