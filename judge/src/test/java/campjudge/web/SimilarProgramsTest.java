package campjudge.web;

import static campjudge.testing.RandomProgram.PYTHON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimilarProgramsTest {
  private static final Pattern MENTION = Pattern.compile("(?i)similar|notCompared|查重");

  @Test
  void aRoundsPairsAreForTheCoachAlone(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    judge.problem("camp/road", "1\n", "1\n");
    try (var site = new Site(judge)) {
      Visitor ann = site.student("Ann");
      Visitor bob = site.student("Bob");
      Visitor cat = site.student("Cat");
      String round = site.startRound("IOI", "road", 0);
      String query = "?round=" + round.replaceAll("\\D", "");
      String similar = "/coach/similar" + query;
      String submission = submit(ann, PYTHON.write(1, 1, 2, 3));
      submit(bob, PYTHON.write(2, 4, 5, 6));
      submit(cat, PYTHON.write(4, 1, 2, 3));
      assertTrue(site.coach().page("/coach").contains(similar));
      assertEquals(List.of("road", "Ann", "Cat"), pairs(site.coach().page(similar)));

      site.endRound(round);
      assertEquals(List.of("road", "Ann", "Cat"), pairs(site.coach().page(similar)));
      ann.get(similar).expect(403);
      for (String page : List.of("/", round, "/scoreboard", "/submissions", submission)) {
        assertFalse(MENTION.matcher(ann.page(page)).find(), page);
      }
      Path report = judge.path("report.zip");
      site.coach().download("/coach/report.zip" + query, report);
      try (var zip = new ZipFile(report.toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          String text = new String(zip.getInputStream(entry).readAllBytes(), UTF_8);
          assertFalse(MENTION.matcher(entry.getName() + text).find(), entry.getName());
        }
      }
    }
  }

  private static String submit(Visitor student, String source) throws Exception {
    String submission =
        student
            .post("/problems/road/submit", "language", "python", "source", source)
            .expect(303)
            .location();
    assertEquals("AC", student.awaitVerdict(submission));
    return submission;
  }

  private static List<String> pairs(String page) {
    return Jsoup.parse(page).select(".pairs td + td").eachText();
  }
}
