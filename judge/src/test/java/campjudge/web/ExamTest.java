package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Problems come, go and change under a server of this class's own. */
class ExamTest {
  private static Judge judge;
  private static Site site;
  private static Visitor student;

  @BeforeAll
  static void serve(@TempDir Path folder) throws Exception {
    judge = new Judge(folder);
    for (String name :
        List.of("covered", "remade", "renamed", "kept", "mended", "settled", "untried")) {
      write(name, "old");
    }
    site = new Site(judge);
    student = site.student("Ann");
  }

  @AfterAll
  static void stop() throws InterruptedException {
    site.close();
  }

  private static void write(String name, String word) throws IOException {
    String root = "camp/" + name + "/";
    judge.write(root + "problem.md", "Repeat the " + word + " word. ![](dot.svg)\n");
    judge.write(root + "dot.svg", "<svg id='" + word + "'/>");
    judge.write(root + "judge.yaml", "time_limit: 30s\n");
    for (String test : List.of("sample/1", "1")) {
      judge.write(root + test + ".in", word + test + "\n");
      judge.write(root + test + ".out", word + test + "\n");
    }
  }

  private static void awaitCoachPage(String text) throws Exception {
    Site.await(text, () -> site.coach().page("/coach").contains(text));
  }

  private static void assertHidden(String name) throws Exception {
    awaitCoachPage("/coach/problems/" + name + "/open");
    String path = "/problems/" + name;
    student.get(path).expect(404);
    student.get(path + "/files/dot.svg").expect(404);
    for (String action : List.of("/submit", "/run")) {
      student.post(path + action, "language", "java", "source", Solutions.ECHO).expect(404);
    }
    assertFalse((student.page("/") + student.page("/scoreboard")).contains(name));
  }

  @Test
  void aNewProblemIsHiddenUntilItIsOpenedOrItsRoundStarts() throws Exception {
    judge.write("camp/fresh/1.in", "1\n");
    assertHidden("fresh");
    write("fresh", "exam");
    awaitCoachPage("value=\"fresh\"");
    assertHidden("fresh");

    for (String action : List.of("/cancel", "/end")) {
      String round = site.startRound("OI", "fresh", 60);
      assertFalse(student.page(round).contains("fresh"));
      site.coach().post("/coach/problems/fresh/open").expect(409);
      site.coach().post("/coach" + round + action).expect(303);
      student.get(round).expect(404);
      assertHidden("fresh");
    }

    String round = site.startRound("OI", "fresh", 0);
    student.page("/problems/fresh/files/dot.svg");
    site.coach().post("/coach" + round + "/cancel").expect(409);
    site.endRound(round);
    student.page("/problems/fresh");
    site.coach().post("/coach/problems/fresh/hide").expect(303);
    assertHidden("fresh");
    site.coach().post("/coach/problems/fresh/open").expect(303);
    student.page("/problems/fresh");
  }

  @Test
  void anExamCopiedOverAnOpenProblemIsNeverShown() throws Exception {
    site.coach().post("/coach/problems/covered", "testsOpen", "on").expect(303);
    write("covered", "exam");
    Site.await(
        "the problem to be hidden",
        () -> {
          Reply page = student.get("/problems/covered");
          String shown = page.body() + student.get("/problems/covered/files/dot.svg").body();
          assertFalse(shown.contains("exam"), shown);
          return page.status() == 404;
        });
    assertHidden("covered");
    assertFalse(site.coach().page("/coach").contains("\"testsOpen\" checked"));
  }

  @Test
  void whatArrivesWhileTheServerIsStoppedIsHidden() throws Exception {
    site.killNine();
    write("copied", "exam");
    PathUtils.deleteDirectory(judge.path("camp/remade"));
    write("remade", "exam");
    Files.move(judge.path("camp/renamed"), judge.path("camp/retitled"));
    judge.write("camp/kept/problem.md", "A new wording.\n");
    judge.write("camp/kept/2.in", "2\n");
    site.start();
    for (String name : List.of("copied", "remade", "retitled")) {
      assertHidden(name);
    }
    // Until it can be read, the new statement might be an exam's.
    assertFalse(student.page("/problems/kept").contains("A new wording."));
    String submission = student.submit("kept", Solutions.ECHO);
    judge.write("camp/kept/2.out", "2\n");
    assertEquals("AC", student.awaitVerdict(submission));
    assertTrue(student.page("/problems/kept").contains("A new wording."));
  }

  @Test
  void aSubmissionToAnUnreadableProblemWaitsInItsRound() throws Exception {
    String round = site.startRound("IOI", "mended", 0);
    judge.write("camp/mended/2.in", "2\n");
    awaitCoachPage("mended</b> <b class=\"verdict WA\"");
    assertTrue(student.page("/problems/mended").contains("Repeat the old word"));
    assertTrue(student.page("/").contains("/problems/mended"));
    student.post("/problems/mended/run", "language", "java", "source", Solutions.ECHO).expect(409);
    String first = student.submit("mended", Solutions.ECHO);

    Files.move(judge.path("camp/mended"), judge.path("aside"));
    Site.await("it to go", () -> !site.coach().page("/coach").contains("data-problem=\"mended\""));
    student.page("/problems/mended");
    String second = student.submit("mended", Solutions.ECHO + "// again");
    assertEquals("waiting", student.live(first).attribute("data-state"));

    write("mended", "new");
    String listed = site.coach().page("/coach/submissions?round=" + round.replaceAll("\\D", ""));
    for (String submission : List.of(first, second)) {
      assertEquals("AC", student.awaitVerdict(submission));
      assertTrue(listed.contains(submission + "\""), listed);
    }
  }

  @Test
  void anEndedRoundsScoreboardStaysAsItWas() throws Exception {
    String round = site.startRound("OI", "settled", 0);
    String empty = site.startRound("IOI", "untried", 0);
    assertEquals("AC", site.coach().awaitVerdict(student.submit("settled", Solutions.ECHO)));
    site.endRound(round);
    site.endRound(empty);
    String before = table(round) + table(empty);
    assertTrue(before.contains("Ann") && before.contains("100"), before);

    site.enrol("Latecomer");
    String again = site.startRound("OI", "settled", 60);
    assertEquals(before, table(round) + table(empty));
    site.coach().post("/coach" + again + "/cancel").expect(303);
    assertEquals(before, table(round) + table(empty));

    PathUtils.deleteDirectory(judge.path("camp/settled"));
    PathUtils.deleteDirectory(judge.path("camp/untried"));
    Site.await(
        "them to go", () -> !site.coach().page("/coach").contains("data-problem=\"untried\""));
    assertEquals(before, table(round) + table(empty));
    site.coach().get("/coach/report.zip?round=" + round.replaceAll("\\D", "")).expect(200);
  }

  private static String table(String round) throws Exception {
    return Reply.find("(?s)(<table.*</table>)", student.page(round));
  }
}
