package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

@ExtendWith(SharedSite.class)
class BrowserTest {
  private static final String STUDENT = "王芳";
  private static final String EDITOR = "document.querySelector('.CodeMirror').CodeMirror";

  @Test
  void aCoachEnrolsAStudentWhoSolvesAProblem(Site site, @TempDir Path profile) throws Exception {
    try (var browser = new Browser(profile)) {
      browser.driver.get(site.address("/").toString());
      signIn(browser, "coach", site.coachPassword());
      browser.find("[name=roster]").sendKeys("Ben Lee\n" + STUDENT);
      browser.find("form[action='/coach/roster'] button").click();
      browser.find("form[action='/coach/accounts'] button").click();
      String password = browser.find("[data-name='" + STUDENT + "'] code").getText();
      browser.find(".sign-out button").click();

      signIn(browser, STUDENT, password);
      browser.find("a[href='/problems/echo']").click();
      readInBothLanguages(browser);
      writeAndTry(browser);
      browser.find("#submit").click();
      browser.find("#live[data-state=done][data-verdict=AC]");
      String submission = browser.driver.getCurrentUrl();
      browser.find("nav a[href='/scoreboard']").click();
      WebElement row = browser.driver.findElement(By.xpath("//tr[contains(., '" + STUDENT + "')]"));
      assertTrue(row.getText().contains("100"), row.getText());
      browser.find(".sign-out button").click();
      browser.driver.switchTo().alert().dismiss();
      assertTrue(holdsDraft(browser));
      browser.find(".sign-out button").click();
      browser.driver.switchTo().alert().accept();
      browser.find(".sign-in");
      assertFalse(holdsDraft(browser));

      signIn(browser, "coach", site.coachPassword());
      browser.find("[name=roster]");
      browser.driver.get(submission);
      browser.awaitText(".listing", "my draft");
      assertEquals(List.of(), browser.console());
    }
  }

  @Test
  void draftsOutliveOtherTabsAndARename(Site site, @TempDir Path profile) throws Exception {
    try (var browser = new Browser(profile)) {
      ChromeDriver driver = browser.driver;
      String id = enter(site, browser, "Tabs");
      driver.executeScript(
          "localStorage.setItem(arguments[0], arguments[1])",
          "campjudge.draft/" + id + "/Tabs/echo",
          "{\"language\":\"python\",\"source\":\"old\",\"input\":\"7\"}");
      String page = site.address("/problems/echo").toString();
      driver.get(page);
      assertEquals("old", shown(browser));
      assertEquals("python", browser.find("[name=language]").getDomProperty("value"));
      String first = driver.getWindowHandle();
      driver.switchTo().newWindow(WindowType.TAB).get(page);
      String second = driver.getWindowHandle();
      type(browser, " two");
      driver.switchTo().window(first);
      type(browser, " one");
      driver.switchTo().newWindow(WindowType.TAB).get(site.address("/problems/access").toString());
      assertEquals("", shown(browser));
      type(browser, "elsewhere");
      driver.close();

      site.coach().post("/coach/accounts/" + id + "/name", "name", "Renamed tabs").expect(303);
      driver.switchTo().window(second).navigate().refresh();
      assertEquals("old two", shown(browser));
      driver.close();
      driver.switchTo().window(first).navigate().refresh();
      assertEquals("old one", shown(browser));

      // The first tab is on another page while its draft is edited.
      driver.get(site.address("/").toString());
      driver.switchTo().newWindow(WindowType.TAB).get(page);
      type(browser, " three");
      driver.close();
      driver.switchTo().window(first).get(page);
      assertEquals("old one", shown(browser));
      openDraft(browser, "old two");
      openDraft(browser, "old one three");
      openDraft(browser, "old one");
      driver.get(site.address("/problems/access").toString());
      assertEquals("elsewhere", shown(browser));

      browser.find(".sign-out button").click();
      driver.switchTo().alert().accept();
      browser.find(".sign-in");
      assertEquals(0L, driver.executeScript("return localStorage.length + sessionStorage.length"));
      assertEquals(List.of(), browser.console());
    }
  }

  @Test
  void whatIsShownIsSentOnce(Site site, @TempDir Path folder) throws Exception {
    try (var browser = new Browser(folder.resolve("profile"))) {
      enter(site, browser, "Files");
      browser.driver.get(site.address("/problems/echo").toString());
      Path file = folder.resolve("求和.java");
      String text = Solutions.of("System.out.println(1);") + "// 注释";
      type(browser, "typed first");
      choose(browser, file, text, UTF_8);
      Files.writeString(file, Solutions.of("System.out.println(2);"));
      assertEquals("1", run(browser));
      openDraft(browser, "typed first");

      choose(browser, file, Solutions.of("System.out.println(2);"), UTF_8);
      browser.driver.executeScript(EDITOR + ".replaceRange('3', {line: 2, ch: 19})");
      assertEquals("32", run(browser));
      type(browser, "// more");
      assertEquals(shown(browser), new String(submit(site, browser), UTF_8).replace("\r", ""));

      for (String encoding : List.of("GBK", "UTF-8", "UTF-16LE")) {
        String marked = (encoding.equals("GBK") ? "" : "\uFEFF") + text + encoding;
        choose(browser, file, marked.replace("\n", "\r\n"), Charset.forName(encoding));
        browser.driver.navigate().refresh();
        byte[] sent =
            encoding.equals("GBK")
                ? ("\uFEFF" + Files.readString(file, Charset.forName(encoding))).getBytes(UTF_8)
                : Files.readAllBytes(file);
        assertArrayEquals(sent, submit(site, browser), encoding);
      }
      browser.driver.get(site.address("/submissions").toString());
      assertEquals(4, browser.driver.findElements(By.cssSelector(".list tbody tr")).size());
      assertEquals(List.of(), browser.console());
    }
  }

  /** Signs in as a new student, and returns the account's id. */
  private static String enter(Site site, Browser browser, String name) throws Exception {
    browser.driver.get(site.address("/").toString());
    signIn(browser, name, site.enrol(name));
    return browser.find(".sign-out").getDomAttribute("data-viewer");
  }

  private static String shown(Browser browser) {
    return String.valueOf(browser.driver.executeScript("return " + EDITOR + ".getValue()"));
  }

  private static void type(Browser browser, String text) throws Exception {
    String wanted = shown(browser) + text;
    browser.driver.executeScript(EDITOR + ".focus();" + EDITOR + ".execCommand('goDocEnd')");
    new Actions(browser.driver).sendKeys(text).perform();
    Site.await(wanted, () -> shown(browser).equals(wanted));
  }

  private static void openDraft(Browser browser, String text) {
    browser.driver.findElements(By.cssSelector("#other-drafts option")).stream()
        .filter(option -> option.getText().endsWith(text))
        .findFirst()
        .orElseThrow()
        .click();
    assertEquals(text, shown(browser));
  }

  private static void choose(Browser browser, Path file, String text, Charset encoding)
      throws Exception {
    browser.find("[name=file]").sendKeys(Files.writeString(file, text, encoding).toString());
    Site.await(text, () -> shown(browser).equals(text.replaceAll("[\r\uFEFF]", "")));
  }

  private static String run(Browser browser) {
    browser.find("#run").click();
    return browser.find("#run-result samp").getText();
  }

  /** Clicks Submit twice, goes back, and returns the bytes that the server stored. */
  private static byte[] submit(Site site, Browser browser) throws Exception {
    browser.driver.executeScript(
        "const button = arguments[0]; button.click(); setTimeout(() => button.click(), 20)",
        browser.find("#submit"));
    browser.find("#live");
    String id = Reply.find("/submissions/(\\d+)", browser.driver.getCurrentUrl());
    browser.driver.navigate().back();
    try (var database =
            DriverManager.getConnection(
                "jdbc:sqlite:" + site.judge.path("camp/.camp-data/camp.db"));
        var query = database.createStatement();
        var row = query.executeQuery("SELECT source FROM submission_body WHERE id = " + id)) {
      return row.getBytes(1);
    }
  }

  private static boolean holdsDraft(Browser browser) {
    return String.valueOf(browser.driver.executeScript("return JSON.stringify(localStorage)"))
        .contains("my draft");
  }

  private static void signIn(Browser browser, String name, String password) {
    browser.find(".sign-in [name=name]").sendKeys(name);
    browser.find("[name=password]").sendKeys(password + "\n");
  }

  private static void readInBothLanguages(Browser browser) throws Exception {
    browser.find(".statement .katex .msupsub");
    assertEquals("8", browser.find(".statement img").getDomProperty("naturalWidth"));
    browser.awaitText(".desk", "Repeat");
    browser.awaitText(".sample", "sample");

    browser.find("button.language").click();
    browser.driver.navigate().refresh();
    browser.awaitText(".desk", "照抄");
    assertEquals("提交", browser.find("#submit").getText());
    assertFalse(browser.find(".desk").getText().contains("Repeat"));
    browser.find("button.language").click();
  }

  private static void writeAndTry(Browser browser) throws Exception {
    browser.find("option[value=java]").click();
    // A program of its own, so that its verdict cannot come from the cache before the page does.
    browser.driver.executeScript(EDITOR + ".setValue(arguments[0])", Solutions.ECHO);
    type(browser, "// my draft");
    browser.awaitText(".CodeMirror", "my draft");
    browser.driver.navigate().refresh();
    browser.awaitText(".CodeMirror", "my draft");

    WebElement input = browser.find("[name=input]");
    input.clear();
    input.sendKeys("mine and more");
    browser.find("#run").click();
    assertEquals("mine", browser.find("#run-result samp").getText());
  }
}
