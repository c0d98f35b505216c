package campjudge.web.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.store.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which problems are open. A new one is hidden until the coach opens it or its round starts. */
public final class ProblemAccess {
  /** Changes that follow each other faster count as one, since a copy arrives file by file. */
  private static final Duration SETTLING = Duration.ofMinutes(10);

  /**
   * What a problem has held.
   *
   * @param settled before the latest run of changes
   */
  private record Seen(Fingerprint settled, Fingerprint latest, Instant changed) {}

  private final Database database;

  public ProblemAccess(Database database) {
    this.database = database;
  }

  /** Opens these problems if the camp has never had any. */
  public void openFirst(Map<String, Fingerprint> problems) {
    database.atomically(
        () -> {
          boolean first = database.first("SELECT 1 FROM problem_access", row -> true).isEmpty();
          if (first) {
            problems.forEach(
                (problem, print) -> {
                  store(problem, new Seen(print, print, Instant.now()));
                  open(problem);
                });
          }
          return first;
        });
  }

  /** A round that has yet to start hides even an open problem; that is not considered here. */
  public boolean isOpen(String problem, List<Round> rounds, Instant now) {
    return database
        .first(
            "SELECT hidden_ms FROM problem_access WHERE problem = ?",
            row -> {
              Instant hidden = Instant.ofEpochMilli(row.getLong(1));
              return row.wasNull()
                  || rounds.stream()
                      .anyMatch(
                          round ->
                              round.problems().contains(problem)
                                  && round.hasStarted(now)
                                  && !round.hasEnded(hidden));
            },
            problem)
        .orElse(false);
  }

  public void open(String problem) {
    database.update(
        "UPDATE problem_access SET hidden_ms = NULL, settled_json = latest_json WHERE problem = ?",
        problem);
  }

  public void hide(String problem, Instant now) {
    database.update(
        "UPDATE problem_access SET hidden_ms = ? WHERE problem = ?", now.toEpochMilli(), problem);
  }

  /** Hides it, and takes back all that the coach allowed for what it held before. */
  public void startAfresh(String problem, Instant now) {
    hide(problem, now);
    var settings = new ProblemSettings(database);
    settings.set(problem, new ProblemSettings.Switches(false, false));
    settings.setStatementFiles(problem, Set.of());
  }

  /** What the problem held when it could last be read. */
  public Optional<Fingerprint> latest(String problem) {
    return seen(problem).map(Seen::latest);
  }

  /**
   * Records what a problem holds. If that is another problem than before, it is hidden and its
   * switches go off, unless its round is running.
   */
  public void note(String problem, Fingerprint print, List<Round> rounds, Instant now) {
    database.atomically(
        () -> {
          Seen seen = seen(problem).orElse(new Seen(print, print, now));
          if (seen.latest().equals(print)) {
            return store(problem, seen);
          }
          Fingerprint before =
              now.isAfter(seen.changed().plus(SETTLING)) ? seen.latest() : seen.settled();
          boolean running =
              rounds.stream()
                  .anyMatch(round -> round.isRunning(now) && round.problems().contains(problem));
          if (!running && print.replaces(before)) {
            startAfresh(problem, now);
          }
          boolean watched = !running && isOpen(problem, rounds, now);
          return store(problem, new Seen(watched ? before : print, print, now));
        });
  }

  private Optional<Seen> seen(String problem) {
    return database.first(
        "SELECT settled_json, latest_json, latest_ms FROM problem_access WHERE problem = ?",
        row ->
            new Seen(
                Json.read(row.getBytes(1), Fingerprint.class),
                Json.read(row.getBytes(2), Fingerprint.class),
                Instant.ofEpochMilli(row.getLong(3))),
        problem);
  }

  /** A problem that was not there before starts out hidden. */
  private int store(String problem, Seen seen) {
    return database.update(
        "INSERT INTO problem_access VALUES (?1, ?4, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET settled_json = ?2, latest_json = ?3, latest_ms = ?4",
        problem,
        new String(Json.write(seen.settled()), UTF_8),
        new String(Json.write(seen.latest()), UTF_8),
        seen.changed().toEpochMilli());
  }
}
