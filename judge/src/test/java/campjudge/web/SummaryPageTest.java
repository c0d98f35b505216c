package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryPageTest {
  private static final String RIGHT = Solutions.of("System.out.println(word);");

  private static List<String> totals(Visitor viewer) throws Exception {
    return Pattern.compile("([^>]+)</a></th>\\s*<td class=\"total\"[^>]*>([^<]+)")
        .matcher(viewer.page("/summary"))
        .results()
        .map(row -> row.group(1) + " " + row.group(2))
        .toList();
  }

  private static Path unpackedRanking(Site site, String round) throws Exception {
    Path path = site.judge.path("report" + System.nanoTime() + ".zip");
    site.coach().download("/coach/report.zip?round=" + round.replaceAll("\\D", ""), path);
    try (var zip = new ZipFile(path.toFile())) {
      return site.judge.write(
          path + ".unpacked/ranking.json",
          zip.getInputStream(zip.getEntry("ranking.json")).readAllBytes());
    }
  }

  @Test
  void studentsSeeOnlyRoundsWhoseResultsAreOut(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    judge.problem("camp/first", "a\n", "a\n");
    judge.problem("camp/second", "a\n", "a\n");
    try (var site = new Site(judge)) {
      Visitor ann = site.student("Ann");
      Visitor bob = site.student("Bob");
      String oi = site.startRound("OI", "first", 0);
      site.coach().awaitVerdict(ann.submit("first", RIGHT));
      assertEquals(List.of(), totals(ann));
      site.coach().get("/coach/summary.xlsx").expect(400);
      Run early = judge.run("summary", unpackedRanking(site, oi));
      assertTrue(early.err().contains("download it again"), early.toString());
      site.endRound(oi);
      assertEquals(List.of("Ann 100", "Bob 0"), totals(bob));

      String icpc =
          site.coach()
              .post(
                  "/coach/rounds",
                  "title",
                  "Final",
                  "rule",
                  "ICPC",
                  "problem",
                  "second",
                  "minutes",
                  "60",
                  "freeze",
                  "60")
              .expect(303)
              .location();
      assertEquals("AC", bob.awaitVerdict(bob.submit("second", RIGHT)));
      site.endRound(icpc);
      assertEquals(List.of("Ann 100", "Bob 0"), totals(ann));
      assertEquals(List.of("Ann 100", "Bob 100"), totals(site.coach()));
      assertFalse(ann.page("/summary?student=Bob").contains("<h2><bdi>Bob"));
      assertTrue(site.coach().page("/summary?student=Bob").contains("<h2><bdi>Bob"));
      site.coach().post("/coach" + icpc + "/unfreeze").expect(303);
      assertEquals(List.of("Ann 100", "Bob 100"), totals(ann));

      Path xlsx = judge.path("summary.xlsx");
      site.coach().download("/coach/summary.xlsx", xlsx);
      judge.succeed(
          "summary",
          unpackedRanking(site, oi),
          unpackedRanking(site, icpc),
          "--out",
          judge.path("week"));
      assertEquals(cells(xlsx), cells(judge.path("week/summary.xlsx")));
      Path chinese = judge.path("zh.xlsx");
      site.coach().download("/coach/summary.xlsx?lang=zh", chinese);
      assertEquals(List.of("名次", "姓名", "总分"), cells(chinese).subList(0, 3));
    }
  }

  private static List<String> cells(Path xlsx) throws Exception {
    try (var book = new ReadableWorkbook(xlsx.toFile())) {
      return book.getFirstSheet().read().stream()
          .flatMap(row -> row.stream())
          .map(cell -> cell == null ? "" : cell.getText())
          .toList();
    }
  }
}
