package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    Site.await(
        "the problem to break", () -> site.coach().page("/coach").contains("Cannot be graded"));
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

  @Test
  void aRejudgeThatFailsKeepsTheResultAndTellsTheCoach(Site site) throws Exception {
    Visitor student = site.student("Kept");
    String submission = student.submit("spoilt", Solutions.ECHO);
    assertEquals("AC", student.awaitVerdict(submission));

    site.judge.write("camp/spoilt/Check.java", SharedSite.SECRET);
    site.judge.write("camp/spoilt/judge.yaml", "time_limit: 30s\nchecker: Check.java\n");
    site.coach().post("/coach/rejudge", "problem", "spoilt").expect(303);
    assertEquals("AC", student.awaitVerdict(submission));
    assertFalse(student.page(submission).contains("Check.java"));
    assertTrue(site.coach().page(submission).contains("Check.java"));
    for (String page : List.of("/coach", "/coach/submissions?problem=spoilt")) {
      assertTrue(site.coach().page(page).contains("rejudge failed"), page);
    }

    site.judge.write("camp/spoilt/judge.yaml", "time_limit: 30s\n");
    Files.delete(site.judge.path("camp/spoilt/Check.java"));
    site.judge.write("camp/spoilt/1.out", "changed\n");
    site.coach().post("/coach/rejudge", "problem", "spoilt").expect(303);
    assertEquals("WA", student.awaitVerdict(submission));
    assertFalse(site.coach().page("/coach").contains("rejudge failed"));
  }

  @Test
  void aSubmissionDoesNotWaitForAProblemThatWasRemoved(Site site) throws Exception {
    Visitor student = site.student("Late");
    Path problem = site.judge.path("camp/removed");
    Path aside = site.judge.path("aside");
    String submission =
        student.submit("removed", Solutions.of("Thread.sleep(500); System.out.println(word);"));
    Files.move(problem, aside);
    assertEquals("JE", student.awaitVerdict(submission));
    assertTrue(site.coach().page(submission).contains("put it back"));

    Files.move(aside, problem);
    site.coach().post("/coach/rejudge", "problem", "removed").expect(303);
    assertEquals("AC", student.awaitVerdict(submission));
  }
}
