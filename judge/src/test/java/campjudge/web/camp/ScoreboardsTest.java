package campjudge.web.camp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.web.data.Account;
import campjudge.web.data.Accounts;
import campjudge.web.data.Adjustments;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.data.Database;
import campjudge.web.data.Fingerprint;
import campjudge.web.data.ProblemAccess;
import campjudge.web.data.ProblemSettings;
import campjudge.web.data.Round;
import campjudge.web.data.Rounds;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreboardsTest {
  private static final List<String> PROBLEMS = List.of("a");

  @Test
  void anOiRoundIsHiddenFromStudentsOnEveryBoardUntilItEnds(@TempDir Path folder)
      throws IOException {
    try (Database database = Database.open(folder)) {
      var accounts = new Accounts(database);
      accounts.create(List.of("Ann"), false);
      accounts.create(List.of(Accounts.COACH), true);
      Account ann = accounts.named("Ann").orElseThrow();
      Account coach = accounts.named(Accounts.COACH).orElseThrow();
      var rounds = new Rounds(database);
      Instant start = Instant.now();
      var access = new ProblemAccess(database);
      access.openFirst(Map.of("a", Fingerprint.of(List.of(), List.of())));
      long id =
          rounds
              .create(
                  new Round(
                      0,
                      "Day 1",
                      Round.Rule.OI,
                      start,
                      start.plusSeconds(60),
                      PROBLEMS,
                      null,
                      false))
              .orElseThrow();
      Round round = rounds.withId(id).orElseThrow();
      BiFunction<Account, Integer, Visibility> at =
          (viewer, second) ->
              new Visibility(
                  viewer,
                  rounds.all(),
                  new ProblemSettings(database),
                  access,
                  start.plusSeconds(second));

      var attempts = new Attempts(database);
      grade(
          attempts,
          attempts.add(ann, "a", null, Instant.EPOCH, "a.py", new byte[1], null, added -> {}),
          10);
      Scoreboards boards =
          Scoreboards.following(attempts, accounts, rounds, new Adjustments(database));
      grade(
          attempts, attempts.add(ann, "a", id, start, "a.py", new byte[1], null, added -> {}), 90);
      Attempt last = attempts.add(ann, "a", id, start, "a.py", new byte[1], null, added -> {});
      grade(attempts, last, 40);
      grade(
          attempts,
          attempts.add(coach, "a", id, start, "a.py", new byte[1], null, added -> {}),
          99);

      assertEquals(List.of(), boards.practice(at.apply(ann, -1), PROBLEMS).problems());
      assertEquals(Optional.empty(), boards.of(at.apply(ann, 59), round));
      assertEquals(List.of(40.0), scores(boards.of(at.apply(coach, 59), round).orElseThrow()));
      assertEquals(List.of(90.0), scores(boards.practice(at.apply(coach, 59), PROBLEMS)));
      assertEquals(List.of(10.0), scores(boards.practice(at.apply(ann, 59), PROBLEMS)));
      assertEquals(List.of(90.0), scores(boards.practice(at.apply(ann, 60), PROBLEMS)));

      attempts.requestRejudge(Attempts.Filter.ALL);
      assertEquals(List.of(40.0), scores(boards.of(at.apply(ann, 60), round).orElseThrow()));
      grade(attempts, attempts.withId(last.id()).orElseThrow(), 20);
      assertEquals(List.of(20.0), scores(boards.of(at.apply(ann, 60), round).orElseThrow()));
    }
  }

  private static void grade(Attempts attempts, Attempt attempt, double score) {
    var result =
        new SubmissionResult(
            "a.py", "python", Verdict.WA, score, 100, Message.none(), List.of(), List.of());
    attempts.finish(attempt, new Attempts.Graded(result, List.of()), List.of());
  }

  private static List<Double> scores(Board board) {
    return board.lines().stream().map(Board.Line::score).toList();
  }
}
