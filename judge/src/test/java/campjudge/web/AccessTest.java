package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.cli.Camps;
import campjudge.testing.Judge;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SharedSite.class)
class AccessTest {
  private enum Who {
    ANYONE,
    SIGNED_IN,
    AUTHOR_AND_COACH,
    COACH
  }

  private record Rule(String method, String path, Who who) {
    @Override
    public String toString() {
      return method + " " + path;
    }
  }

  /** Signing out comes last, as it ends the logins that the others are tried with. */
  private static final List<Rule> RULES =
      List.of(
          new Rule("GET", "/login", Who.ANYONE),
          new Rule("POST", "/login", Who.ANYONE),
          new Rule("GET", "/static/*", Who.ANYONE),
          new Rule("GET", "/", Who.SIGNED_IN),
          new Rule("GET", "/problems/{problem}", Who.SIGNED_IN),
          new Rule("GET", "/problems/{problem}/files/<name>", Who.SIGNED_IN),
          new Rule("GET", "/problems/{problem}/handouts/<name>", Who.SIGNED_IN),
          new Rule("GET", "/problems/{problem}/handouts.zip", Who.SIGNED_IN),
          new Rule("POST", "/problems/{problem}/outputs", Who.SIGNED_IN),
          new Rule("GET", "/submissions/{id}/download", Who.AUTHOR_AND_COACH),
          new Rule("POST", "/problems/{problem}/submit", Who.SIGNED_IN),
          new Rule("POST", "/problems/{problem}/run", Who.SIGNED_IN),
          new Rule("GET", "/submissions", Who.SIGNED_IN),
          new Rule("GET", "/submissions/{id}", Who.AUTHOR_AND_COACH),
          new Rule("GET", "/submissions/{id}/live", Who.AUTHOR_AND_COACH),
          new Rule("POST", "/submissions/{id}/stress", Who.AUTHOR_AND_COACH),
          new Rule("GET", "/scoreboard", Who.SIGNED_IN),
          new Rule("GET", "/rounds/{id}", Who.SIGNED_IN),
          new Rule("GET", "/summary", Who.SIGNED_IN),
          new Rule("GET", "/updates", Who.SIGNED_IN),
          new Rule("GET", "/questions", Who.SIGNED_IN),
          new Rule("POST", "/questions", Who.SIGNED_IN),
          new Rule("POST", "/questions/read", Who.SIGNED_IN),
          new Rule("POST", "/coach/announcements", Who.COACH),
          new Rule("POST", "/coach/questions/{id}/answer", Who.COACH),
          new Rule("POST", "/coach/questions/{id}/remove", Who.COACH),
          new Rule("GET", "/coach", Who.COACH),
          new Rule("GET", "/password", Who.SIGNED_IN),
          new Rule("POST", "/password", Who.SIGNED_IN),
          new Rule("POST", "/coach/roster", Who.COACH),
          new Rule("POST", "/coach/accounts", Who.COACH),
          new Rule("POST", "/coach/accounts/{id}/password", Who.COACH),
          new Rule("POST", "/coach/accounts/{id}/name", Who.COACH),
          new Rule("POST", "/coach/accounts/{id}/remove", Who.COACH),
          new Rule("POST", "/coach/slips", Who.COACH),
          new Rule("GET", "/coach/submissions", Who.COACH),
          new Rule("POST", "/coach/rejudge", Who.COACH),
          new Rule("POST", "/coach/problems", Who.COACH),
          new Rule("GET", "/coach/problems/{problem}", Who.COACH),
          new Rule("GET", "/coach/problems/{problem}/tests/{id}", Who.COACH),
          new Rule("GET", "/coach/problems/{problem}/tests/{id}/input", Who.COACH),
          new Rule("GET", "/coach/problems/{problem}/tests/{id}/answer", Who.COACH),
          new Rule("POST", "/coach/problems/{problem}/tests/{id}/output", Who.COACH),
          new Rule("POST", "/coach/problems/{problem}", Who.COACH),
          new Rule("POST", "/coach/problems/{problem}/hide", Who.COACH),
          new Rule("POST", "/coach/problems/{problem}/open", Who.COACH),
          new Rule("POST", "/coach/problems/{problem}/statement", Who.COACH),
          new Rule("POST", "/coach/rounds/{id}/cancel", Who.COACH),
          new Rule("POST", "/coach/rounds", Who.COACH),
          new Rule("GET", "/coach/rounds/{id}", Who.COACH),
          new Rule("POST", "/coach/rounds/{id}", Who.COACH),
          new Rule("POST", "/coach/rounds/{id}/unfreeze", Who.COACH),
          new Rule("POST", "/coach/rounds/{id}/end", Who.COACH),
          new Rule("POST", "/coach/rounds/{id}/extend", Who.COACH),
          new Rule("GET", "/coach/rounds/{id}/adjustments", Who.COACH),
          new Rule("POST", "/coach/rounds/{id}/adjustments", Who.COACH),
          new Rule("POST", "/coach/rounds/{id}/adjustments/remove", Who.COACH),
          new Rule("GET", "/coach/similar", Who.COACH),
          new Rule("GET", "/coach/report.zip", Who.COACH),
          new Rule("GET", "/coach/summary.xlsx", Who.COACH),
          new Rule("GET", "/coach/backup.db", Who.COACH),
          new Rule("GET", "/coach/backups/{backup}", Who.COACH),
          new Rule("POST", "/logout", Who.SIGNED_IN));

  /** The ids that the paths are filled in with. */
  private record Targets(String submission, String round, String account, String backup) {
    String of(Rule rule) {
      return rule.path()
          .replace("/submissions/{id}", submission)
          .replace("/backups/{backup}", backup)
          .replace("/rounds/{id}", round)
          .replace("/accounts/{id}", account)
          .replace("/questions/{id}", "/questions/1")
          .replaceFirst(
              "/tests/\\{id}(.*)",
              "/tests/2$1?name=1&submission=" + submission.replace("/submissions/", ""))
          .replace("{problem}", "access")
          .replace("/static/*", "/static/camp.css")
          .replace("<name>", "dot.svg");
    }
  }

  @Test
  void everyRouteIsInTheTable(@TempDir Path folder) throws IOException {
    assertEquals(
        RULES.stream().map(Rule::toString).sorted().toList(),
        Camps.with(new Judge(folder), Routes::all).stream()
            .map(route -> route.method().name() + " " + route.path())
            .sorted()
            .toList());
  }

  @Test
  void eachRouteLetsInWhomItShould(Site site) throws Exception {
    Visitor nobody = new Visitor(site);
    Visitor author = site.student("Ada");
    Visitor other = site.student("Otto");
    Visitor coach = new Visitor(site).signIn("coach", site.coachPassword());
    site.enrol("Forgetful");
    String round = site.startRound("IOI", "access", 0);
    site.endRound(round);
    coach.post("/coach/problems/access", "stressAllowed", "on").expect(303);
    String submission = author.submit("access", Solutions.of("System.out.println(0);"));
    author.awaitVerdict(submission);
    assertFalse(other.page("/submissions").contains(submission));
    var targets =
        new Targets(
            submission,
            round,
            Reply.find("(?s).*(/accounts/\\d+)", coach.page("/coach")),
            Reply.find("(/backups/[^\"]+)", coach.page("/coach")));

    for (Rule rule : RULES) {
      String path = targets.of(rule);
      if (rule.method().equals("POST")) {
        Visitor allowed = rule.who() == Who.ANYONE ? nobody : coach;
        for (String form : List.of("", "csrf=", "csrf=" + other.csrf())) {
          Reply reply = allowed.send(path, Visitor.FORM, BodyPublishers.ofString(form));
          assertEquals(403, reply.status(), rule + " with " + form);
          assertTrue(reply.body().contains("out of date"), rule + " with " + form);
        }
      }
      if (rule.who() == Who.ANYONE) {
        assertLetIn(rule, visit(site, new Visitor(site), rule, path));
        continue;
      }
      assertEquals(
          new Reply(303, "/login", ""), withoutBody(visit(site, nobody, rule, path)), path);
      for (Visitor student : List.of(author, other)) {
        Reply reply = visit(site, student, rule, path);
        if (rule.who() == Who.COACH) {
          assertEquals(403, reply.status(), path);
        } else if (rule.who() == Who.AUTHOR_AND_COACH && student == other) {
          assertEquals(404, reply.status(), path);
        } else {
          assertLetIn(rule, reply);
        }
      }
      // New slips would sign out every student of the shared site; RepeatTest prints them.
      if (!path.equals("/coach/slips")) {
        assertLetIn(rule, visit(site, coach, rule, path));
      }
    }
    assertEquals("/login", author.get("/").location(), "after signing out");
  }

  @Test
  void itListensOnLoopback(Site site) throws IOException {
    assertEquals("127.0.0.1", site.address("/").getHost());
    int port = site.address("/").getPort();
    new Socket(InetAddress.getLoopbackAddress(), port).close();
    // A server that listened on every address of this machine would answer on this one too.
    assertThrows(
        ConnectException.class,
        () -> new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 2}), port).close());
  }

  private static Reply visit(Site site, Visitor visitor, Rule rule, String path)
      throws IOException, InterruptedException {
    if (rule.method().equals("GET")) {
      return visitor.get(path);
    }
    return path.equals("/login")
        ? visitor.post(path, "name", "coach", "password", site.coachPassword())
        : visitor.post(path, "adjustment", "1");
  }

  /**
   * The forms are incomplete and the round is over, so a complaint about either shows that the
   * route was reached.
   */
  private static void assertLetIn(Rule rule, Reply reply) {
    Set<Integer> statuses =
        rule.method().equals("GET") ? Set.of(200) : Set.of(200, 204, 303, 400, 409);
    assertTrue(statuses.contains(reply.status()), rule + ": " + reply);
    assertEquals(rule.path().equals("/logout"), reply.location().equals("/login"), rule.toString());
  }

  private static Reply withoutBody(Reply reply) {
    return new Reply(reply.status(), reply.location(), "");
  }
}
