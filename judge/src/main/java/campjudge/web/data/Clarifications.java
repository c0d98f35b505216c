package campjudge.web.data;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Announcements, questions and answers, and who has read them. Lists have the latest first. */
public final class Clarifications {
  private static final String FOR_STUDENT = "(asker = ?1 OR to_all)";

  private final Database database;

  public Clarifications(Database database) {
    this.database = database;
  }

  public List<Clarification> all() {
    return where("TRUE");
  }

  public List<Clarification> unanswered() {
    return where("answer IS NULL");
  }

  /** The student's own, and those that went to all. */
  public List<Clarification> addressedTo(Account student) {
    return where(FOR_STUDENT, student.id());
  }

  public List<Clarification> unreadBy(Account student) {
    return where(
        FOR_STUDENT
            + " AND version > coalesce((SELECT read_version FROM clarification_read WHERE reader = ?1 AND clarification = c.id), 0)",
        student.id());
  }

  /** False if the student has that many without an answer already. */
  public boolean ask(Account student, @Nullable String problem, String text, int maxUnanswered) {
    return database.update(
            "INSERT INTO clarification (asker, problem, question, created_ms) SELECT ?1, ?2, ?3, ?4"
                + " WHERE (SELECT count(*) FROM clarification WHERE asker = ?1 AND answer IS NULL) < ?5",
            student.id(),
            problem,
            text,
            System.currentTimeMillis(),
            maxUnanswered)
        > 0;
  }

  public void announce(@Nullable String problem, String text) {
    database.update(
        "INSERT INTO clarification (problem, question, created_ms, answer, answered_ms, to_all, version) VALUES (?1, '', ?2, ?3, ?2, TRUE, 1)",
        problem,
        System.currentTimeMillis(),
        text);
  }

  /** Replaces any earlier answer. False if there is no such question. */
  public boolean answer(long id, String text, boolean toAll) {
    return database.update(
            "UPDATE clarification SET answer = ?, answered_ms = ?, to_all = ? OR question = '', version = version + 1 WHERE id = ?",
            text,
            System.currentTimeMillis(),
            toAll,
            id)
        > 0;
  }

  public void remove(long id) {
    database.update("DELETE FROM clarification WHERE id = ?", id);
  }

  public void markRead(Account student, List<Clarification> read) {
    database.atomically(
        () -> {
          for (Clarification each : read) {
            if (each.answer() != null) {
              database.update(
                  "INSERT OR REPLACE INTO clarification_read SELECT ?, id, ? FROM clarification WHERE id = ?",
                  student.id(),
                  each.answer().version(),
                  each.id());
            }
          }
          return read;
        });
  }

  private List<Clarification> where(String condition, Object... values) {
    return database.query(
        "SELECT account.id, name, coach, c.id, problem, question, created_ms, answer, to_all, answered_ms, version"
            + " FROM clarification c LEFT JOIN account ON account.id = asker WHERE "
            + condition
            + " ORDER BY coalesce(answered_ms, created_ms) DESC, c.id DESC",
        Clarifications::read,
        values);
  }

  private static Clarification read(ResultSet row) throws SQLException {
    String answer = row.getString(8);
    return new Clarification(
        row.getLong(4),
        row.getObject(1) == null ? null : Accounts.read(row),
        row.getString(5),
        row.getString(6),
        Instant.ofEpochMilli(row.getLong(7)),
        answer == null
            ? null
            : new Clarification.Answer(
                answer, row.getBoolean(9), Instant.ofEpochMilli(row.getLong(10)), row.getInt(11)));
  }
}
