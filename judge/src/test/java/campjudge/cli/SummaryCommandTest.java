package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryCommandTest {
  private static final Path RELEASED = Path.of("src/test/resources/released/contest");

  private static Judge judge;
  private static Path first;
  private static Path second;

  @BeforeAll
  static void gradeTwoDays(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    for (String day : List.of("day1", "day2")) {
      judge.problem(day + "/problems/echo", "1\n", "1\n", "2\n", "2\n", "3\n", "3\n");
    }
    judge.write("day1/submissions/ann/echo.py", "print(1)");
    judge.write("day1/submissions/张三/echo.py", "print(input())");
    judge.write("day1/submissions/<b>ob/echo.py", "print(0)");
    judge.write("day2/submissions/Ann/echo.py", "print(1)");
    Files.createDirectories(judge.path("day2/submissions/张三"));
    judge.write(
        "day2/contest.yaml",
        """
        problems: [{name: echo, weight: 2}]
        adjust:
          - {student: "<b>ob", problem: echo, points: 10, reason: lost <i>file}
        """);
    Files.createDirectories(judge.path("day2/submissions/<b>ob"));
    first = judge.path("day1");
    second = judge.path("elsewhere");
    judge.succeed("contest", first);
    judge.succeed("contest", judge.path("day2"), "--out", second);
  }

  private static JsonNode json(Run run) throws IOException {
    return new ObjectMapper().readTree(run.out());
  }

  private static List<String> ranking(JsonNode document, String... fields) {
    return document
        .get("ranking")
        .valueStream()
        .map(
            row ->
                String.join(
                    " ", List.of(fields).stream().map(it -> row.path(it).asText()).toList()))
        .toList();
  }

  private static void assertRefused(String cause, Object... arguments) {
    Run run = judge.run("summary", List.of(arguments));
    assertEquals(2, run.status(), run.toString());
    assertTrue(run.err().contains(cause), run.err());
  }

  @Test
  void everyViewShowsTheTotals() throws IOException {
    Path out = judge.path("week");
    JsonNode document = json(judge.run("summary", first, second, "--out", out, "--json"));
    assertEquals(
        List.of("1 ann 100 50 33.333333", "1 张三 100 100 100", "3 <b>ob 10 5 3.333333"),
        ranking(document, "rank", "contestant", "score", "mean", "percent"));
    assertEquals(document, new ObjectMapper().readTree(out.resolve("summary.json").toFile()));

    String index = Files.readString(out.resolve("index.html"));
    assertTrue(index.contains("lost &lt;i&gt;file") && !index.contains("<b>ob"));
    String own = Files.readString(out.resolve("students/张三.html"));
    assertTrue(own.contains("缺考"));
    assertFalse(own.contains("Ann") || own.contains("lost &lt;"));

    try (var book = new ReadableWorkbook(out.resolve("summary.xlsx").toFile())) {
      var rows = book.getFirstSheet().read();
      assertEquals(
          List.of("1", "张三", "100", "1", "100", "100", "100", "", "1"),
          rows.get(2).stream().limit(9).map(cell -> cell == null ? "" : cell.getText()).toList());
      assertTrue(rows.get(3).getCellText(10).contains("lost <i>file"));
    }
    String shown = judge.succeed("summary", first, second, "--lang", "zh");
    assertTrue(shown.contains("缺考") && shown.contains("lost <i>file"), shown);
  }

  @Test
  void aReleasedReportCountsWithoutAMaximum() throws IOException {
    JsonNode document = json(judge.run("summary", RELEASED, first, "--json"));
    assertEquals(
        List.of("ann 133.333333 null", "张三 100 100", "李明 50 null", "<b>ob 0 0"),
        ranking(document, "contestant", "score", "percent"));
    assertEquals("summary.no-maximum", document.at("/notes/0/reason/code").asText());
  }

  private static Path saved(String name, String row, String note) throws IOException {
    return judge.write(
        name + "/ranking.json",
        "{\"schema\":1,\"title\":\"%s\",\"ranking\":[{\"rank\":1,\"contestant\":\"ann\",%s,\"problems\":{\"a\":{\"score\":100}}}],\"notes\":[%s]}"
            .formatted(name, row, note));
  }

  @Test
  void aReleasedIcpcRoundIsKnownByItsPenalties() throws IOException {
    Path round =
        saved("icpc", "\"score\":1", "{\"contestant\":\"ann\",\"text\":\"Penalty 罚时: 25 min\"}");
    assertEquals(
        List.of("1 25"), ranking(json(judge.run("summary", round, "--json")), "score", "penalty"));
    assertEquals(
        "133.333333",
        json(judge.run("summary", round, first, "--json")).at("/ranking/0/score").asText());
  }

  @Test
  void aRejectedFileIsNoAbsence() throws IOException {
    judge.problem("day3/problems/echo", "1\n", "1\n");
    judge.write("day3/submissions/ann/ecco.py", "print(1)");
    Files.createDirectories(judge.path("day3/submissions/bob"));
    judge.succeed("contest", judge.path("day3"), "--strict-names");
    assertEquals(
        List.of("ann 1", "bob 0"),
        ranking(
            json(judge.run("summary", judge.path("day3"), "--json")), "contestant", "attended"));
  }

  @Test
  void aChangeSinceGradingIsNamed() throws IOException {
    Path source = first.resolve("submissions/ann/echo.py");
    FileTime saved = Files.getLastModifiedTime(source);
    assertEquals("", judge.run("summary", first).err());
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
    String said = judge.run("summary", first).err();
    Files.setLastModifiedTime(source, saved);
    assertTrue(said.contains("echo.py was saved after"), said);
  }

  @Test
  void aJudgeErrorLeavesALowerBound() throws IOException {
    Run run = judge.run("summary", first, saved("faulty", "\"score\":100,\"judgeError\":true", ""));
    assertEquals(3, run.status());
    assertTrue(run.out().contains("≥ 133.33"), run.out());
  }

  @Test
  void whatIsNoGradedContestIsRefused() throws IOException {
    assertRefused("no such folder", judge.path("day9"));
    assertRefused("--out, name that folder", judge.path("day2"));
    assertRefused("unpack", judge.write("round-1.zip", "PK"));
    assertRefused("already given", first, first.resolve("results"));
    String ranking = Files.readString(first.resolve("results/ranking.json"));
    assertRefused("leave one out", first, judge.write("copy/ranking.json", ranking).getParent());
    judge.write("copy/results/ranking.json", ranking);
    assertRefused("two rankings", judge.path("copy"));
    for (String broken :
        List.of(
            "",
            "null",
            "[]",
            "{}",
            ranking.substring(0, 99),
            ranking.replace("\"score\"", "\"x\""))) {
      assertRefused("no ranking that", judge.write("broken/ranking.json", broken));
    }
    assertRefused(
        "download it again",
        saved("early", "\"score\":1", "{\"text\":\"Some work has yet to be graded. 尚有提交未评测。\"}"));
  }

  @Test
  void nothingOfTheUsersIsReplaced() throws IOException {
    assertRefused("another report", first, "--out", second);
    assertTrue(Files.exists(second.resolve("students/Ann.html")));
    assertRefused("--out", first, "--out", first.resolve("submissions/week"));
    Path mine = judge.write("mine/summary.xlsx", "mine");
    assertRefused("did not write this", first, "--out", mine.getParent());
    assertEquals("mine", Files.readString(mine));

    Path out = judge.path("again");
    judge.succeed("summary", first, "--out", out);
    judge.succeed("summary", RELEASED, "--out", out);
    assertFalse(Files.exists(out.resolve("students/张三.html")));
    assertRefused("is a summary", first, out);
  }
}
