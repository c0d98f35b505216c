package campjudge.web.camp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.grade.Verdict;
import campjudge.web.data.Account;
import campjudge.web.data.Attempt;
import campjudge.web.data.Round;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The three rules, on seeded random histories. */
class BoardTest {
  private static final Instant START = Instant.EPOCH;
  private static final Account ANN = new Account(1, "Ann", false);
  private static final List<Verdict> VERDICTS =
      List.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.PA, Verdict.CE, Verdict.JE);
  private static final int RUNS = 500;

  private final Random random = new Random(7);

  @Test
  void oiCountsTheLastSubmissionEvenIfItIsWorseOrUngraded() {
    for (int run = 0; run < RUNS; run++) {
      List<Attempt> history = history();
      Attempt.Mark last = history.get(history.size() - 1).mark();
      Tally tally = Tally.of(Round.Rule.OI, history);
      assertEquals(last == null ? 0 : last.score(), tally.points(Round.Rule.OI));
      assertEquals(last == null, tally.waiting());
      assertEquals(last != null && last.verdict() == Verdict.JE, tally.judgeError());
    }
  }

  @Test
  void ioiCountsTheBestInAnyOrderAndDoubtsItOnlyIfItCouldRise() {
    for (int run = 0; run < RUNS; run++) {
      List<Attempt> history = history();
      Collections.shuffle(history, random);
      double best = marks(history).mapToDouble(Attempt.Mark::score).max().orElse(0);
      Tally tally = Tally.of(Round.Rule.IOI, history);
      assertEquals(best, tally.points(Round.Rule.IOI));
      assertEquals(
          best < 100 && marks(history).anyMatch(mark -> mark.verdict() == Verdict.JE),
          tally.judgeError());
    }
  }

  @Test
  void icpcChargesOnlyForRejectionsBeforeTheFirstAcceptance() {
    for (int run = 0; run < RUNS; run++) {
      List<Attempt> history = history();
      List<Attempt> before =
          history.stream()
              .takeWhile(each -> each.mark() == null || each.mark().verdict() != Verdict.AC)
              .toList();
      boolean solved = before.size() < history.size();
      long rejected =
          marks(before)
              .filter(mark -> Set.of(Verdict.WA, Verdict.TLE, Verdict.PA).contains(mark.verdict()))
              .count();
      Tally tally = Tally.of(Round.Rule.ICPC, history);
      assertEquals(solved ? 1 : 0, tally.points(Round.Rule.ICPC));
      assertEquals(solved ? before.size() * 90L / 60 + 20 * rejected : 0, tally.penalty(START));
    }
  }

  @Test
  void aRankIsOneMoreThanTheStudentsAhead() {
    List<Account> students =
        IntStream.range(0, 60).mapToObj(id -> new Account(id, "s" + id, false)).toList();
    for (Round.Rule rule : Round.Rule.values()) {
      List<Board.Line> lines =
          Board.rank(
                  rule,
                  START,
                  List.of("a", "b"),
                  students,
                  (student, problem) -> Tally.of(rule, history()))
              .lines();
      assertEquals(students.size(), lines.size());
      for (Board.Line line : lines) {
        long ahead =
            lines.stream()
                .filter(
                    other ->
                        other.score() > line.score()
                            || (other.score() == line.score() && other.penalty() < line.penalty()))
                .count();
        assertEquals(ahead + 1, line.rank());
      }
    }
  }

  @Test
  void threeThirdsMakeAWhole() {
    var third = new Attempt.Mark(Verdict.WA, 33.333333, 100);
    List<Attempt> history =
        List.of(new Attempt(1, ANN, "a", 1L, START, "a.py", 1, false, third, null));
    Board board =
        Board.rank(
            Round.Rule.IOI,
            START,
            List.of("a", "b", "c"),
            List.of(ANN),
            (student, problem) -> Tally.of(Round.Rule.IOI, history));
    assertEquals(100, board.lines().get(0).score());
  }

  /** One submission every 90 seconds. */
  private List<Attempt> history() {
    List<Attempt> history = new ArrayList<>();
    int count = 1 + random.nextInt(6);
    for (int id = 0; id < count; id++) {
      Verdict verdict = VERDICTS.get(random.nextInt(VERDICTS.size()));
      double score =
          switch (verdict) {
            case AC -> 100;
            case CE, JE -> 0;
            default -> 25 * random.nextInt(4);
          };
      Attempt.Mark mark = random.nextInt(8) == 0 ? null : new Attempt.Mark(verdict, score, 100);
      history.add(
          new Attempt(
              id, ANN, "a", 1L, START.plusSeconds(90L * id), "a.py", 1, mark == null, mark, null));
    }
    return history;
  }

  private static Stream<Attempt.Mark> marks(List<Attempt> history) {
    return history.stream().map(Attempt::mark).filter(Objects::nonNull);
  }
}
