package campjudge.contest.summary;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.contest.summary.GradedContest.Result;
import campjudge.grade.SubmissionResult;
import campjudge.message.Message;
import campjudge.report.Scores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummaryTest {
  private static Result scored(String name, double score, long penalty) {
    return new Result(name, 1, score, penalty, true, false, List.of());
  }

  private static Result scored(String name, double score) {
    return scored(name, score, 0);
  }

  private static GradedContest points(double maximum, Result... results) {
    return new GradedContest("day", maximum, false, List.of(results), true);
  }

  private static GradedContest icpc(Result... results) {
    return new GradedContest("round", 5, true, List.of(results), true);
  }

  private static List<String> ranking(Summary summary) {
    return summary.ranking().stream()
        .map(row -> row.rank() + " " + row.contestant() + " " + Scores.exact(row.total()))
        .toList();
  }

  @Test
  void anAbsenceIsNoZero() {
    var listed = new Result("ann", 2, 0, 0, false, false, List.of());
    Summary summary =
        Summary.of(
            List.of(
                points(100, scored("ann", 80), scored("bob", 80)),
                points(300, scored("bob", 0), listed)));
    assertEquals(List.of("1 ann 80", "1 bob 80"), ranking(summary));
    assertEquals(
        List.of(80.0, 40.0), summary.ranking().stream().map(it -> it.mean().orElse(-1)).toList());
    assertEquals(
        List.of(80.0, 20.0),
        summary.ranking().stream().map(it -> summary.percent(it).orElse(-1)).toList());
    assertEquals(1, summary.contests().get(1).results().size());
  }

  @Test
  void penaltiesBreakTiesOnlyAmongIcpcRounds() {
    GradedContest round = icpc(scored("ann", 2, 90), scored("bob", 2, 40));
    assertEquals(List.of("1 bob 4", "2 ann 4"), ranking(Summary.of(List.of(round, round))));
    Summary mixed = Summary.of(List.of(round, points(100, scored("cat", 100))));
    assertEquals(List.of("1 ann 200", "1 bob 200", "3 cat 100"), ranking(mixed));
    assertEquals(600, mixed.maximum());
  }

  @ParameterizedTest
  @CsvSource({
    "Li Ming, liming, joined",
    "张三, 张　三, joined",
    "s07, Ｓ０７, joined",
    "s7, s07, near-miss",
    "张三, 07张三, near-miss",
    "07, 07-张三, near-miss",
    "王小明, 王晓明, near-miss",
    "Li Ming, Ming Li, near-miss",
    "li_ming, li-ming, near-miss",
    "s07, s08,",
    "ann, bob,",
    "a, b,"
  })
  void namesAreJoinedOnlyIfSurelyOne(String first, String second, String note) {
    Summary summary =
        Summary.of(List.of(points(100, scored(first, 10)), points(100, scored(second, 20))));
    assertEquals("joined".equals(note) ? 1 : 2, summary.ranking().size());
    assertEquals(
        note == null ? List.of() : List.of("summary." + note),
        summary.nameNotes().stream().map(said -> ((Message.Coded) said).code()).toList());
  }

  @Test
  void twoWhoSatOneContestAreTwoPeople() {
    Summary summary =
        Summary.of(
            List.of(
                points(100, scored("Li Na", 1), scored("Lin A", 2)),
                points(100, scored("Li Na", 10), scored("lina", 20))));
    assertEquals(List.of("1 lina 20", "2 Li Na 11", "3 Lin A 2"), ranking(summary));
    assertEquals(1, summary.nameNotes().size());
    assertTrue(summary.nameNotes().get(0).toString().startsWith("\"Lin A\" is counted apart"));
  }

  @Test
  void ranksFollowExactSumsInAnyOrder() {
    var random = new Random(1);
    for (int trial = 0; trial < 100; trial++) {
      int[] twentyFirsts = new int[8];
      List<GradedContest> contests = new ArrayList<>();
      for (int day = 0; day < 5; day++) {
        Result[] results = new Result[twentyFirsts.length];
        for (int i = 0; i < results.length; i++) {
          int passed = random.nextInt(4);
          twentyFirsts[i] += passed;
          results[i] = scored("s" + i, SubmissionResult.rounded(passed * 100.0 / 21));
        }
        contests.add(points(100, results));
      }
      Collections.shuffle(contests, random);
      for (Summary.Row row : Summary.of(contests).ranking()) {
        int own = twentyFirsts[Integer.parseInt(row.contestant().substring(1))];
        assertEquals(SubmissionResult.rounded(own * 100.0 / 21), row.total());
        assertEquals(
            1 + Arrays.stream(twentyFirsts).filter(other -> other > own).count(), row.rank());
      }
    }
  }
}
