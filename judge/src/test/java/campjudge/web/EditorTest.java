package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class EditorTest {
  private static final String EDITOR = "document.querySelector('.CodeMirror').CodeMirror";

  private static Path folder;
  private static Site site;
  private static Visitor student;
  private static String password;

  @BeforeAll
  static void start(@TempDir Path temporary) throws Exception {
    folder = temporary;
    var judge = new Judge(folder);
    for (String extension : List.of(".in", ".ans")) {
      judge.write("camp/word/data/sample/1" + extension, "学校\n");
      judge.write("camp/word/data/secret/1" + extension, SharedSite.SECRET + "\n");
      judge.write("camp/outputs/data/secret/1" + extension, "1\n");
    }
    judge.write("camp/word/problem.yaml", "name: Word\nvalidation: custom\n");
    judge.write("camp/word/judge.yaml", "time_limit: 1s\n");
    judge.write(
        "camp/word/output_validators/check/check.py",
        "import sys\nsys.exit(42 if '学校' in sys.stdin.read() else 43)\n");
    judge.write(
        "camp/outputs/problem.yaml",
        "problem_format_version: 2025-09\nname: Outputs\ntype: submit-answer\n");
    site = new Site(judge);
    password = site.enrol("Ann");
    student = new Visitor(site).signIn("Ann", password);
  }

  @AfterAll
  static void stop() throws InterruptedException {
    site.close();
  }

  private static Reply run(String sample, String python) throws Exception {
    return student.post(
        "/problems/word/run",
        "language",
        "python",
        "source",
        python,
        "sample",
        sample,
        "input",
        "typed");
  }

  private static void assertShows(Reply reply, String verdict, String printed) {
    assertTrue(reply.body().contains("data-verdict=\"" + verdict + "\""), reply.body());
    assertTrue(reply.body().contains("<samp>" + printed), reply.body());
  }

  @Test
  void aSampleIsJudgedByTheProblemsChecker() throws Exception {
    assertShows(run("sample/1", "print('a', input())"), "AC", "a 学校");
    assertShows(run("sample/1", "print('other')"), "WA", "other");
    run("secret/1", "print(input())").expect(409);
  }

  @Test
  void whatWasPrintedBeforeAFailureIsShown() throws Exception {
    assertShows(run("", "print(input())\n1 / 0"), "RE", "typed");
    assertShows(run("sample/1", "print('so far', flush=True)\nwhile True: pass"), "TLE", "so far");
    String java = Solutions.of("System.out.println(word); throw new Exception();");
    assertShows(student.upload("/problems/word/run", "Main.java", java, "typed"), "RE", "typed");
  }

  @Test
  void thePageNamesEachCompiler() throws Exception {
    String page = student.page("/problems/word");
    for (String compiler :
        List.of("JDK \\d", "python3 3\\.\\d", "g\\+\\+ \\d[\\d.]+ -O2 .*-DONLINE_JUDGE")) {
      assertFalse(Reply.find("data-compiler=\"(" + compiler + ")", page).isEmpty());
    }
  }

  @Test
  void anotherStudentsSubmissionDoesNotOpen() throws Exception {
    String id = Reply.find("(\\d+)$", site.student("Ben").submit("word", Solutions.ECHO));
    student.get("/problems/word?from=" + id).expect(404);
  }

  @Test
  void aStudentEditsRunsAndSubmits() throws Exception {
    try (var browser = new Browser(folder.resolve("profile"))) {
      browser.driver.get(site.address("/").toString());
      browser.find(".sign-in [name=name]").sendKeys("Ann");
      browser.find("[name=password]").sendKeys(password + "\n");
      browser.find("a[href='/problems/word']").click();
      keepsRunInView(browser, 1366, 640);
      keepsRunInView(browser, 375, 667);
      edits(browser);
      submitsInGbkAndReopens(browser);
      noticesAChangedOutput(browser);
      assertEquals(List.of(), browser.console());
    }
  }

  private static void keepsRunInView(Browser browser, int width, int height) throws Exception {
    browser.driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    browser.find(".CodeMirror");
    assertEquals(
        true,
        browser.driver.executeScript(
            "return document.documentElement.scrollWidth <= innerWidth && (innerWidth < 900"
                + " || document.getElementById('run').getBoundingClientRect().bottom <= innerHeight)"));
  }

  private static void edits(Browser browser) throws Exception {
    browser.find("option[value=python]").click();
    browser.awaitText("#compiler", "python3");
    browser.driver.executeScript(EDITOR + ".focus()");
    new Actions(browser.driver).sendKeys("if 1:\n", Keys.BACK_SPACE, "f(").perform();
    awaitSource(browser, "if 1:\nf()");
    new Actions(browser.driver).keyDown(Keys.CONTROL).sendKeys("/").keyUp(Keys.CONTROL).perform();
    awaitSource(browser, "if 1:\n# f()");
  }

  private static void submitsInGbkAndReopens(Browser browser) throws Exception {
    // In GBK, these bytes are valid UTF-8 as well.
    String source = "print('学校')";
    Path file = Files.writeString(folder.resolve("a.py"), source, Charset.forName("GBK"));
    browser.find("[name=file]").sendKeys(file.toString());
    browser.awaitText("#file-name", "a.py");
    browser.find("option[value=gb18030]").click();
    awaitSource(browser, source);
    browser.find("#run").click();
    browser.awaitText("#run-result", "Sample passed");
    browser.find("#submit").click();
    browser.find("#live[data-verdict=AC]");
    String id = Reply.find("/submissions/(\\d+)", browser.driver.getCurrentUrl());
    assertTrue(student.page("/submissions/" + id).contains("学校"));

    browser.driver.navigate().back();
    awaitSource(browser, source);
    assertEquals("python", browser.find("[name=language]").getDomProperty("value"));
    browser.find("option[value=java]").click();
    browser.driver.executeScript(EDITOR + ".setValue('later draft')");
    browser.driver.get(site.address("/problems/word?from=" + id).toString());
    awaitSource(browser, source);
    assertEquals("python", browser.find("[name=language]").getDomProperty("value"));
    browser.awaitText("#other-drafts", "later draft");
  }

  private static void noticesAChangedOutput(Browser browser) throws Exception {
    browser.driver.get(site.address("/problems/outputs").toString());
    Path file =
        Files.writeString(
            folder.resolve(browser.find("#outputs code").getText().replaceAll(".*/", "")),
            "2\n",
            UTF_8);
    browser.find("[name=outputs]").sendKeys(file.toString());
    Files.setLastModifiedTime(
        Files.writeString(file, "1\n"), FileTime.from(Instant.now().plusSeconds(5)));
    browser.find("#submit").click();
    browser.awaitText(".changed-file", "was changed");
    browser.find("[name=outputs]").sendKeys(file.toString());
    browser.find("#submit").click();
    browser.find("#live[data-verdict=AC]");
  }

  private static void awaitSource(Browser browser, String source) throws Exception {
    Site.await(
        source,
        () -> source.equals(browser.driver.executeScript("return " + EDITOR + ".getValue()")));
  }
}
