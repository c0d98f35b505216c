package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.web.http.Server;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.class)
class LimitsTest {
  private static final String SUBMIT = "/problems/echo/submit";
  private static final int MOST_TRIES = 60;

  @Test
  void anUploadIsGradedAndOneTooLargeIsRefused(Site site) throws Exception {
    Visitor student = site.student("Uma");
    String small = student.upload(SUBMIT, "Main.java", Solutions.ECHO, "").expect(303).location();
    assertEquals("AC", student.awaitVerdict(small));

    // The source is fine each time, so only the limit on the whole request can refuse it.
    String huge = "a".repeat(Server.MAX_REQUEST_BYTES);
    String upload = Visitor.uploadBody(student.csrf(), "Main.java", Solutions.ECHO, huge);
    String form = "language=java&source=a&csrf=" + student.csrf() + "&input=" + huge;
    for (boolean chunked : new boolean[] {false, true}) {
      assertEquals(413, student.statusOfPost(SUBMIT, Visitor.UPLOAD, upload, chunked));
      assertEquals(413, student.statusOfPost(SUBMIT, Visitor.FORM, form, chunked));
    }
    assertEquals(
        1,
        Pattern.compile("/submissions/\\d+")
            .matcher(student.page("/submissions"))
            .results()
            .map(link -> link.group())
            .distinct()
            .count());
  }

  @Test
  void submissionsAreLimitedForEachStudent(Site site) throws Exception {
    Visitor hasty = site.student("Hasty");
    assertLimited(303, () -> hasty.post(SUBMIT, "language", "java", "source", Solutions.ECHO));
    site.student("Calm").submit("echo", Solutions.ECHO);
  }

  @Test
  void failedSignInsAreLimitedForEachName(Site site) throws Exception {
    String password = site.enrol("Guessed");
    var visitor = new Visitor(site);
    assertLimited(403, () -> visitor.post("/login", "name", "Guessed", "password", "wrong"));
    visitor.post("/login", "name", "GUESSED", "password", password).expect(429);
    site.student("Neighbour").page("/");
  }

  private static void assertLimited(int statusUntilThen, Callable<Reply> request) throws Exception {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      Reply reply = request.call();
      if (tries > 0 && reply.status() == 429) {
        return;
      }
      reply.expect(statusUntilThen);
    }
    throw new AssertionError("no limit in " + MOST_TRIES + " tries");
  }
}
