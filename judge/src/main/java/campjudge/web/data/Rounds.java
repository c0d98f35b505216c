package campjudge.web.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.store.Json;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The timed rounds, past and planned. */
public final class Rounds {
  private final Database database;

  public Rounds(Database database) {
    this.database = database;
  }

  /** The latest first. */
  public List<Round> all() {
    return database.query(
        "SELECT id, title, rule, starts_ms, ends_ms, problems_json, freezes_ms, sums_subtasks FROM round ORDER BY starts_ms DESC, id DESC",
        row ->
            new Round(
                row.getLong(1),
                row.getString(2),
                Round.Rule.valueOf(row.getString(3)),
                Instant.ofEpochMilli(row.getLong(4)),
                Instant.ofEpochMilli(row.getLong(5)),
                List.of(Json.read(row.getBytes(6), String[].class)),
                row.getObject(7) == null ? null : Instant.ofEpochMilli(row.getLong(7)),
                row.getBoolean(8)));
  }

  public Optional<Round> withId(long id) {
    return all().stream().filter(round -> round.id() == id).findFirst();
  }

  /** Gives the round its id. Empty if it would share a problem with a round that has not ended. */
  public Optional<Long> create(Round round) {
    return database.atomically(
        () ->
            clashes(round)
                ? Optional.empty()
                : Optional.of(
                    database.insert(
                        "INSERT INTO round (title, rule, starts_ms, ends_ms, problems_json, freezes_ms, sums_subtasks, id) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                        columns(round, null))));
  }

  /**
   * Changes a round, and hides the problems that leave it. False if it would share a problem with a
   * round that has not ended.
   */
  public boolean change(long id, UnaryOperator<Round> change) {
    return database.atomically(
        () -> {
          Round before = withId(id).orElseThrow();
          Round after = change.apply(before);
          if (clashes(after)) {
            return false;
          }
          hide(
              before.problems().stream().filter(name -> !after.problems().contains(name)).toList());
          database.update(
              "UPDATE round SET title = ?, rule = ?, starts_ms = ?, ends_ms = ?, problems_json = ?, freezes_ms = ?, sums_subtasks = ? WHERE id = ?",
              columns(after, id));
          return true;
        });
  }

  private static @Nullable Object[] columns(Round round, @Nullable Long id) {
    Instant freezes = round.freezes();
    return new @Nullable Object[] {
      round.title(),
      round.rule().name(),
      round.starts().toEpochMilli(),
      round.ends().toEpochMilli(),
      new String(Json.write(round.problems()), UTF_8),
      freezes == null ? null : freezes.toEpochMilli(),
      round.sumsSubtasks(),
      id
    };
  }

  private boolean clashes(Round round) {
    Instant now = Instant.now();
    return !round.hasEnded(now)
        && all().stream()
            .anyMatch(
                other ->
                    other.id() != round.id()
                        && !other.hasEnded(now)
                        && !Collections.disjoint(other.problems(), round.problems()));
  }

  /** Deletes a round. Its problems are hidden, and its submissions become practice. */
  public void cancel(Round round, Attempts attempts) {
    synchronized (database) {
      List<Attempt> made = attempts.all(new Attempts.Filter(null, null, null, round.id()));
      database.atomically(
          () -> {
            hide(round.problems());
            database.update("UPDATE submission SET round = NULL WHERE round = ?", round.id());
            return database.update("DELETE FROM round WHERE id = ?", round.id());
          });
      made.forEach(attempt -> attempts.announce(attempt.id()));
    }
  }

  private void hide(List<String> problems) {
    problems.forEach(problem -> new ProblemAccess(database).hide(problem, Instant.now()));
  }

  /** The students who had an account before the end. */
  public List<Account> entrants(Round round) {
    return database.query(
        "SELECT id, name, coach FROM account WHERE NOT coach AND joined_ms <= ? ORDER BY id",
        Accounts::read,
        round.ends().toEpochMilli());
  }

  /** An ended round keeps the maximum that it has. */
  public void noteMaximum(String problem, double maxScore) {
    for (Round round : all()) {
      if (round.problems().contains(problem)) {
        database.update(
            "INSERT INTO round_maximum VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET max_score = ?3 WHERE ?4",
            round.id(),
            problem,
            maxScore,
            !round.hasEnded(Instant.now()));
      }
    }
  }

  public Optional<Double> maximum(Round round, String problem) {
    return database.first(
        "SELECT max_score FROM round_maximum WHERE round = ? AND problem = ?",
        row -> row.getDouble(1),
        round.id(),
        problem);
  }
}
