package campjudge.web.camp;

import campjudge.contest.Totals;
import campjudge.grade.GroupResult;
import campjudge.grade.Verdict;
import campjudge.web.data.Attempt;
import campjudge.web.data.Round;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one student's submissions to one problem come to.
 *
 * @param counted the graded submission that decides it; null if there is none yet
 * @param rejected the tries that cost a penalty under ICPC rules
 * @param judgeError whether a fault of the judge leaves the outcome in doubt
 * @param waiting whether a submission that may change the outcome has yet to be graded
 * @param frozen how many tries a freeze hides
 * @param subtasks the best of each, if together they beat every single submission
 */
public record Tally(
    @Nullable Attempt counted,
    int rejected,
    boolean judgeError,
    boolean waiting,
    int frozen,
    List<Subtasks.Best> subtasks) {
  static final Tally NONE = new Tally(null, 0, false, false, 0, List.of());

  private static final int PENALTY_MINUTES = 20;

  /** The submissions are in the order in which they were made. */
  static Tally of(Round.Rule rule, List<Attempt> attempts) {
    if (attempts.isEmpty()) {
      return NONE;
    }
    return switch (rule) {
      case OI -> best(attempts.subList(attempts.size() - 1, attempts.size()));
      case IOI -> best(attempts);
      case ICPC -> untilSolved(attempts);
    };
  }

  /** In any order. */
  public static Tally best(List<Attempt> attempts) {
    Attempt best =
        attempts.stream()
            .filter(attempt -> attempt.mark() != null)
            .max(
                Comparator.comparing((Attempt attempt) -> !is(attempt, Verdict.JE))
                    .thenComparingDouble(Tally::score)
                    .thenComparing(attempt -> is(attempt, Verdict.AC))
                    .thenComparingLong(Attempt::id))
            .orElse(null);
    Attempt.Mark mark = best == null ? null : best.mark();
    boolean open = mark == null || mark.verdict() != Verdict.AC || mark.score() < mark.maxScore();
    return new Tally(
        best,
        0,
        open && attempts.stream().anyMatch(attempt -> is(attempt, Verdict.JE)),
        open && attempts.stream().anyMatch(attempt -> attempt.mark() == null),
        0,
        List.of());
  }

  /** Each subtask's best, whichever submission it is from. */
  static Tally summed(List<Attempt> attempts) {
    Tally single = best(attempts);
    List<Subtasks.Best> best = Subtasks.best(attempts);
    Attempt.Mark mark = single.counted == null ? null : single.counted.mark();
    if (mark == null
        || Subtasks.sum(best)
            <= Math.max(
                mark.score(),
                Totals.sum(mark.subtasks().stream().mapToDouble(GroupResult::score)))) {
      return single;
    }
    boolean open = !isFull(best);
    return new Tally(single.counted, 0, open && single.judgeError, open && single.waiting, 0, best);
  }

  static boolean isFull(List<Subtasks.Best> best) {
    return best.stream().allMatch(each -> each.result().score() >= each.result().maxScore());
  }

  /** Tries after a known solution change nothing, so they are not shown. */
  Tally hiding(int tries) {
    return solved() ? this : new Tally(counted, rejected, judgeError, waiting, tries, subtasks);
  }

  private static Tally untilSolved(List<Attempt> attempts) {
    Attempt latest = null;
    int rejected = 0;
    boolean judgeError = false;
    boolean waiting = false;
    for (Attempt attempt : attempts) {
      if (attempt.mark() == null) {
        waiting = true;
        continue;
      }
      latest = attempt;
      if (is(attempt, Verdict.AC)) {
        break;
      } else if (is(attempt, Verdict.JE)) {
        judgeError = true;
      } else if (!is(attempt, Verdict.CE)) {
        rejected++;
      }
    }
    return new Tally(latest, rejected, judgeError, waiting, 0, List.of());
  }

  public boolean solved() {
    return counted != null && is(counted, Verdict.AC);
  }

  /** Under ICPC rules, a problem is worth one point. */
  public double points(Round.Rule rule) {
    if (rule == Round.Rule.ICPC) {
      return solved() ? 1 : 0;
    }
    if (!subtasks.isEmpty()) {
      return Subtasks.sum(subtasks);
    }
    return counted == null ? 0 : score(counted);
  }

  /** The whole minutes from the start to the submission that counts. */
  public long minute(Instant start) {
    return counted == null ? 0 : Duration.between(start, counted.created()).toMinutes();
  }

  long penalty(Instant start) {
    return solved() ? minute(start) + (long) PENALTY_MINUTES * rejected : 0;
  }

  private static double score(Attempt attempt) {
    Attempt.Mark mark = attempt.mark();
    return mark == null || mark.verdict() == Verdict.JE ? 0 : mark.score();
  }

  private static boolean is(Attempt attempt, Verdict verdict) {
    return attempt.mark() != null && attempt.mark().verdict() == verdict;
  }
}
