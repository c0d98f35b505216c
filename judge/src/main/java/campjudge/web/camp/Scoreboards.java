package campjudge.web.camp;

import campjudge.contest.Adjusted;
import campjudge.contest.Adjustment;
import campjudge.web.data.Account;
import campjudge.web.data.Accounts;
import campjudge.web.data.Adjustments;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.data.Round;
import campjudge.web.data.Rounds;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Ranks the students from memory. A tally is worked out again only when one of its submissions has
 * changed, so a scoreboard is always up to date and costs no more as submissions pile up.
 */
public final class Scoreboards {
  private static final int MAX_SCOPES = 32;

  private record Cell(long account, String problem) {}

  /**
   * Which submissions count: a round's, or else all but those of some rounds.
   *
   * @param freezes for a problem, the time from which its results are hidden
   */
  private record Scope(
      Round.Rule rule,
      boolean sumsSubtasks,
      @Nullable Long round,
      Set<Long> withheld,
      Map<String, Instant> freezes) {
    boolean hides(Attempt attempt) {
      return !attempt.created().isBefore(freezes.getOrDefault(attempt.problem(), Instant.MAX));
    }

    boolean counts(Attempt attempt) {
      return round != null
          ? round.equals(attempt.round())
          : attempt.round() == null || !withheld.contains(attempt.round());
    }
  }

  private final Accounts accounts;
  private final Rounds rounds;
  private final Adjustments adjustments;
  private final Map<Cell, TreeMap<Long, Attempt>> submitted = new HashMap<>();
  private final Map<Scope, Map<Cell, Tally>> tallies = new HashMap<>();

  private Scoreboards(Accounts accounts, Rounds rounds, Adjustments adjustments) {
    this.adjustments = adjustments;
    this.rounds = rounds;
    this.accounts = accounts;
  }

  static Scoreboards following(
      Attempts attempts, Accounts accounts, Rounds rounds, Adjustments adjustments) {
    var boards = new Scoreboards(accounts, rounds, adjustments);
    attempts.follow(boards::note);
    return boards;
  }

  private synchronized void note(Attempt attempt) {
    var cell = new Cell(attempt.author().id(), attempt.problem());
    submitted.computeIfAbsent(cell, unused -> new TreeMap<>()).put(attempt.id(), attempt);
    tallies.values().forEach(known -> known.remove(cell));
  }

  /** The best scores, in rounds or out of them. */
  public Board practice(Visibility to, List<String> problems) {
    Set<Long> withheld =
        to.rounds().stream().filter(to::hidesResultsOf).map(Round::id).collect(Collectors.toSet());
    return board(
        new Scope(Round.Rule.IOI, false, null, withheld, freezes(to, to.rounds())),
        Instant.EPOCH,
        problems.stream().filter(to::showsProblem).toList(),
        accounts.students());
  }

  /** Empty before the round starts, and while its results are hidden. */
  public Optional<Board> of(Visibility to, Round round) {
    if (!round.hasStarted(to.now()) || to.hidesResultsOf(round)) {
      return Optional.empty();
    }
    return Optional.of(
        board(scope(to, round), round.starts(), round.problems(), rounds.entrants(round))
            .with(adjusted(to, round, adjustments.in(round))));
  }

  private static Scope scope(Visibility to, Round round) {
    return new Scope(
        round.rule(), round.sumsSubtasks(), round.id(), Set.of(), freezes(to, List.of(round)));
  }

  /** The adjusted scores of the filter's student, problem and round that the viewer may see. */
  public List<AdjustedTally> adjusted(Visibility to, Attempts.Filter filter) {
    Map<Long, List<Adjustments.Stored>> byRound =
        adjustments.all(filter).stream().collect(Collectors.groupingBy(Adjustments.Stored::round));
    return to.rounds().stream()
        .flatMap(round -> adjusted(to, round, byRound.getOrDefault(round.id(), List.of())).stream())
        .toList();
  }

  private List<AdjustedTally> adjusted(
      Visibility to, Round round, List<Adjustments.Stored> stored) {
    if (!to.showsAdjustmentsOf(round)) {
      return List.of();
    }
    return stored.stream()
        .filter(each -> round.problems().contains(each.problem()))
        .collect(
            Collectors.groupingBy(
                each -> new Cell(each.student().id(), each.problem()),
                LinkedHashMap::new,
                Collectors.toList()))
        .entrySet()
        .stream()
        .map(own -> adjusted(round, tally(scope(to, round), own.getKey()), own.getValue()))
        .toList();
  }

  private AdjustedTally adjusted(Round round, Tally tally, List<Adjustments.Stored> own) {
    String problem = own.get(0).problem();
    double maximum =
        Optional.ofNullable(tally.counted())
            .map(Attempt::mark)
            .map(Attempt.Mark::maxScore)
            .filter(gradedOutOf -> gradedOutOf > 0)
            .or(() -> rounds.maximum(round, problem))
            .orElse(Double.POSITIVE_INFINITY);
    List<Adjustment> changes = own.stream().map(Adjustments.Stored::adjustment).toList();
    return new AdjustedTally(
        round,
        own.get(0).student(),
        problem,
        Adjusted.of(tally.points(round.rule()), maximum, changes).orElseThrow(),
        tally.judgeError());
  }

  /** A freeze covers later practice too, where the same programs would give their results away. */
  private static Map<String, Instant> freezes(Visibility to, List<Round> rounds) {
    Map<String, Instant> freezes = new HashMap<>();
    for (Round round : rounds) {
      Instant from = round.freezes();
      if (from != null && !to.viewer().coach()) {
        round
            .problems()
            .forEach(
                problem -> freezes.merge(problem, from, BinaryOperator.minBy(Instant::compareTo)));
      }
    }
    return freezes;
  }

  /** Must not use the database, whose lock is held during {@link #note}. */
  private synchronized Board board(
      Scope scope, Instant start, List<String> problems, List<Account> students) {
    if (tallies.size() > MAX_SCOPES) {
      tallies.clear();
    }
    Map<Cell, Tally> known = tallies.computeIfAbsent(scope, unused -> new HashMap<>());
    return Board.rank(
        scope.rule(),
        start,
        problems,
        students,
        (student, problem) ->
            known.computeIfAbsent(new Cell(student.id(), problem), cell -> tally(scope, cell)));
  }

  private synchronized Tally tally(Scope scope, Cell cell) {
    Map<Long, Attempt> attempts = submitted.get(cell);
    if (attempts == null) {
      return Tally.NONE;
    }
    List<Attempt> counted = attempts.values().stream().filter(scope::counts).toList();
    List<Attempt> shown = counted.stream().filter(attempt -> !scope.hides(attempt)).toList();
    return scope.sumsSubtasks()
        ? Tally.summed(shown)
        : Tally.of(scope.rule(), shown).hiding(counted.size() - shown.size());
  }
}
