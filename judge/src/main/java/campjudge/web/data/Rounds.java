package campjudge.web.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.store.Json;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The timed rounds, past and planned. */
public final class Rounds {
  private final Database database;

  public Rounds(Database database) {
    this.database = database;
  }

  /** The latest first. */
  public List<Round> all() {
    return database.query(
        "SELECT id, title, rule, starts_ms, ends_ms, problems_json FROM round ORDER BY starts_ms DESC, id DESC",
        row ->
            new Round(
                row.getLong(1),
                row.getString(2),
                Round.Rule.valueOf(row.getString(3)),
                Instant.ofEpochMilli(row.getLong(4)),
                Instant.ofEpochMilli(row.getLong(5)),
                List.of(Json.read(row.getBytes(6), String[].class))));
  }

  public Optional<Round> withId(long id) {
    return all().stream().filter(round -> round.id() == id).findFirst();
  }

  /** Empty if it would share a problem with a round that has not ended. */
  public Optional<Long> create(
      String title, Round.Rule rule, Instant starts, Instant ends, List<String> problems) {
    return database.atomically(
        () ->
            all().stream()
                    .anyMatch(
                        other ->
                            !other.hasEnded(Instant.now())
                                && !Collections.disjoint(other.problems(), problems))
                ? Optional.empty()
                : Optional.of(
                    database.insert(
                        "INSERT INTO round (title, rule, starts_ms, ends_ms, problems_json) VALUES (?, ?, ?, ?, ?)",
                        title,
                        rule.name(),
                        starts.toEpochMilli(),
                        ends.toEpochMilli(),
                        new String(Json.write(problems), UTF_8))));
  }

  /**
   * Ends a round early or extends it. One that has ended has shown its results, so it stays ended,
   * and the answer is false. So it is for an end before the start.
   */
  public boolean moveEnd(long id, Instant ends) {
    return database.update(
            "UPDATE round SET ends_ms = ?1 WHERE id = ?2 AND ends_ms > ?3 AND starts_ms <= ?1",
            ends.toEpochMilli(),
            id,
            System.currentTimeMillis())
        > 0;
  }

  /** Deletes a round and leaves its problems hidden. False if it has started. */
  public boolean cancel(Round round) {
    return database.atomically(
        () -> {
          Instant now = Instant.now();
          if (round.hasStarted(now)) {
            return false;
          }
          round.problems().forEach(problem -> new ProblemAccess(database).hide(problem, now));
          database.update("DELETE FROM round WHERE id = ?", round.id());
          return true;
        });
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
