package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoachProblemsBrowserTest {
  @Test
  void aCoachSetsSwitchesAndUploads(@TempDir Path folder, @TempDir Path profile) throws Exception {
    var judge = new Judge(folder);
    for (String file : List.of("a/1.in", "a/1.out", "b/1.in", "b/1.out")) {
      judge.write("camp/" + file, "1\n");
    }
    try (var site = new Site(judge);
        var browser = new Browser(profile)) {
      browser.driver.get(site.address("/login").toString());
      browser.find("[name=name]").sendKeys("coach");
      browser.find("[name=password]").sendKeys(site.coachPassword() + "\n");
      browser.find("nav a[href='/coach']").click();
      saveRowsOneByOne(browser, site);
      upload(browser, folder);
    }
  }

  private static void saveRowsOneByOne(Browser browser, Site site) throws Exception {
    browser.find("[data-problem=a] [name=testsOpen]").click();
    browser.find("[data-problem=b] [name=stressAllowed]").click();
    browser.find("[data-problem=a] [data-state=unsaved] button").click();
    browser.find("[data-problem=a] [data-state=saved]");
    browser.find("[data-problem=b] form[action$=hide] button").click();
    browser.find("[data-problem=b] form[action$=open]");
    assertTrue(browser.find("[data-problem=b] [name=stressAllowed]").isSelected());
    assertFalse(site.coach().page("/coach").contains("\"stressAllowed\" checked"));

    browser.find("[data-problem=b] [data-state=unsaved] button").click();
    browser.find("[data-problem=b] [data-state=saved]");
    browser.driver.navigate().refresh();
    browser.find("[data-problem=a] [name=testsOpen][checked]");
    browser.find("[data-problem=b] [name=stressAllowed][checked]");
    assertEquals(List.of(), browser.console());
  }

  private static void upload(Browser browser, Path folder) throws Exception {
    try (var sparse = new RandomAccessFile(folder.resolve("huge.zip").toFile(), "rw")) {
      sparse.setLength(1L << 30);
    }
    choose(browser, folder.resolve("huge.zip"));
    browser.awaitText("#too-large", "1000 MB");
    assertFalse(browser.find("#upload button").isEnabled());

    choose(browser, Files.write(folder.resolve("half.zip"), ProblemUploadTest.zip("1.in", "2\n")));
    browser.find("#upload button").click();
    browser.awaitText("#upload .refused", "half.zip");

    choose(
        browser,
        Files.write(folder.resolve("A.zip"), ProblemUploadTest.zip("1.in", "2\n", "1.out", "2\n")));
    browser.find("[name=replace]:required").click();
    browser.find("#upload button").click();
    browser.awaitText("#format", "Bare folder");
    browser.find("#no-statement");
    browser.find("form[action='/coach/problems/a/open']");
  }

  private static void choose(Browser browser, Path zip) {
    browser.find("[name=zip]").sendKeys(zip.toString());
  }
}
