package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.testing.Judge;
import campjudge.web.camp.Times;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The coach's forms for a round, in a browser whose clock is in another zone. */
class RoundsBrowserTest {
  @Test
  void aCoachPlansEditsAndUnfreezesARound(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    judge.write("camp/echo/1.in", "1\n");
    judge.write("camp/echo/1.out", "1\n");
    try (var site = new Site(judge);
        var browser = new Browser(folder.resolve("profile"))) {
      browser.driver.executeCdpCommand(
          "Emulation.setTimezoneOverride", Map.of("timezoneId", "Pacific/Chatham"));
      browser.driver.get(site.address("/login").toString());
      browser.find("[name=name]").sendKeys("coach");
      browser.find("[name=password]").sendKeys(site.coachPassword() + "\n");
      browser.find("a[href='/coach']").click();

      String starts = Times.typed(Instant.now().plus(Duration.ofDays(1)));
      browser.find("[name=title]").sendKeys("Day 1");
      browser.driver.executeScript(
          "arguments[0].value = arguments[1]", browser.find("[name=starts]"), starts);
      browser.find("[name=rule][value=ICPC]").click();
      browser.find("[name=freeze]").clear();
      browser.find("[name=freeze]").sendKeys("180");
      browser.find("[name=problem][value=echo]").click();
      browser.find("form[action='/coach/rounds'] button").click();
      browser.awaitText("main", "freezes at " + starts.replace('T', ' '));

      browser.driver.get(site.address("/coach/rounds/1").toString());
      assertEquals(starts, browser.find("[name=starts]").getDomProperty("value"));
      browser.find("[name=starts]").clear();
      browser.find("main button").click();
      browser.awaitText("main", "Frozen since");
      site.student("Ann").submit("echo", Solutions.ECHO);
      browser.find("a[href$='as=student']").click();
      browser.awaitText("table", "0 + 1");

      browser.find("a[href='/coach']").click();
      browser.find("details:has(form[action$=unfreeze]) summary").click();
      browser.find("form[action$=unfreeze] button").click();
      browser.awaitText("table.scoreboard", "′");
      assertEquals(List.of(), browser.console());
    }
  }
}
