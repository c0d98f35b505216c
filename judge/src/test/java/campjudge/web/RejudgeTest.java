package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.class)
class RejudgeTest {
  @Test
  void editsArePickedUpAndARejudgeKeepsTheOldResultMeanwhile(Site site) throws Exception {
    Visitor student = site.student("Edith");
    String first = student.submit("edited", Solutions.ECHO);
    assertEquals("AC", student.awaitVerdict(first));

    // While an answer is missing, the rejudge has to wait.
    Files.delete(site.judge.path("camp/edited/2.out"));
    site.coach().post("/coach/rejudge", "problem", "edited").expect(303);
    Site.await("the problem to go", () -> student.get("/problems/edited").status() == 404);
    Reply meanwhile = student.live(first);
    assertEquals("waiting", meanwhile.attribute("data-state"));
    assertTrue(meanwhile.body().contains("class=\"verdict AC\""), meanwhile.body());
    assertEquals("AC", student.awaitVerdict(student.submit("echo", Solutions.ECHO)));

    site.judge.write("camp/edited/statement/problem.en.md", "A new wording.\n");
    site.judge.write("camp/edited/2.out", "changed\n");
    assertEquals("WA", student.awaitVerdict(first));
    assertTrue(student.page("/problems/edited").contains("A new wording."));

    site.judge.write("camp/edited/2.out", SharedSite.SECRET + "2\n");
    assertEquals("AC", student.awaitVerdict(student.submit("edited", Solutions.ECHO)));
  }
}
