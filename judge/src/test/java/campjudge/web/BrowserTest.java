package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

@ExtendWith(SharedSite.class)
class BrowserTest {
  private static final String STUDENT = "王芳";

  @Test
  void aCoachEnrolsAStudentWhoSolvesAProblem(Site site, @TempDir Path profile) throws Exception {
    try (var browser = new Browser(profile)) {
      browser.driver.get(site.address("/").toString());
      signIn(browser, "coach", site.coachPassword());
      browser.find("[name=roster]").sendKeys("Ben Lee\n" + STUDENT);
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
    new Actions(browser.driver)
        .click(browser.find(".CodeMirror"))
        .sendKeys(Solutions.ECHO + "// my draft")
        .perform();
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
