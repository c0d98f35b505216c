package campjudge.report.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.contest.Standings;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.problem.format.Problems;
import campjudge.report.Scores;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundingTest {
  private static DoubleStream scores(int count) {
    var random = new Random(1);
    return DoubleStream.generate(() -> random.nextInt(50_000) / (1.0 + random.nextInt(999)))
        .map(SubmissionResult::rounded)
        .limit(count);
  }

  @Test
  void aScoreIsRoundedHalfUpButNeverToAWholeNumber() {
    assertEquals(
        List.of("496.67", "1.01", "-0.13", "95", "100", "99.996", "0.004", "99.999999"),
        Stream.of(496.666667, 1.005, -0.125, 94.99999999999999, 100.0, 99.996, 0.004, 99.999999)
            .map(Scores::brief)
            .toList());
    for (double score : scores(20_000).toArray()) {
      var shown = new BigDecimal(Scores.brief(score));
      var json = new BigDecimal(Scores.exact(score));
      assertEquals(
          0,
          json.setScale(Math.max(2, shown.scale()), RoundingMode.HALF_UP).compareTo(shown),
          json::toString);
      assertEquals(json.scale() == 0, shown.scale() == 0, json::toString);
    }
  }

  @Test
  void everyFileOfAReportShowsTheSameFigure(@TempDir Path out) throws IOException {
    for (double score : DoubleStream.concat(DoubleStream.of(496.666667), scores(20)).toArray()) {
      var result =
          new SubmissionResult(
              "a", "c", Verdict.WA, score, 1e5, Message.none(), List.of(), List.of());
      var sheet =
          new Standings.Sheet(
              "ann", List.of(Optional.of(new Standings.Entry(result, score, List::of))));
      var column = new Standings.Column("p", Problems.unread("p", Path.of("")), 1e5);
      ContestFiles.write(
          out,
          new Standings("t", List.of(column), Standings.rank(List.of(sheet)), List.of(), true),
          Edition.today(false));

      String shown = Scores.brief(score);
      assertTrue(
          Files.readString(out.resolve("ranking.csv")).contains("," + shown + "," + shown + ","),
          shown);
      assertTrue(Files.readString(out.resolve("index.html")).contains(">" + shown + "<"), shown);
      assertTrue(
          Files.readString(out.resolve("students/ann.html")).contains(">" + shown + " <"), shown);
      try (var book = new ZipFile(out.resolve("ranking.xlsx").toFile())) {
        byte[] cells =
            book.getInputStream(book.getEntry("xl/worksheets/sheet1.xml")).readAllBytes();
        assertTrue(new String(cells, UTF_8).contains("<v>" + shown + "</v>"), shown);
      }
    }
  }
}
