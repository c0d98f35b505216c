package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No page fails because a problem has changed, or because a request names something odd. */
class OddRequestsTest {
  private static final List<String> ODD =
      List.of(
          "",
          "0",
          "-1",
          "1",
          "999999999999999999",
          "99999999999999999999",
          "%E4%B8%80",
          "%F0%9F%98%80",
          "a.b");

  private final List<String> failed = new ArrayList<>();

  @Test
  void noPageFails(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    for (String test : List.of("sample/1", "1", "2")) {
      judge.write("camp/p/" + test + ".in", "a\n");
      judge.write("camp/p/" + test + ".out", "a\n");
    }
    judge.write("camp/p/judge.yaml", "time_limit: 30s\n");
    judge.write("camp/p/README.md", "The readme");
    try (var site = new Site(judge)) {
      Visitor student = site.student("Odd");
      Visitor coach = site.coach();
      assertFalse(student.page("/problems/p").contains("The readme"));
      assertTrue(coach.page("/coach").contains("value=\"README.md\""));
      coach.post("/coach/problems/p/statement", "file", "1.out").expect(409);
      coach.post("/coach/problems/p/statement", "file", "README.md").expect(303);
      assertTrue(student.page("/problems/p").contains("The readme"));

      assertFalse(student.page("/problems/p").contains("value=\"script\""));
      student.post("/problems/p/submit", "language", "script", "source", "x").expect(400);
      site.startRound("IOI", "p", 0);
      assertEquals("AC", student.awaitVerdict(student.submit("p", Solutions.ECHO)));
      sendOddThings(student, coach);

      Path root = judge.path("camp/p");
      judge.write("camp/p/3.in", "a\n");
      visit("half a test", student, coach);
      judge.write("camp/p/3.out", "a\n");
      visit("added", student, coach);
      Files.move(root.resolve("1.in"), root.resolve("9.in"));
      Files.move(root.resolve("1.out"), root.resolve("9.out"));
      visit("renamed", student, coach);
      PathUtils.deleteDirectory(root.resolve("sample"));
      visit("removed", student, coach);
      PathUtils.deleteDirectory(root);
      visit("gone", student, coach);
      assertEquals(List.of(), failed, Files.readString(judge.path("log")));
    }
  }

  /** Before the server has noticed a change, and once grading has made it look. */
  private void visit(String change, Visitor student, Visitor coach) throws Exception {
    for (int pass = 0; pass < 2; pass++) {
      for (Visitor visitor : List.of(student, coach)) {
        for (String page :
            "/problems/p / /problems/p/files/x /submissions /submissions/1 /submissions/1/live /scoreboard /rounds/1 /coach /coach/submissions /coach/report.zip /coach/report.zip?round=1"
                .split(" ", -1)) {
          note(change + ": " + page, visitor.get(page));
        }
        note(change + ": stress", visitor.post("/submissions/1/stress"));
      }
      for (String action : List.of("run", "submit")) {
        note(
            change + ": " + action,
            coach.post(
                "/problems/p/" + action,
                "language",
                "java",
                "source",
                Solutions.ECHO,
                "input",
                "a"));
      }
      Thread.sleep(pass == 0 ? 2500 : 0);
    }
  }

  private void sendOddThings(Visitor student, Visitor coach) throws Exception {
    for (String odd : ODD) {
      for (String page :
          "/static/* /problems/* /problems/p/files/* /submissions/* /submissions/1/live?seen=* /submissions?before=*&problem=* /rounds/* /coach/report.zip?round=* /coach/similar?round=* /coach/submissions?round=* /coach/submissions?account=* /coach/submissions?problem=*&below=* /coach/submissions?submission=* /logout /coach/rounds"
              .split(" ", -1)) {
        note(page + " with " + odd, coach.get(page.replace("*", odd)));
      }
      for (String form :
          "/submissions/*/stress /problems/*/run /coach/problems/* /coach/problems/*/statement /coach/accounts/*/name /coach/accounts/*/remove /coach/rounds/*/extend /coach/rounds /coach/rejudge?* /login?* /*"
              .split(" ", -1)) {
        note(form + " with " + odd, coach.post(form.replace("*", odd), "round", odd + "0"));
      }
    }
    for (String name :
        List.of(
            ".", "..", "a/", " ", ".java", "a.txt", "a.zip", "Main", "题".repeat(200) + ".java")) {
      note("a file called " + name, student.upload("/problems/p/submit", name, "x", ""));
    }
  }

  private void note(String what, Reply reply) {
    if (reply.status() >= 500) {
      failed.add(what);
    }
  }
}
