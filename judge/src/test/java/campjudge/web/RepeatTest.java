package campjudge.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import campjudge.execute.Threads;
import campjudge.testing.Judge;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.data.Database;
import campjudge.web.data.Round;
import campjudge.web.data.Rounds;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepeatTest {
  private static final String SUBMIT = "/problems/echo/submit";

  @TempDir Path folder;

  @Test
  void slipsAreShownAgainEvenAfterAKillAndAreNotOnDisk() throws Exception {
    try (Site site = site()) {
      Visitor coach = site.coach();
      String page = token(coach, "/coach");
      Reply made = once(() -> coach.postFrom(page, "/coach/accounts", "roster", "李明")).expect(200);
      new Visitor(site).signIn("李明", made.attribute("data-password"));

      String reset = "/coach/accounts/2/password";
      Reply slip = once(() -> coach.postFrom(page, reset)).expect(200);
      String password = slip.attribute("data-password");
      Visitor student = new Visitor(site).signIn("李明", password);
      site.killNine();
      try (Stream<Path> files = Files.walk(data())) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          assertFalse(Files.readString(file, ISO_8859_1).contains(password), file.toString());
        }
      }
      site.start();
      assertEquals(slip, coach.postFrom(page, reset));

      // As a crash between the change and its reply leaves it.
      try (Connection file = DriverManager.getConnection("jdbc:sqlite:" + data() + "/camp.db");
          Statement statement = file.createStatement()) {
        statement.executeUpdate("UPDATE receipt SET sealed_reply = NULL");
      }
      coach.postFrom(page, reset).expect(409);
      student.get("/").expect(200);

      Reply another = coach.postFrom(token(coach, "/coach"), reset);
      assertNotEquals(password, another.attribute("data-password"));
      coach.post("/logout").expect(303);
    }
  }

  @Test
  void roundsRejudgesAndSubmissionsAreMadeOnce() throws Exception {
    try (Site site = site()) {
      Visitor coach = site.coach();
      Visitor student = site.student("Ada");
      String page = token(coach, "/coach");
      // Refused while there is nothing to rejudge, which must not be remembered.
      Callable<Reply> rejudge = () -> coach.postFrom(page, "/coach/rejudge", "submission", "1");
      once(() -> new Reply(rejudge.call().status(), "", "")).expect(400);

      String[] plan = {"title", "Day 1", "rule", "IOI", "problem", "echo", "minutes", "60"};
      String round = once(() -> coach.postFrom(page, "/coach/rounds", plan)).expect(303).location();
      once(() -> coach.postFrom(page, "/coach" + round + "/extend", "minutes", "10")).expect(303);

      String editor = token(student, "/problems/echo");
      // Going back to an earlier text is a new submission: under OI rules the last one counts.
      for (String source : List.of(Solutions.ECHO, Solutions.ECHO + "\n", Solutions.ECHO)) {
        Reply sent = once(() -> student.uploadFrom(editor, SUBMIT, "Main.java", source, ""));
        assertEquals("AC", student.awaitVerdict(sent.expect(303).location()));
      }
      once(rejudge).expect(303);
    }
    try (Database database = Database.open(data())) {
      assertEquals(
          List.of(1, 1, 2),
          new Attempts(database).all(Attempts.Filter.ALL).stream().map(Attempt::wanted).toList());
      List<Round> rounds = new Rounds(database).all();
      assertEquals(
          List.of(Duration.ofMinutes(70)),
          rounds.stream().map(round -> Duration.between(round.starts(), round.ends())).toList());
    }
  }

  @Test
  void newSlipsForTheClassReplaceEveryStudentsPasswordOnce() throws Exception {
    try (Site site = site()) {
      Visitor coach = site.coach();
      String old = site.enrol("Ada");
      Visitor student = site.student("Bo");
      String page = token(coach, "/coach");
      String slips = once(() -> coach.postFrom(page, "/coach/slips")).expect(200).body();

      assertEquals("/login", student.get("/").location());
      new Visitor(site).post("/login", "name", "Ada", "password", old).expect(403);
      for (String name : List.of("Ada", "Bo")) {
        new Visitor(site).signIn(name, Reply.find(name + "\" data-password=\"(\\w+)", slips));
      }
      new Visitor(site).signIn("coach", site.coachPassword());
    }
  }

  /** Sends three at once and one later, which must all get one reply. */
  private static Reply once(Callable<Reply> send) throws Exception {
    List<Reply> together = Threads.inParallel(3, Collections.nCopies(3, send));
    Reply later = send.call();
    assertEquals(Set.of(later), Set.copyOf(together));
    return later;
  }

  private static String token(Visitor visitor, String path) throws Exception {
    return Reply.find("name=\"csrf\" value=\"([^\"]+)", visitor.page(path));
  }

  private Site site() throws Exception {
    var judge = new Judge(folder);
    judge.problem("camp/echo", "a\n", "a\n");
    return new Site(judge, "--data", data().toString());
  }

  private Path data() {
    return folder.resolve("data");
  }
}
