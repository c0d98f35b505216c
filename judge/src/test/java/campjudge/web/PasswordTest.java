package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.class)
class PasswordTest {
  @Test
  void aStudentChangesTheirPassword(Site site) throws Exception {
    String old = site.enrol("Changer");
    Visitor here = new Visitor(site).signIn("Changer", old);
    Visitor elsewhere = new Visitor(site).signIn("Changer", old);
    Visitor neighbour = site.student("Unchanged");
    String wanted = "my own words";
    here.post("/password", "current", "wrong", "new", wanted, "again", wanted).expect(400);
    here.post("/password", "current", old, "new", wanted, "again", "my own word").expect(400);
    for (String unfit : List.of("short", "x".repeat(65))) {
      here.post("/password", "current", old, "new", unfit, "again", unfit).expect(400);
    }
    elsewhere.page("/");

    String page = here.csrf();
    for (int click = 0; click < 2; click++) {
      here.postFrom(page, "/password", "current", old, "new", wanted, "again", wanted).expect(303);
    }
    here.page("/");
    neighbour.page("/");
    assertEquals("/login", elsewhere.get("/").location());
    new Visitor(site).post("/login", "name", "Changer", "password", old).expect(403);
    new Visitor(site).signIn("Changer", wanted);
  }

  @Test
  void signingInLeadsOnlyToPagesOfThisSite(Site site) throws Exception {
    String password = site.enrol("Returner");
    Visitor student = new Visitor(site);
    String page = "/submissions?problem=%E4%B8%AD";
    assertEquals(
        page,
        student.post("/login", "name", "Returner", "password", password, "next", page).location());
    for (String next :
        List.of(
            "//a.invalid",
            "/\\a.invalid",
            "/\t/a.invalid",
            "http://a.invalid/",
            "/\r\nA: b",
            "/logout",
            "/coach")) {
      assertEquals(
          "/",
          student.post("/login", "name", "Returner", "password", password, "next", next).location(),
          next);
    }
  }
}
