package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has its own server, since an announcement reaches every page of one. */
class QuestionsTest {
  private static final String EDITOR = "document.querySelector('.CodeMirror').CodeMirror";

  private static Site site;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    for (String name : List.of("planned", "oi", "open")) {
      judge.problem("camp/" + name, "1\n", "1\n");
      judge.write("camp/" + name + "/judge.yaml", "time_limit: 30s\n");
    }
    site = new Site(judge);
  }

  @AfterAll
  static void stop() throws Exception {
    site.close();
  }

  private static String firstQuestion(Visitor visitor) throws Exception {
    return "/coach/questions/" + Reply.find("id=\"question-(\\d+)", visitor.page("/questions"));
  }

  @Test
  void anAnswerReachesThoseItIsForAndIsUnreadUntilMarked() throws Exception {
    Visitor ann = site.student("Asker");
    Visitor ben = site.student("Bystander");
    String token = ann.csrf();
    ann.postFrom(token, "/questions", "text", "<b>Is n even?").expect(303);
    ann.postFrom(token, "/questions", "text", "<b>Is n even?").expect(303);
    assertEquals(2, ann.page("/questions").split("&lt;b&gt;Is n even", -1).length);
    String answer = firstQuestion(ann) + "/answer";
    ann.post(answer, "text", "Forged").expect(403);

    site.coach().post(answer, "text", "Not always", "to", "asker").expect(303);
    assertFalse(ben.page("/questions").contains("Is n even"));
    assertFalse(ben.page("/updates").contains("Not always"));
    assertTrue(ann.page("/updates").contains("Not always"));
    String seen = Reply.find("name=\"read\" value=\"([^\"]+)", ann.page("/updates"));
    ann.post("/questions/read", "read", seen).expect(204);
    assertEquals("0", ann.get("/updates").attribute("data-count"));

    site.coach().post(answer, "text", "Never", "to", "all").expect(303);
    ann.post("/questions/read", "read", seen).expect(204);
    assertTrue(ann.page("/updates").contains("Never"));
    assertTrue(ben.page("/updates").contains("Never"));
    assertFalse(ben.page("/questions").contains("Asker"));
    site.coach().post(firstQuestion(ann) + "/remove").expect(303);
    assertFalse(ben.page("/questions").contains("Never"));
  }

  @Test
  void questionsAreLimited() throws Exception {
    Visitor student = site.student("Curious");
    student.post("/questions", "text", " \u3000").expect(400);
    student.post("/questions", "text", "x".repeat(2001)).expect(400);
    for (int i = 0; i < 5; i++) {
      student.post("/questions", "text", "x\r\n".repeat(1000)).expect(303);
    }
    student.post("/questions", "text", "One more").expect(409);
  }

  @Test
  void anAnnouncementIsHiddenWithItsProblem() throws Exception {
    Visitor student = site.student("Early");
    site.startRound("IOI", "planned", 30);
    site.coach()
        .post("/coach/announcements", "problem", "planned", "text", "Use a heap")
        .expect(303);
    assertFalse((student.page("/updates") + student.page("/questions")).contains("Use a heap"));
    student.post("/questions", "problem", "planned", "text", "Well?").expect(404);
  }

  @Test
  void theStampKeepsAHiddenResultAndOnlyALateSubmissionIsMarked() throws Exception {
    Visitor student = site.student("Examinee");
    String round = site.startRound("OI", "oi", 0);
    String inTime = student.submit("oi", Solutions.ECHO);
    String updates = "/updates?follows=submissions";
    String stamp = student.get(updates).attribute("data-stamp");
    assertEquals("AC", site.coach().awaitVerdict(inTime));
    assertEquals(stamp, student.get(updates).attribute("data-stamp"));

    site.endRound(round);
    assertNotEquals(stamp, student.get(updates).attribute("data-stamp"));
    assertFalse(student.page(inTime).contains("does not count"));
    assertFalse(student.page("/submissions").contains("not counted"));
    assertTrue(student.page(student.submit("oi", Solutions.ECHO)).contains("does not count"));
    assertTrue(student.page("/submissions").contains("not counted"));
    assertTrue(site.coach().page("/coach/submissions?problem=oi").contains("not counted"));
  }

  @Test
  void openPagesFollowTheServerAndKeepWhatWasTyped(@TempDir Path profile) throws Exception {
    String password = site.enrol("Follower");
    String round = site.startRound("IOI", "open", 0);
    try (var browser = new Browser(profile)) {
      browser.driver.executeCdpCommand(
          "Page.addScriptToEvaluateOnNewDocument", Map.of("source", "Date.now = () => 0"));
      signIn(browser, "Follower", password);
      browser.driver.get(site.address("/problems/open").toString());
      browser.awaitText("[data-countdown]", "00:5");
      browser.driver.executeScript(EDITOR + ".setValue('half done'); window.sameLoad = true");
      site.coach().post("/coach" + round + "/extend", "minutes", "120").expect(303);
      browser.awaitText("[data-countdown]", "02:5");
      site.killNine();
      browser.awaitText("#notices", "cannot be reached");
      site.startOnSamePort();
      site.coach().post("/coach/announcements", "text", "Lunch is at noon").expect(303);
      browser.awaitText("#unread", "Lunch is at noon");
      site.endRound(round);
      browser.awaitText("#round", "has ended");
      browser.find("#mark-read").click();
      browser.find("#unread[data-count='0']");
      assertEquals(
          "half done",
          browser.driver.executeScript("return sameLoad && " + EDITOR + ".getValue()"));

      browser.driver.get(site.address("/submissions").toString());
      Visitor sameStudent = new Visitor(site).signIn("Follower", password);
      sameStudent.submit("open", Solutions.ECHO);
      browser.awaitText("#history", "AC");

      sameStudent.post("/questions", "problem", "open", "text", "First question").expect(303);
      String form = "form[action='" + firstQuestion(sameStudent) + "/answer'] ";
      browser.driver.manage().deleteAllCookies();
      browser.awaitText("#notices", "signed out");
      signIn(browser, "coach", site.coachPassword());
      browser.driver.get(site.address("/questions").toString());
      browser.find(form + "textarea").sendKeys("Half an");
      sameStudent.post("/questions", "text", "Second question").expect(303);
      browser.awaitText("#questions", "Second question");
      browser.driver.switchTo().activeElement().sendKeys(" answer");
      browser.find(form + "[value=asker]").submit();
      Site.await("the answer", () -> sameStudent.page("/updates").contains("Half an answer"));
      browser.driver.get(site.address("/questions").toString());
      browser.find("#write textarea").sendKeys("Five minutes left");
      browser.find("#write button").click();
      browser.awaitText("#questions", "Five minutes left");

      browser.driver.get(site.address("/scoreboard").toString());
      browser.find(".scoreboard thead th:nth-child(2)").click();
      browser.find(".scoreboard thead th:nth-child(2)").click();
      site.enrol("Zuo");
      site.endRound(site.startRound("IOI", "open", 0));
      browser.awaitText(".scoreboard tbody tr", "Zuo");
      assertEquals(
          List.of(),
          browser.console().stream().filter(line -> !line.contains("net::ERR_")).toList());
    }
  }

  private static void signIn(Browser browser, String name, String password) {
    browser.driver.get(site.address("/login").toString());
    browser.find("[name=name]").sendKeys(name);
    browser.find("[name=password]").sendKeys(password + "\n");
    browser.find(".sign-out");
  }
}
