package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Follows every link that a student and the coach can reach, in both languages and at a phone's and
 * a desktop's width. If {@code CAMP_SCREENSHOTS} names a folder, it gets a picture of each page.
 */
class EveryPageTest {
  private static final String STUDENT = "Maximiliana_Featherstonehaugh_of_Class_9";
  private static final String WIDE = "wide_".repeat(40);

  private static final String LINKS =
      """
      return [...document.querySelectorAll("a[href^='/']")].map((link) => link.pathname + link.search)
      """;

  /** Also names the first element that sticks out. */
  private static final String OVERFLOW =
      """
      const root = document.documentElement;
      root.lang = arguments[0];
      document.querySelectorAll("details").forEach((details) => (details.open = true));
      return root.scrollWidth <= root.clientWidth ? "" : root.scrollWidth + " px: " +
        [...document.querySelectorAll("body *:not(.scroll *, pre *, .CodeMirror *)")]
          .find((each) => each.getBoundingClientRect().right > root.clientWidth)?.cloneNode().outerHTML;
      """;

  private final List<String> faults = new ArrayList<>();

  @Test
  void noPageOverflowsOrLogsAnError(@TempDir Path folder, @TempDir Path profile) throws Exception {
    try (var site = new Site(problems(folder));
        var browser = new Browser(profile)) {
      String password = site.enrol(STUDENT);
      Visitor student = new Visitor(site).signIn(STUDENT, password);
      site.startRound("ICPC", "icpc", 0);
      site.startRound("OI", "oi", 0);
      site.startRound("IOI", "planned", 60);
      for (String problem : List.of("practice", "icpc", "oi")) {
        String source = "# " + WIDE + "\nfor word in [input()]:\n\tprint(word * 2)\n";
        site.coach()
            .awaitVerdict(
                student.upload("/problems/" + problem + "/submit", "a.py", source, "").location());
      }

      browser.driver.get(site.address("/login").toString());
      browser.driver.executeCdpCommand("Emulation.setScrollbarsHidden", Map.of("hidden", true));
      check(browser, "login");
      browser.driver.executeScript("document.querySelector('main').style.width = '380px'");
      assertEquals(
          "380 px: <main style=\"width: 380px;\"></main>",
          browser.driver.executeScript(OVERFLOW, "en"));
      Set<String> seen = tour(site, browser, STUDENT, password, "student");
      assertTrue(seen.containsAll(List.of("/problems/oi", "/submissions/1")), seen::toString);
      seen = tour(site, browser, "coach", site.coachPassword(), "coach");
      assertTrue(seen.containsAll(List.of("/coach", "/rounds/3")), seen::toString);
      assertEquals("", String.join("\n", faults));
    }
  }

  private static Judge problems(Path folder) throws IOException {
    var judge = new Judge(folder);
    for (String name : List.of("practice", "icpc", "oi", "planned")) {
      String root = "camp/" + name + "/";
      for (String file : List.of("sample/1.in", "sample/1.out", "1.in", "1.out")) {
        judge.write(root + file, WIDE + "\n");
      }
      judge.write(root + "judge.yaml", "time_limit: 30s\n");
      judge.write(
          root + "problem.md",
          "# Echo 回声 %s\n\n%2$s\n\n$$%3$s1$$\n\nSo $%3$s1$.\n\n|a|b|\n|-|-|\n|%2$s|1|\n\n    %2$s\n"
              .formatted(name, WIDE, "x_i + ".repeat(30)));
    }
    return judge;
  }

  /**
   * Returns the pages that it saw. Of those that differ only in a filter or a test, it takes one.
   */
  private Set<String> tour(Site site, Browser browser, String name, String password, String role)
      throws Exception {
    Visitor visitor = new Visitor(site).signIn(name, password);
    browser.driver.manage().deleteAllCookies();
    browser.driver.get(site.address("/login").toString());
    browser.find("[name=name]").sendKeys(name);
    browser.find("[name=password]").sendKeys(password + "\n");
    browser.find(".sign-out");

    Set<String> seen = new HashSet<>();
    Deque<String> links = new ArrayDeque<>(List.of("/"));
    while (!links.isEmpty()) {
      String link = links.remove();
      String page = link.replaceAll("=[^&]*|(?<=/coach/problems/)\\w+|(?<=/tests/)\\d+", "");
      if (!seen.add(page)) {
        continue;
      }
      Reply reply = visitor.get(link);
      if (reply.status() >= 400) {
        faults.add(role + link + ": status " + reply.status());
      } else if (reply.body().strip().startsWith("<!DOCTYPE")) {
        browser.driver.get(site.address(link).toString());
        check(browser, role + page);
        ((List<?>) browser.driver.executeScript(LINKS)).forEach(each -> links.add((String) each));
      }
    }
    return seen;
  }

  private void check(Browser browser, String page) throws IOException {
    for (int width : List.of(1280, 375)) {
      browser.driver.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
      for (String language : List.of("zh-Hans", "en")) {
        String view = page + " " + width + " " + language;
        Object overflow = browser.driver.executeScript(OVERFLOW, language);
        if (!"".equals(overflow)) {
          faults.add(view + ": " + overflow);
        }
        photograph(browser, view);
      }
    }
    browser.console().forEach(line -> faults.add(page + ": " + line));
  }

  private static void photograph(Browser browser, String view) throws IOException {
    String folder = System.getenv("CAMP_SCREENSHOTS");
    if (folder != null) {
      Map<String, Object> picture =
          browser.driver.executeCdpCommand(
              "Page.captureScreenshot", Map.of("captureBeyondViewport", true));
      Files.write(
          Path.of(folder, view.replaceAll("\\W+", "-") + ".png"),
          Base64.getDecoder().decode((String) picture.get("data")));
    }
  }
}
