package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.contest.Standings;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.problem.format.Problems;
import campjudge.report.contest.ContestFiles;
import campjudge.report.contest.Edition;
import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.print.PageSize;
import org.openqa.selenium.print.PrintOptions;

/** The contest report's pages, on the screen and on paper. */
class ReportBrowserTest {
  private static final int STUDENTS = 70;

  @TempDir Path folder;
  private Browser browser;

  @BeforeEach
  void open() {
    browser = new Browser(folder.resolve("profile"));
  }

  @AfterEach
  void close() {
    if (browser != null) {
      browser.close();
    }
  }

  /** Each cell has a score of its own. */
  private static int score(int student, int problem) {
    return 1000 + 100 * problem + student;
  }

  private void showBoard(int problems) throws IOException {
    List<Standings.Sheet> sheets = new ArrayList<>();
    for (int student = 0; student < STUDENTS; student++) {
      List<Optional<Standings.Entry>> entries = new ArrayList<>();
      for (int problem = 0; problem < problems; problem++) {
        int score = score(student, problem);
        var result =
            new SubmissionResult(
                "a", "c", Verdict.WA, score, 5000, Message.none(), List.of(), List.of());
        entries.add(Optional.of(new Standings.Entry(result, score, List::of)));
      }
      sheets.add(new Standings.Sheet("Pupil%02d".formatted(student), entries));
    }
    List<Standings.Column> columns =
        IntStream.range(0, problems)
            .mapToObj(
                i ->
                    new Standings.Column(
                        "task%02d".formatted(i), Problems.unread("p", Path.of("")), 5000))
            .toList();
    var standings = new Standings("Day \"3\"", columns, Standings.rank(sheets), List.of(), true);
    show(ContestFiles.write(folder.resolve("out"), standings, Edition.today(false)));
  }

  private void show(Path page) {
    browser.driver.get(page.toUri().toString());
  }

  /** The text of each sheet. */
  private List<String> print() throws Exception {
    var options = new PrintOptions();
    options.setPageSize(PageSize.ISO_A4);
    // Shrinking would hide a board that is too wide.
    options.setShrinkToFit(false);
    Path pdf =
        Files.write(
            folder.resolve("page.pdf"),
            Base64.getDecoder().decode(browser.driver.print(options).getContent()));
    Process reader =
        new ProcessBuilder(Browser.onPath("pdftotext").toString(), "-layout", pdf.toString(), "-")
            .start();
    String text = new String(reader.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, reader.waitFor());
    return List.of(text.split("\f"));
  }

  private static List<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(MatchResult::group).toList();
  }

  @Test
  void everyScoreIsPrintedBesideItsNameAndBelowItsHeading() throws Exception {
    int problems = 24;
    showBoard(problems);
    browser.find(".search input").sendKeys("07");
    int printed = 0;
    for (String sheet : print()) {
      assertTrue(sheet.contains("Day \"3\""), sheet);
      List<String> headings = List.of();
      for (String line : sheet.lines().toList()) {
        if (line.contains("Rank")) {
          headings = found("(?<=task)\\d+", line);
        } else if (line.contains("Pupil")) {
          int student = Integer.parseInt(found("(?<=Pupil)\\d+", line).get(0));
          assertFalse(headings.isEmpty(), sheet);
          assertEquals(
              headings.stream().map(task -> "" + score(student, Integer.parseInt(task))).toList(),
              found("\\d+(?= *WA)", line),
              sheet);
          printed += headings.size();
        }
      }
    }
    assertEquals(STUDENTS * problems, printed);
    assertEquals(List.of(), browser.console());
  }

  @Test
  void theHeadingsStayInSightOfANarrowAndOfAWideBoard() throws Exception {
    for (int problems : List.of(3, 24)) {
      showBoard(problems);
      assertEquals(
          "TH",
          browser.driver.executeScript(
              """
              const board = document.querySelector(".scoreboard");
              board.rows[50].lastElementChild.scrollIntoView({block: "center", inline: "end"});
              const box = board.rows[0].lastElementChild.getBoundingClientRect();
              const seen = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
              return seen?.closest("thead th")?.tagName;
              """),
          problems + " problems");
    }
  }

  @Test
  void aNameIsFoundHoweverItIsTyped() throws Exception {
    showBoard(3);
    WebElement field = browser.find(".search input");
    field.sendKeys("pupil ０7");
    assertEquals(List.of("Pupil07"), namesShown());
    field.sendKeys("x");
    assertEquals(List.of(), namesShown());
    browser.awaitText(".search", "No such name");
    field.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
    assertEquals(STUDENTS, namesShown().size());
  }

  private List<String> namesShown() {
    return found("Pupil\\d+", browser.find(".scoreboard tbody").getText());
  }

  @Test
  void aChineseReportHoldsNoEnglishSentence() throws Exception {
    var judge = new Judge(folder);
    judge.problem("day/problems/甲", "1", "1", "2", "2");
    judge.problem("day/problems/乙", "1", "1");
    judge.write(
        "day/contest.yaml",
        "title: 模拟赛\nweights: {甲: 2}\nroster: [张三]\nadjust: [{student: 张三, problem: 乙, points: 5, reason: 申诉}]");
    judge.java("day/submissions/张三/甲.java", "System.out.println(1);");
    judge.java("day/submissions/张三/丙.java", "");
    judge.write("day/submissions/张三/说明.txt", "");
    judge.java("day/submissions/李四/甲(1).java", "System.exit(3);");
    judge.write("day/submissions/李四/乙.rar", "");
    judge.succeed("contest", "--lang", "zh", judge.path("day"));

    var text = new StringBuilder(Files.readString(judge.path("day/results/ranking.csv")));
    for (String page : List.of("index.html", "students/张三.html", "students/李四.html")) {
      show(judge.path("day/results/" + page));
      browser.driver.executeScript(
          """
          document.querySelectorAll("details").forEach((part) => (part.open = true));
          document.querySelectorAll(".source").forEach((source) => source.remove());
          """);
      text.append(browser.driver.findElement(By.tagName("main")).getText()).append('\n');
    }
    Set<String> words = new TreeSet<>(found("[A-Za-z]*[a-z][A-Za-z]*", text.toString()));
    words.removeAll(
        Set.of("Excel", "MiB", "ms", "java", "rar", "txt", "zip", "submissions", "judge", "yaml"));
    assertEquals(Set.of(), words, text::toString);
    assertTrue(text.toString().contains("首个未通过的测试点"), text::toString);
  }
}
