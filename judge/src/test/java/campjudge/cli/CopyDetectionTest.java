package campjudge.cli;

import static campjudge.testing.RandomProgram.PYTHON;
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
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopyDetectionTest {
  private Judge judge;
  private Path contest;

  @BeforeEach
  void makeContest(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    contest = judge.path("contest");
    judge.problem("contest/problems/one", "1\n", "1\n");
    handIn("ann", PYTHON.write(1, 1, 2, 3));
    handIn("bob", PYTHON.write(2, 4, 5, 6));
    handIn("王小明", PYTHON.write(4, 1, 2, 3));
    handIn("dan", "print(1)\n");
  }

  private void handIn(String student, String text) throws IOException {
    judge.write("contest/submissions/" + student + "/one.py", text);
  }

  private JsonNode grade() throws IOException {
    return new ObjectMapper().readTree(judge.succeed("contest", "--json", contest));
  }

  private Path page() {
    String out = judge.succeed("contest", contest);
    return Path.of(out.replaceAll("(?s).*for the coach only: ([^\n]*).*", "$1"));
  }

  @Test
  void theCoachIsToldAndTheResultsSayNothing() throws IOException {
    JsonNode document = grade();
    JsonNode pair = document.get("similar").get(0);
    assertEquals(1, document.get("similar").size());
    assertEquals("\"one\"[\"ann\",\"王小明\"]", pair.get("problem") + "" + pair.get("contestants"));
    assertTrue(pair.get("similarity").asDouble() > 0.9);
    assertEquals("[\"dan\"]", document.at("/notCompared/0/contestants").toString());
    document.get("ranking").forEach(row -> assertEquals(100, row.get("score").asInt()));
    assertEquals(document.get("similar"), grade().get("similar"));
    assertTrue(judge.succeed("contest", contest).contains("%  one: ann and 王小明"));
    assertTrue(judge.succeed("contest", "--lang", "zh", contest).contains("one：ann 与 王小明"));

    assertFalse(page().startsWith(contest.resolve("results")));
    try (Stream<Path> files = Files.walk(contest.resolve("results"))) {
      for (Path file : files.filter(it -> it.toString().matches(".*(html|json|csv)")).toList()) {
        assertFalse(Files.readString(file).matches("(?si).*(similar|notCompared|查重).*"), "" + file);
      }
    }
  }

  @Test
  void thePageShowsBothSourcesAsTextAndFollowsChanges() throws IOException {
    Document page = Jsoup.parse(page());
    assertEquals(1, page.select(".alike").size());
    assertTrue(page.select(".source mark").size() > 30);
    assertEquals(0, page.select(".source b").size());
    page.select(".source a")
        .forEach(link -> assertEquals(1, page.select(link.attr("href")).size()));
    page.select(".source a").remove();
    assertEquals(
        PYTHON.write(1, 1, 2, 3).lines().map(String::stripTrailing).toList(),
        page.select(".source").get(0).wholeText().lines().toList());

    handIn("王小明", PYTHON.write(4, 7, 8, 9));
    assertEquals(List.of(), Jsoup.parse(page()).select(".alike"));
    assertEquals("[]", grade().get("similar").toString());
  }

  @Test
  void aHandoutIsNobodysCopy() throws IOException {
    assertEquals(1, grade().get("similar").size());
    judge.write("contest/problems/one/attachments/start.py", PYTHON.write(6, 1, 2, 3));
    assertEquals(0, grade().get("similar").size());
  }

  @Test
  void anEditedPageIsKeptAndTheGradingToo() throws IOException {
    Path page = page();
    Files.writeString(page, "my notes");
    handIn("bob", "print(2)\n");
    Run run = judge.run("contest", contest);
    assertEquals(0, run.status(), run.err());
    assertTrue(run.err().contains("similar.html"), run.err());
    assertEquals("my notes", Files.readString(page));
    assertEquals(
        0,
        new ObjectMapper()
            .readTree(contest.resolve("results/ranking.json").toFile())
            .at("/ranking/3/score")
            .asInt(-1));
  }
}
