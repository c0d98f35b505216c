package campjudge.web.camp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.grade.GroupResult;
import campjudge.grade.Verdict;
import campjudge.web.data.Account;
import campjudge.web.data.Attempt;
import campjudge.web.data.Round;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SubtasksTest {
  @Test
  void theScoreIsTheSumOfEachSubtasksBest() {
    var random = new Random(3);
    for (int run = 0; run < 500; run++) {
      List<Attempt> history = new ArrayList<>();
      int[] best = new int[4];
      for (int left = random.nextInt(5); left >= 0; left--) {
        int[] scores = random.ints(best.length, 0, 26).toArray();
        Verdict verdict = random.nextInt(6) == 0 ? Verdict.JE : Verdict.WA;
        history.add(attempt(verdict, scores));
        if (verdict != Verdict.JE) {
          Arrays.setAll(best, i -> Math.max(best[i], scores[i]));
        }
      }
      assertEquals(IntStream.of(best).sum(), Tally.summed(history).points(Round.Rule.IOI));
    }
  }

  @Test
  void subtasksThatWereRedrawnDoNotMix() {
    List<Attempt> history =
        List.of(
            attempt(Verdict.WA, 50, 0),
            attempt(Verdict.WA, 0, 25, 0, 0),
            attempt(Verdict.WA, 0, 0, 25, 10));
    assertEquals(60, Tally.summed(history).points(Round.Rule.IOI));
  }

  private static Attempt attempt(Verdict verdict, int... scores) {
    List<GroupResult> subtasks =
        IntStream.range(0, scores.length)
            .mapToObj(i -> new GroupResult("s" + i, verdict, scores[i], 100.0 / scores.length))
            .toList();
    var mark = new Attempt.Mark(verdict, IntStream.of(scores).sum(), 100, subtasks);
    return new Attempt(
        1, new Account(1, "Ann", false), "a", 1L, Instant.EPOCH, "a.py", 1, false, mark, null);
  }
}
