package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.web.camp.Times;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Planning, editing, freezing and scoring rounds, on a server of this class's own. */
class RoundsTest {
  private static final String WRONG = Solutions.of("");

  private static Site site;
  private static Visitor ann;
  private static Visitor bob;

  @BeforeAll
  static void serve(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    for (String name : List.of("frozen", "summed", "first", "second", "planned")) {
      judge.write("camp/" + name + "/judge.yaml", "time_limit: 30s\n");
      for (String test : List.of("1a", "1b", "2a", "2b")) {
        judge.write("camp/" + name + "/" + test + ".in", test + "\n");
        judge.write("camp/" + name + "/" + test + ".out", test + "\n");
      }
    }
    site = new Site(judge);
    ann = site.student("Ann");
    bob = site.student("Bob");
  }

  @AfterAll
  static void stop() throws InterruptedException {
    site.close();
  }

  /** Earlier fields win over the usual ones that follow them. */
  private static Reply save(String path, String rule, String problem, String... more)
      throws Exception {
    return site.coach()
        .post(
            path,
            Stream.concat(
                    Stream.of(more),
                    Stream.of("title", "Day 1", "rule", rule, "problem", problem, "minutes", "60"))
                .toArray(String[]::new));
  }

  private static String version(String round) throws Exception {
    return Reply.find("name=\"version\" value=\"([^\"]+)", site.coach().page("/coach" + round));
  }

  private static Reply edit(String round, String rule, String problem, String... more)
      throws Exception {
    return save(
        "/coach" + round,
        rule,
        problem,
        Stream.concat(Stream.of("version", version(round)), Stream.of(more))
            .toArray(String[]::new));
  }

  private static String table(Visitor viewer, String path) throws Exception {
    return Reply.find("(?s)(<table.*</table>)", viewer.page(path));
  }

  private static String report(String round, String file) throws Exception {
    Path path = site.judge.path("report" + System.nanoTime() + ".zip");
    site.coach().download("/coach/report.zip?round=" + round.replaceAll("\\D", ""), path);
    try (var zip = new ZipFile(path.toFile())) {
      return new String(zip.getInputStream(zip.getEntry(file)).readAllBytes(), UTF_8);
    }
  }

  @Test
  void aRoundStartsAtATimeThatCanBeChangedUntilThen() throws Exception {
    for (String bad : List.of("2001-01-01T08:00", "9999-01-01T08:00", "2027-02-30T08:00", "soon")) {
      save("/coach/rounds", "OI", "planned", "starts", bad).expect(400);
    }
    save("/coach/rounds", "OI", "planned", "freeze", "10").expect(400);
    save("/coach/rounds", "ICPC", "planned", "freeze", "61").expect(400);
    save("/coach/rounds", "ICPC", "planned", "sumsSubtasks", "on").expect(400);

    String starts = Times.typed(Instant.now().plus(Duration.ofDays(2)));
    String round = save("/coach/rounds", "OI", "planned", "starts", starts).expect(303).location();
    assertTrue(ann.page(round).contains(starts.replace('T', ' ') + ":00 UTC"));
    ann.get("/problems/planned").expect(404);
    String stale = version(round);
    edit(round, "IOI", "planned").expect(303);
    ann.page("/problems/planned");
    save("/coach" + round, "OI", "planned", "version", stale).expect(409);

    site.endRound(round);
    edit(round, "OI", "second", "title", "Renamed").expect(303);
    String page = ann.page(round);
    assertTrue(
        page.contains("Renamed") && page.contains("· IOI") && page.contains("planned"), page);
    site.coach().post("/coach" + round + "/cancel", "running", "yes").expect(409);
  }

  @Test
  void aRunningRoundCanBeMendedOrCancelledWithoutLosingASubmission() throws Exception {
    String round = site.startRound("OI", "first", 0);
    String submission = ann.submit("first", Solutions.ECHO);
    assertEquals("AC", site.coach().awaitVerdict(submission));
    edit(round, "OI", "second").expect(303);
    ann.get("/problems/first").expect(404);
    assertEquals("hidden", ann.live(submission).attribute("data-state"));
    edit(round, "IOI", "first").expect(303);
    assertTrue(table(bob, round).contains("points full"));

    site.coach().post("/coach" + round + "/cancel", "running", "yes").expect(303);
    ann.get("/problems/first").expect(404);
    assertEquals("AC", ann.awaitVerdict(submission));
    assertFalse(table(bob, site.startRound("IOI", "first", 0)).contains("points full"));
  }

  @Test
  void aFreezeHidesResultsOnEveryBoardUntilTheCoachLiftsIt() throws Exception {
    String round = save("/coach/rounds", "ICPC", "frozen", "freeze", "60").expect(303).location();
    String practice = table(bob, "/scoreboard");
    assertEquals("WA", ann.awaitVerdict(ann.submit("frozen", WRONG)));
    assertEquals("AC", ann.awaitVerdict(ann.submit("frozen", Solutions.ECHO)));
    String frozen = table(bob, round);
    assertTrue(frozen.contains("0 + 2") && !frozen.contains("points full"), frozen);
    assertTrue(table(site.coach(), round).contains("points full"));
    assertEquals(frozen, table(site.coach(), round + "?as=student"));

    site.coach().post("/coach" + round + "/extend", "minutes", "30").expect(303);
    edit(round, "IOI", "frozen").expect(409);
    edit(round, "ICPC", "frozen", "freeze", "0").expect(303);
    site.endRound(round);
    assertEquals("AC", ann.awaitVerdict(ann.submit("frozen", Solutions.ECHO)));
    assertEquals(frozen, table(bob, round));
    assertEquals(practice, table(bob, "/scoreboard"));

    site.coach().post("/coach" + round + "/unfreeze").expect(303);
    long minute = Long.parseLong(Reply.find("\\+1 <small>(\\d+)", table(bob, round)));
    assertEquals(
        List.of(
            "1,\"Ann\",1,%s,2,%s,%s,\"\"".formatted(minute + 20, minute, minute + 20),
            "2,\"Bob\",0,0,0,\"\",0,\"\""),
        report(round, "ranking.csv").lines().skip(1).toList());
    assertTrue(report(round, "index.html").contains(" UTC"));
  }

  @Test
  void eachSubtasksBestCountsOnTheBoardAndInTheReport() throws Exception {
    String round =
        save("/coach/rounds", "IOI", "summed", "sumsSubtasks", "on").expect(303).location();
    for (String subtask : List.of("1", "2")) {
      String source =
          Solutions.of("if (word.startsWith(\"" + subtask + "\")) System.out.println(word);");
      assertEquals("WA", ann.awaitVerdict(ann.submit("summed", source)));
    }
    assertTrue(table(bob, round).contains("points full"));
    assertTrue(ann.page(round).contains("Your best in each subtask"));
    assertFalse(bob.page(round).contains("Your best in each subtask"));
    assertTrue(report(round, "ranking.csv").contains("1,\"Ann\",100,100,"));
    assertTrue(report(round, "students/Ann.html").contains("the best of each subtask"));
    edit(round, "IOI", "summed").expect(303);
    assertTrue(report(round, "ranking.csv").contains("1,\"Ann\",50,50,"));
  }
}
