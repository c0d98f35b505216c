package campjudge.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StandingsTest {
  private static Standings.Sheet sheet(String name, double... scores) {
    return new Standings.Sheet(
        name,
        Arrays.stream(scores)
            .map(SubmissionResult::rounded)
            .mapToObj(
                score ->
                    Optional.of(
                        new Standings.Entry(
                            new SubmissionResult(
                                "",
                                "",
                                Verdict.WA,
                                score,
                                100,
                                Message.none(),
                                List.of(),
                                List.of()),
                            score,
                            List::of)))
            .toList());
  }

  private static List<String> ranks(Standings.Sheet... sheets) {
    return Standings.rank(List.of(sheets)).stream()
        .map(row -> row.rank() + " " + row.contestant() + " " + row.score())
        .toList();
  }

  @Test
  void threeThirdsTieWithAWhole() {
    assertEquals(
        List.of("1 ann 100.0", "1 bob 100.0", "3 cat 99.999999"),
        ranks(
            sheet("bob", 100, 0, 0),
            sheet("cat", 99.999999, 0, 0),
            sheet("ann", 100.0 / 3, 100.0 / 3, 100.0 / 3)));
  }

  @Test
  void asManyTestsPassedShareARankHoweverTheyAreSpread() {
    var random = new Random(3);
    for (int round = 0; round < 500; round++) {
      int tests = 2 + random.nextInt(300);
      int a = 1 + random.nextInt(tests);
      int b = random.nextInt(tests);
      double each = 100.0 / tests;
      List<Standings.Row> rows =
          Standings.rank(
              List.of(
                  sheet("ann", a * each, b * each), sheet("bob", (a - 1) * each, (b + 1) * each)));
      assertEquals(1, rows.get(1).rank(), a + " and " + b + " of " + tests);
    }
  }
}
