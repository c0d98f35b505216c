package campjudge.web;

import static campjudge.web.SharedSite.SECRET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.class)
class SubmissionPageTest {
  /** A program that crashes only on the secret tests, and what is said of them. */
  private record Crash(String file, String source, String kind) {
    static Crash java(String statements, String kind) {
      String source = "if (word.equals(\"sample\")) System.out.println(word); else { %s }";
      return new Crash("Main.java", Solutions.of(source.formatted(statements)), kind);
    }

    static Crash python(String statements, String kind) {
      String source = "import os, sys\nw = input()\nif w == 'sample': print(w)\nelse: ";
      return new Crash("a.py", source + statements + "\n", kind);
    }
  }

  @Test
  void aCrashOnASecretTestShowsItsKindAlone(Site site) throws Exception {
    Visitor student = site.student("Crasher");
    for (Crash crash :
        List.of(
            Crash.java("Integer.parseInt(word);", "java.lang.NumberFormatException"),
            Crash.java(
                "main2(); } } static void main2() { { main2();", "java.lang.StackOverflowError"),
            Crash.python("{}[w]", "KeyError"),
            Crash.python("raise type(w + 'Error', (KeyError,), {})", "an uncaught exception"),
            Crash.python(
                "sys.exit('Traceback\\n  File \"a.py\", line 1\\n' + w + 'Error')",
                "an uncaught exception"),
            Crash.python("sys.exit(ord(w[0]))", "exited with a status other than 0"),
            Crash.python(
                "os.abort()",
                "killed by SIGABRT (a failed assertion, or an uncaught exception)"))) {
      String submission =
          student
              .upload("/problems/echo/submit", crash.file(), crash.source(), "")
              .expect(303)
              .location();
      assertEquals("RE", student.awaitVerdict(submission), crash.source());
      String live = student.live(submission).body();
      assertTrue(
          live.replace("<span class=\"en\">", "").contains("<td>" + crash.kind() + "</"),
          crash + live);
      assertFalse(live.contains(SECRET), live);
    }
  }

  @Test
  void samplesThatGiveNoPointsShowNone(Site site) throws Exception {
    Visitor student = site.student("Sampler");
    String submission = student.submit("checked", Solutions.ECHO);
    assertEquals("WA", student.awaitVerdict(submission));
    String live = student.live(submission).body();
    assertEquals("AC", Reply.find("<li>sample\\s+<b[^>]*>(\\w+)", live));
    assertFalse(live.contains(">100<"), live);
  }

  @Test
  void theSourceDownloadsAsItWasSent(Site site) throws Exception {
    Visitor student = site.student("Saver");
    String source = "\uFEFFprint(input())\t# 好\r\n\r\n";
    String submission = student.upload("/problems/echo/submit", "a.py", source, "").location();
    String link = Reply.find("id=\"download\" href=\"([^\"]+)", student.page(submission));
    assertEquals(source, student.page(link));
  }
}
