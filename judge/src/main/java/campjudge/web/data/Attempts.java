package campjudge.web.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.grade.GroupResult;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.store.Json;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Every submission and its latest result. */
public final class Attempts {
  private static final String SELECT =
      "SELECT account.id, name, coach, submission.id, problem, round, created_ms, file_name, wanted, graded, verdict, score, max_score, rejudge_fault, subtasks_json"
          + " FROM submission JOIN account ON account.id = submission.account ";

  /**
   * A result as it is stored.
   *
   * @param samples the names of the tests that were samples when it was graded
   */
  public record Graded(SubmissionResult result, List<String> samples) {}

  /** Which submissions to list or rejudge. A null matches all. */
  public record Filter(
      @Nullable Long id, @Nullable Long account, @Nullable String problem, @Nullable Long round) {
    public static final Filter ALL = new Filter(null, null, null, null);

    /** Only conditions that are set appear, so that SQLite can use an index. */
    private String where() {
      return "WHERE "
          + condition("submission.id", 1, id)
          + " AND "
          + condition("submission.account", 2, account)
          + " AND "
          + condition("problem", 3, problem)
          + " AND "
          + condition("round", 4, round);
    }

    private static String condition(String column, int parameter, @Nullable Object value) {
      return value == null ? "?" + parameter + " IS NULL" : column + " = ?" + parameter;
    }
  }

  private final Database database;
  private volatile Consumer<Attempt> follower = unused -> {};

  public Attempts(Database database) {
    this.database = database;
  }

  /** Tells the one follower of every submission, now and whenever it is added or graded. */
  public void follow(Consumer<Attempt> newFollower) {
    synchronized (database) {
      all(Filter.ALL).forEach(newFollower);
      follower = newFollower;
    }
  }

  /** Under the database's lock, so that an older state never follows a newer one. */
  Attempt announce(long id) {
    synchronized (database) {
      Attempt attempt = withId(id).orElseThrow();
      follower.accept(attempt);
      return attempt;
    }
  }

  /**
   * Stores a new submission.
   *
   * @param inSameCommit hears the new id, and may store more without another wait for the disk
   */
  public Attempt add(
      Account author,
      String problem,
      @Nullable Long round,
      Instant now,
      String fileName,
      byte[] source,
      @Nullable OutputList outputs,
      LongConsumer inSameCommit) {
    long id =
        database.atomically(
            () -> {
              // The round may have been cancelled just now.
              long added =
                  database.insert(
                      "INSERT INTO submission (account, problem, round, created_ms, file_name) VALUES (?, ?, (SELECT id FROM round WHERE id = ?), ?, ?)",
                      author.id(),
                      problem,
                      round,
                      now.toEpochMilli(),
                      fileName);
              database.update(
                  "INSERT INTO submission_body (id, source, outputs_json) VALUES (?, ?, ?)",
                  added,
                  source,
                  outputs == null ? null : new String(Json.write(outputs), UTF_8));
              inSameCommit.accept(added);
              return added;
            });
    return announce(id);
  }

  public Optional<Attempt> withId(long id) {
    return database.first(SELECT + "WHERE submission.id = ?", Attempts::read, id);
  }

  /** The newest first, starting below an id. */
  public List<Attempt> page(Filter filter, long belowId, int count) {
    return database.query(
        SELECT + filter.where() + " AND submission.id < ?5 ORDER BY submission.id DESC LIMIT ?6",
        Attempts::read,
        filter.id(),
        filter.account(),
        filter.problem(),
        filter.round(),
        belowId,
        count);
  }

  /** The newest first. */
  public List<Attempt> all(Filter filter) {
    return page(filter, Long.MAX_VALUE, Integer.MAX_VALUE);
  }

  /** The oldest first. */
  public List<Attempt> waiting() {
    return database.query(SELECT + "WHERE graded < wanted ORDER BY submission.id", Attempts::read);
  }

  public byte[] source(long id) {
    return database
        .first("SELECT source FROM submission_body WHERE id = ?", row -> row.getBytes(1), id)
        .orElseThrow();
  }

  /** Empty for a program. */
  public Optional<OutputList> outputs(long id) {
    return database.first(
        "SELECT outputs_json FROM submission_body WHERE id = ? AND outputs_json IS NOT NULL",
        row -> Json.read(row.getBytes(1), OutputList.class),
        id);
  }

  public Optional<Graded> result(long id) {
    return database.first(
        "SELECT result_json FROM submission_body WHERE id = ? AND result_json IS NOT NULL",
        row -> Json.read(row.getBytes(1), Graded.class),
        id);
  }

  /**
   * Stores the result of the grading that the attempt was waiting for, unless one is there already.
   * A judge error never replaces a verdict.
   */
  public void finish(Attempt attempt, Graded graded, List<GroupResult> subtasks) {
    if (graded.result().verdict() == Verdict.JE
        && attempt.mark() != null
        && attempt.mark().verdict() != Verdict.JE) {
      database.update(
          "UPDATE submission SET graded = ?1, rejudge_fault = ?2 WHERE id = ?3 AND graded < ?1",
          attempt.wanted(),
          new String(Json.write(graded.result().reason()), UTF_8),
          attempt.id());
    } else {
      replaceResult(attempt, graded, subtasks);
    }
    announce(attempt.id());
  }

  private void replaceResult(Attempt attempt, Graded graded, List<GroupResult> subtasks) {
    SubmissionResult result = graded.result();
    String json = new String(Json.write(graded), UTF_8);
    database.atomically(
        () ->
            database.update(
                        "UPDATE submission SET graded = ?1, verdict = ?2, score = ?3, max_score = ?4, rejudge_fault = NULL, subtasks_json = ?6 WHERE id = ?5 AND graded < ?1",
                        attempt.wanted(),
                        result.verdict().name(),
                        result.score(),
                        result.maxScore(),
                        attempt.id(),
                        subtasks.isEmpty() ? null : new String(Json.write(subtasks), UTF_8))
                    > 0
                && database.update(
                        "UPDATE submission_body SET result_json = ? WHERE id = ?",
                        json,
                        attempt.id())
                    > 0);
  }

  /** The problems in which a rejudge failed and left an earlier result. */
  public List<String> problemsWithFailedRejudges() {
    return database.query(
        "SELECT DISTINCT problem FROM submission WHERE rejudge_fault IS NOT NULL ORDER BY problem",
        row -> row.getString(1));
  }

  /** Old results stay until the new ones are in. Returns how many submissions it concerns. */
  public int requestRejudge(Filter filter) {
    return database.update(
        "UPDATE submission SET wanted = wanted + 1 " + filter.where(),
        filter.id(),
        filter.account(),
        filter.problem(),
        filter.round());
  }

  private static Attempt read(ResultSet row) throws SQLException, IOException {
    String verdict = row.getString(11);
    byte[] rejudgeFault = row.getBytes(14);
    byte[] subtasks = row.getBytes(15);
    return new Attempt(
        row.getLong(4),
        Accounts.read(row),
        row.getString(5),
        row.getObject(6) == null ? null : row.getLong(6),
        Instant.ofEpochMilli(row.getLong(7)),
        row.getString(8),
        row.getInt(9),
        row.getInt(10) < row.getInt(9),
        verdict == null
            ? null
            : new Attempt.Mark(
                Verdict.valueOf(verdict),
                row.getDouble(12),
                row.getDouble(13),
                subtasks == null ? List.of() : List.of(Json.read(subtasks, GroupResult[].class))),
        rejudgeFault == null ? null : Json.read(rejudgeFault, Message.class));
  }
}
