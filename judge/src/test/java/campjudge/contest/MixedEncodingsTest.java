package campjudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class in which some save their sources as GBK, some as UTF-8, and one as both. */
class MixedEncodingsTest {
  private static final Charset GBK = Charset.forName("GBK");
  private static final String SOURCE =
      "class Main { public static void main(String[] a) { System.out.println(\"你好\"); } }";

  private Judge judge;

  @BeforeEach
  void makeContest(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    for (String problem : List.of("road", "tree")) {
      judge.problem("day/problems/" + problem, "1", "你好");
      judge.write("day/problems/" + problem + "/judge.yaml", "time_limit: 30s");
      handIn("张三", problem, GBK);
      handIn("007", problem, UTF_8);
      handIn("Li, Si", problem, problem.equals("road") ? GBK : UTF_8);
    }
  }

  private void handIn(String student, String problem, Charset charset) throws IOException {
    judge.write("day/submissions/" + student + "/" + problem + ".java", SOURCE.getBytes(charset));
  }

  private JsonNode grade(String encoding) throws IOException {
    return new ObjectMapper()
        .readTree(judge.succeed("contest", "--json", "--encoding", encoding, judge.path("day")));
  }

  private String page(String student) throws IOException {
    return Files.readString(judge.path("day/results/students/" + student + ".html"));
  }

  private void assertAllSound(JsonNode results) throws IOException {
    assertEquals(
        List.of(200, 200, 200),
        results.get("ranking").valueStream().map(row -> row.get("score").asInt()).toList());
    assertEquals("[]", results.get("notes").toString());
    for (String student : List.of("张三", "007")) {
      assertTrue(page(student).contains("你好") && !page(student).contains("garbled"), student);
    }
  }

  private void assertMendedByItsNote(String encoding, String student, String cause, String setting)
      throws IOException {
    JsonNode notes = grade(encoding).get("notes");
    assertEquals(1, notes.size(), notes::toString);
    assertTrue(notes.at("/0/text").asText().endsWith(setting), notes::toString);
    assertTrue(page(student).contains("road.java: " + cause), page(student));
    assertFalse(page(student).contains("Li, Si"));
    judge.write("day/contest.yaml", setting);
    assertAllSound(grade(encoding));
  }

  @Test
  void gbkReadAsUtf8IsNamedAndMended() throws IOException {
    assertMendedByItsNote(
        "UTF-8",
        "张三",
        "read as UTF-8, but saved in another encoding",
        "encodings: {\"Li, Si\": {road: GBK}, 张三: GBK}");
  }

  @Test
  void utf8ReadAsGbkIsNamedAndMended() throws IOException {
    assertMendedByItsNote(
        "GBK",
        "007",
        "read as GBK, but probably saved as UTF-8",
        "encodings: {007: UTF-8, \"Li, Si\": {tree: UTF-8}}");
  }

  @Test
  void theContestsOwnEncodingWinsOverTheOption() throws IOException {
    judge.write(
        "day/contest.yaml", "encoding: GBK\nencodings: {007: UTF-8, 'Li, Si': {tree: UTF-8}}");
    assertAllSound(grade("Big5"));
  }

  @Test
  void mistakesAreRefusedByName() throws IOException {
    for (var mistake :
        Map.of(
                "encodings: {张山: GBK}", "张山",
                "encodings: {张三: GKB}", "GKB",
                "encodings: {张三: {raod: GBK}}", "raod",
                "encodings: GBK", "contest.yaml:1",
                "encoding: {张三: GBK}", "'encodings:")
            .entrySet()) {
      judge.write("day/contest.yaml", mistake.getKey());
      Run run = judge.run("contest", judge.path("day"));
      assertEquals(2, run.status(), run::toString);
      assertTrue(run.err().contains(mistake.getValue()), run::err);
    }
  }
}
