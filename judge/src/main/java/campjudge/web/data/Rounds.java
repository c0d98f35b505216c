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
   * and the answer is false.
   */
  public boolean moveEnd(long id, Instant ends) {
    return database.update(
            "UPDATE round SET ends_ms = ?1, starts_ms = min(starts_ms, ?1) WHERE id = ?2 AND ends_ms > ?3",
            ends.toEpochMilli(),
            id,
            System.currentTimeMillis())
        > 0;
  }
}
