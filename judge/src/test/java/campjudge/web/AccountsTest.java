package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.class)
class AccountsTest {
  @Test
  void aRenamedStudentKeepsPasswordAndSubmissions(Site site) throws Exception {
    String password = site.enrol("Mistpyed");
    Visitor student = new Visitor(site).signIn("Mistpyed", password);
    String submission = student.submit("echo", Solutions.ECHO);
    String account = pathOf(site, "Mistpyed");

    site.coach().post(account + "/name", "name", "COACH").expect(409);
    site.coach().post(account + "/name", "name", " \u200b").expect(400);
    site.coach().post(account + "/remove").expect(409);
    site.coach().post(account + "/name", "name", "<Mistyped>\u3000").expect(303);

    assertEquals("AC", new Visitor(site).signIn("<Mistyped>", password).awaitVerdict(submission));
    for (String page : List.of(student.page("/scoreboard"), site.coach().page("/coach"))) {
      assertTrue(page.contains("&lt;Mistyped"), page);
      assertFalse(page.contains("Mistpyed"), page);
    }
  }

  @Test
  void anUnusedAccountCanBeRemoved(Site site) throws Exception {
    Visitor student = site.student("Spare");
    site.coach().post(pathOf(site, "Spare") + "/remove").expect(303);
    assertFalse(site.coach().page("/scoreboard").contains("Spare"));
    // The next account gets the same id.
    site.enrol("Successor");
    assertEquals("/login", student.get("/").location());
  }

  private static String pathOf(Site site, String name) throws Exception {
    return "/coach/accounts/"
        + Reply.find("account=(\\d+)\">" + name + "<", site.coach().page("/coach"));
  }
}
