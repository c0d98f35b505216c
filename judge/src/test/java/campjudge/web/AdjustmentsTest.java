package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The coach's adjustments, on a server of this class's own. */
class AdjustmentsTest {
  private static final String HALF =
      Solutions.of("if (word.equals(\"a\")) System.out.println(word);");

  private static Site site;
  private static Visitor ann;
  private static Visitor bob;

  @BeforeAll
  static void serve(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    for (String name : List.of("road", "maze", "tree", "late")) {
      judge.problem("camp/" + name, "a\n", "a\n", "b\n", "b\n");
      judge.write("camp/" + name + "/judge.yaml", "time_limit: 30s\n");
    }
    site = new Site(judge);
    ann = site.student("Ann");
    bob = site.student("Bob");
  }

  @AfterAll
  static void stop() throws InterruptedException {
    site.close();
  }

  private static String account(String name) throws Exception {
    return Reply.find("value=\"(\\d+)\"[^>]*>" + name, site.coach().page("/coach/submissions"));
  }

  private static Reply adjust(
      String round, String student, String problem, String points, String reason) throws Exception {
    return site.coach()
        .post(
            "/coach" + round + "/adjustments",
            "account",
            account(student),
            "problem",
            problem,
            "points",
            points,
            "reason",
            reason);
  }

  private static String report(String round, String file) throws Exception {
    Path path = site.judge.path("report" + System.nanoTime() + ".zip");
    site.coach().download("/coach/report.zip?round=" + round.replaceAll("\\D", ""), path);
    try (var zip = new ZipFile(path.toFile())) {
      return new String(zip.getInputStream(zip.getEntry(file)).readAllBytes(), UTF_8);
    }
  }

  /** Each student's rank, total and points. */
  private static List<String> scores(String round) throws Exception {
    return report(round, "ranking.csv")
        .lines()
        .skip(1)
        .map(line -> Reply.find("^(.*?),\"", line) + Reply.find("\"(,[\\d.]+,[\\d.]*)", line))
        .toList();
  }

  @Test
  void anAdjustmentIsHiddenWithOiResultsAndThenShownWithEveryScore() throws Exception {
    String round = site.startRound("OI", "road", 0);
    String submission = ann.submit("road", HALF);
    assertEquals("WA", site.coach().awaitVerdict(submission));
    List<String> pages = List.of(round, "/", "/problems/road", "/submissions", submission);
    String stamp = ann.get("/updates?follows=submissions").attribute("data-stamp");

    adjust(round, "Ann", "road", "10", "<b>faulty</b>").expect(303);
    for (String page : pages) {
      assertFalse(ann.page(page).contains("faulty"), page);
    }
    assertEquals(stamp, ann.get("/updates?follows=submissions").attribute("data-stamp"));
    String shown = "50 -&gt; 60: +10 (&lt;b&gt;faulty&lt;/b&gt;)";
    for (String page : List.of(round, "/coach/submissions", submission)) {
      assertTrue(site.coach().page(page).contains(shown), page);
    }

    site.endRound(round);
    for (String page : pages) {
      assertTrue(ann.page(page).contains(shown), page);
    }
    assertTrue(bob.page(round).contains("60*"));
    assertFalse(bob.page("/submissions").contains("faulty"));
    assertTrue(report(round, "index.html").contains(shown));
    assertTrue(report(round, "students/Ann.html").contains(shown));
    assertEquals(List.of("1,60,60", "2,0,"), scores(round));
  }

  @Test
  void adjustmentsOutliveRejudgesRenamesAndRestartsUntilRemoved() throws Exception {
    String round = site.startRound("IOI", "maze", 0);
    String submission = ann.submit("maze", HALF);
    assertEquals("WA", ann.awaitVerdict(submission));
    adjust(round, "Ann", "maze", "-12.5", "late").expect(303);
    adjust(round, "Bob", "maze", "500", "handed in on paper").expect(303);
    List<String> adjusted = List.of("1,100,100", "2,37.5,37.5");
    assertEquals(adjusted, scores(round));

    site.coach().post("/coach/rejudge", "problem", "maze").expect(303);
    assertEquals("WA", ann.awaitVerdict(submission));
    String rename = "/coach/accounts/" + account("Bob") + "/name";
    site.coach().post(rename, "name", "Bobby").expect(303);
    site.killNine();
    site.startOnSamePort();
    assertEquals(adjusted, scores(round));
    assertTrue(report(round, "students/Bobby.html").contains("handed in on paper"));

    String page = "/coach" + round + "/adjustments";
    String first = Reply.find("name=\"adjustment\" value=\"(\\d+)", site.coach().page(page));
    site.coach().post(page + "/remove", "adjustment", first).expect(303);
    site.coach().post(page + "/remove", "adjustment", first).expect(303);
    assertEquals(List.of("1,100,100", "2,50,50"), scores(round));
    site.coach().post("/coach" + round + "/cancel", "running", "yes").expect(303);
    assertFalse(bob.page(site.startRound("IOI", "maze", 0)).contains("on paper"));
  }

  @Test
  void whatHasNoMeaningIsRefused() throws Exception {
    adjust(site.startRound("IOI", "late", 60), "Ann", "late", "1", "early").expect(409);
    String round = site.startRound("IOI", "tree", 0);
    for (String points : List.of("", "ten", "NaN", "1e99")) {
      adjust(round, "Ann", "tree", points, "why").expect(400);
    }
    adjust(round, "Ann", "tree", "1", " \u3000").expect(400);
    adjust(round, "Ann", "road", "1", "not in the round").expect(400);
    adjust(round, "Ann", "tree", "1", "why").expect(303);
    toIcpc(round).expect(409);

    String page = "/coach" + round + "/adjustments";
    String only = Reply.find("name=\"adjustment\" value=\"(\\d+)", site.coach().page(page));
    site.coach().post(page + "/remove", "adjustment", only).expect(303);
    toIcpc(round).expect(303);
    adjust(round, "Ann", "tree", "1", "why").expect(409);
  }

  private static Reply toIcpc(String round) throws Exception {
    String edit = "/coach" + round;
    String version = Reply.find("name=\"version\" value=\"([^\"]+)", site.coach().page(edit));
    return site.coach()
        .post(
            edit, "version", version, "title", "T", "rule", "ICPC", "problem", "tree", "minutes",
            "60");
  }
}
