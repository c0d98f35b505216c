package campjudge.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code adjust} in {@code contest.yaml}, through {@code judge contest}. */
class AdjustCommandTest {
  @TempDir Path folder;
  private Judge judge;

  @BeforeEach
  void makeContest() throws IOException {
    judge = new Judge(folder);
    judge.problem("day/problems/road", "1\n", "1\n", "2\n", "2\n", "3\n", "3\n");
    judge.write("day/problems/road/judge.yaml", "time_limit: 30s\n");
    judge.java("day/submissions/007/road.java", "System.out.println(1);");
    judge.java("day/submissions/7/road.java", "System.out.println(1);");
    Files.createDirectories(judge.path("day/submissions/1.10"));
    Files.createDirectories(judge.path("day/submissions/Ann"));
  }

  private Run grade(String... adjustments) throws IOException {
    judge.write(
        "day/contest.yaml",
        "weights: {road: 2}\nadjust:\n"
            + String.join("", List.of(adjustments).stream().map("  - %s\n"::formatted).toList()));
    return judge.run("contest", "--json", judge.path("day"));
  }

  private String written(String name) throws IOException {
    return Files.readString(judge.path("day/results/" + name));
  }

  @Test
  void ranksTotalsMeansAndChangesFollowAnAdjustment() throws IOException {
    assertEquals(0, grade().status());
    Run run =
        grade(
            "{student: 007, problem: road, points: 15, reason: =test <4> was faulty}",
            "{student: 007, problem: ROAD, points: －５, reason: 迟交}",
            "{student: 1.10, problem: road, points: +500, reason: on paper}");
    assertEquals(0, run.status(), run.err());
    JsonNode json = new ObjectMapper().readTree(run.out());
    assertEquals(
        List.of("1 1.10 200", "2 007 76.666667", "3 7 66.666667", "4 Ann 0"),
        json.get("ranking")
            .valueStream()
            .map(
                row ->
                    row.get("rank") + " " + row.get("contestant").asText() + " " + row.get("score"))
            .toList());
    assertEquals(
        "[{'problem':'road','points':15,'reason':'=test <4> was faulty'},{'problem':'road','points':-5,'reason':'迟交'}]",
        json.at("/ranking/1/adjustments").toString().replace('"', '\''));
    assertEquals("76.666667", json.at("/ranking/1/points/road").toString());
    assertEquals("33.333333", json.at("/ranking/1/problems/road/score").toString());
    assertEquals(List.of("1.10", "007"), json.get("changes").findValuesAsText("contestant"));

    String why = "66.67 -> 76.67: +15 (=test <4> was faulty); -5 (迟交)";
    assertTrue(written("ranking.csv").contains("76.67,76.67,\"Adjusted"), written("ranking.csv"));
    assertTrue(written("ranking.csv").contains(why));
    for (String page : List.of("index.html", "students/007.html")) {
      assertTrue(written(page).contains(why.replace("<", "&lt;").replace(">", "&gt;")), page);
      assertTrue(written(page).contains("76.67*"), page);
    }
    assertTrue(written("index.html").contains("114.44"), "the problem's mean");
    assertTrue(written("index.html").contains("no score goes above the maximum"));
    assertFalse(written("students/7.html").contains("faulty"));

    String terminal = judge.succeed("contest", judge.path("day"));
    assertTrue(terminal.contains("76.67*  76.67* WA"), terminal);
    assertTrue(terminal.contains("007, road: " + why), terminal);
  }

  @Test
  void aJudgeErrorStaysOneAndItsTotalALowerBound() throws IOException {
    judge.java("day/problems/road/Broken.java", "throw new IllegalStateException();");
    judge.write("day/problems/road/judge.yaml", "time_limit: 30s\nchecker: Broken.java\n");
    Run run = grade("{student: 007, problem: road, points: 10, reason: faulty}");
    assertEquals(3, run.status());
    JsonNode row = new ObjectMapper().readTree(run.out()).at("/ranking/0");
    assertEquals(10, row.get("score").asInt());
    assertTrue(row.get("judgeError").asBoolean() && row.at("/points/road").isNull());
    assertTrue(written("index.html").contains("JE*"));
  }

  @Test
  void aMistakeIsNamedBeforeAnythingIsGraded() throws IOException {
    Map<String, String> causes =
        Map.of(
            "{student: Anne, problem: road, points: 1, reason: r}", "called 'Anne'",
            "{student: 1.1, problem: road, points: 1, reason: r}", "called '1.1'",
            "{student: ann, problem: raod, points: 1, reason: r}", "called 'raod'",
            "{student: Ann, problem: road, points: 1}", "no 'reason'",
            "{student: Ann, problem: road, points: 1, reason: ' '}", "needs a reason",
            "{student: Ann, problem: road, reason: r}", "no 'points'",
            "{student: Ann, problem: road, points: ten, reason: r}", "ten",
            "{student: Ann, problem: road, points: 1, reason: late, sorry}", "in quotes",
            "Ann road 10", "write each adjustment as");
    for (Map.Entry<String, String> cause : causes.entrySet()) {
      Run run = grade(cause.getKey());
      run.assertFailed(2, cause.getValue());
      run.assertFailed(2, "contest.yaml:3");
    }
    assertFalse(Files.exists(judge.path("day/results")));
  }
}
