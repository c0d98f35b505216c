package campjudge.web.data;

import campjudge.contest.Adjustment;
import java.util.List;

/** The points that the coach has given or taken in rounds. Lists have the earliest first. */
public final class Adjustments {
  /** An adjustment of one student's points for one problem of a round. */
  public record Stored(
      long id, long round, Account student, String problem, Adjustment adjustment) {}

  private final Database database;

  public Adjustments(Database database) {
    this.database = database;
  }

  public List<Stored> in(Round round) {
    return all(new Attempts.Filter(null, null, null, round.id()));
  }

  /** Those of the filter's student, problem and round. */
  public List<Stored> all(Attempts.Filter filter) {
    return database.query(
        "SELECT account.id, name, coach, a.id, round, problem, points, reason"
            + " FROM adjustment a JOIN account ON account.id = a.account"
            + " WHERE (?1 IS NULL OR a.account = ?1) AND (?2 IS NULL OR problem = ?2) AND (?3 IS NULL OR round = ?3)"
            + " ORDER BY a.id",
        row ->
            new Stored(
                row.getLong(4),
                row.getLong(5),
                Accounts.read(row),
                row.getString(6),
                new Adjustment(row.getDouble(7), row.getString(8))),
        filter.account(),
        filter.problem(),
        filter.round());
  }

  public void add(Round round, Account student, String problem, Adjustment adjustment) {
    database.update(
        "INSERT INTO adjustment (round, account, problem, points, reason) VALUES (?, ?, ?, ?, ?)",
        round.id(),
        student.id(),
        problem,
        adjustment.points(),
        adjustment.reason());
  }

  public void remove(Round round, long id) {
    database.update("DELETE FROM adjustment WHERE round = ? AND id = ?", round.id(), id);
  }
}
