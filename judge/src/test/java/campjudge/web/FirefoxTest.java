package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SharedSite.class)
class FirefoxTest {
  private static final String SOURCE =
      "import sys;\tword = sys.argv # <b>狐</b>\n\nprint(input())\n";
  private static final String EDITOR = "document.querySelector('.CodeMirror').CodeMirror";

  @Test
  void aStudentSignsInSubmitsAndCopiesOverPlainHttp(Site site, @TempDir Path profile)
      throws Exception {
    String password = site.enrol("Fox");
    try (var firefox = new Firefox(profile)) {
      firefox.connect(profile);
      firefox.open(site.address("/"));
      assertEquals("false", firefox.evaluate("isSecureContext"));
      firefox.click("[name=name]");
      firefox.type("Fox");
      firefox.click("[name=password]");
      firefox.type(password);
      firefox.click(".sign-in button");
      firefox.click("a[href='/problems/echo']");

      firefox.find(".CodeMirror");
      firefox.evaluate(
          """
          { const list = document.querySelector("[name=language]");
            list.value = "python";
            list.dispatchEvent(new Event("change", { bubbles: true })); }
          """);
      firefox.evaluate(EDITOR + ".setValue(`" + SOURCE.strip() + "`)");
      firefox.click(".CodeMirror");
      firefox.type(" # typed");
      String sent = SOURCE.strip() + " # typed\n";
      firefox.click("#submit");
      firefox.find("#live[data-state=done]");
      assertEquals("AC", firefox.evaluate("document.getElementById('live').dataset.verdict"));
      assertEquals("import", firefox.evaluate("document.querySelector('.cm-keyword').textContent"));

      firefox.click(".listing .copy");
      firefox.click("#edit");
      firefox.click(".CodeMirror");
      firefox.pressWithControl("a");
      firefox.type("x");
      firefox.pressWithControl("v");
      Site.await("the paste", () -> firefox.evaluate(EDITOR + ".lineCount() > 1").equals("true"));
      assertEquals("x" + sent, firefox.evaluate(EDITOR + ".getValue()"));
      assertEquals(List.of(), firefox.console());
    }
  }
}
