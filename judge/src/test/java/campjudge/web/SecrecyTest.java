package campjudge.web;

import static campjudge.web.SharedSite.SECRET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.class)
class SecrecyTest {
  private static final String PASSES_THE_SAMPLE =
      "if (word.equals(\"sample\")) { System.out.println(word); return; }\n";

  /** A submission that fails a secret test, and what it would give away. */
  private record Leak(String problem, String statements, String text) {}

  @Test
  void secretTestsStaySecretUntilTheyAreOpened(Site site) throws Exception {
    Visitor student = site.student("Curious");
    for (Leak leak :
        List.of(
            new Leak("closed", "System.err.println(\"printed-\" + word);", "printed-" + SECRET),
            new Leak("closed", "throw new Error(\"thrown-\" + word);", "thrown-" + SECRET),
            new Leak("closed", "System.out.println(1);", SECRET + "1"),
            new Leak("checked", "System.out.println(2);", "checked-" + SECRET))) {
      String problem = "/problems/" + leak.problem();
      site.coach().post("/coach" + problem).expect(303);
      String submission =
          student.submit(leak.problem(), Solutions.of(PASSES_THE_SAMPLE + leak.statements()));
      Site.await(
          submission,
          () -> {
            Reply live = student.live(submission);
            assertFalse(live.body().contains(SECRET), live.body());
            return live.attribute("data-state").equals("done");
          });
      for (String page : List.of("/", problem, "/submissions", submission, "/scoreboard")) {
        assertFalse(student.page(page).contains(SECRET), leak + " on " + page);
      }
      assertTrue(site.coach().page(submission).contains(leak.text()), leak + " for the coach");

      site.coach().post("/coach" + problem, "testsOpen", "on").expect(303);
      assertTrue(student.page(submission).contains(leak.text()), leak + " once open");
    }
  }

  @Test
  void aSampleIsExplained(Site site) throws Exception {
    Visitor student = site.student("Sam");
    String submission =
        student.submit("echo", Solutions.of("throw new Error(\"thrown-\" + word);"));
    student.awaitVerdict(submission);
    String page = student.page(submission);
    assertTrue(page.contains("thrown-sample"), page);
    assertFalse(page.contains(SECRET), page);
  }

  @Test
  void onlyAStatementsFilesAreServed(Site site) throws Exception {
    Visitor student = site.student("Filer");
    for (String name :
        List.of(
            "1.in",
            "1.out",
            "judge.yaml",
            "solution/Main.java",
            "..%2F1.in",
            "..%2F..%2F.camp-data%2Fcamp.db")) {
      assertEquals(404, student.get("/problems/echo/files/" + name).status(), name);
    }
  }

  @Test
  void stressWaitsForTheCoachAndShowsNoSecretInput(Site site) throws Exception {
    Visitor student = site.student("Stressed");
    String submission = student.submit("stressed", Solutions.of("System.out.println(0);"));
    student.awaitVerdict(submission);
    student.post(submission + "/stress").expect(403);

    site.coach().post("/coach/problems/stressed", "stressAllowed", "on").expect(303);
    Reply reply = student.post(submission + "/stress").expect(200);
    assertNotEquals("unavailable", reply.attribute("data-stress"));
    assertFalse(reply.body().contains(SECRET), reply.body());
  }

  @Test
  void aRoundsProblemsAreHiddenUntilItStarts(Site site) throws Exception {
    Visitor student = site.student("Early");
    student.page("/problems/planned");
    site.startRound("ICPC", "planned", 60);
    assertFalse(student.page("/").contains("/problems/planned"));
    student.get("/problems/planned").expect(404);
    student.get("/problems/planned/files/dot.svg").expect(404);
    for (String action : List.of("submit", "run")) {
      student
          .post("/problems/planned/" + action, "language", "java", "source", Solutions.ECHO)
          .expect(404);
    }
  }

  @Test
  void anOiRoundHidesResultsUntilItEnds(Site site) throws Exception {
    // Three tests of seven, a score that nothing else on the site has.
    Pattern score = Pattern.compile("\\b42\\.[89]");
    Visitor student = site.student("Olive");
    Visitor rival = site.student("Rival");
    site.coach().post("/coach/problems/oi", "testsOpen", "on", "stressAllowed", "on").expect(303);
    String round = site.startRound("OI", "oi", 0);
    String submission =
        student.submit(
            "oi", Solutions.of("System.out.println(word.matches(\".*[4-7]\") ? 0 : word);"));
    assertEquals("WA", site.coach().awaitVerdict(submission));

    assertEquals("hidden", student.live(submission).attribute("data-state"));
    for (String page :
        List.of("/", "/problems/oi", "/submissions", submission, submission + "/live")) {
      String text = student.page(page);
      assertFalse(score.matcher(text).find(), page);
      assertFalse(Pattern.compile("\\b(WA|AC)\\b|" + SECRET).matcher(text).find(), text);
    }
    for (String page : List.of("/scoreboard", round)) {
      assertFalse(score.matcher(student.page(page) + rival.page(page)).find(), page);
    }
    student.post(submission + "/stress").expect(403);

    site.endRound(round);
    for (String page : List.of("/", "/submissions", submission, "/scoreboard", round)) {
      assertTrue(score.matcher(student.page(page)).find(), page);
    }
  }
}
