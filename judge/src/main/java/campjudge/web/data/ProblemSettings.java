package campjudge.web.data;

import java.util.Set;

/** What the coach allows for each problem. All is off until the coach turns it on. */
public final class ProblemSettings {
  /** One problem's switches. */
  public record Switches(boolean testsOpen, boolean stressAllowed) {}

  private final Database database;

  public ProblemSettings(Database database) {
    this.database = database;
  }

  public Switches of(String problem) {
    return database
        .first(
            "SELECT tests_open, stress_allowed FROM problem_setting WHERE problem = ?",
            row -> new Switches(row.getBoolean(1), row.getBoolean(2)),
            problem)
        .orElse(new Switches(false, false));
  }

  /** The names of the READMEs that the coach has chosen as its statement. */
  public Set<String> statementFiles(String problem) {
    return Set.copyOf(
        database.query(
            "SELECT file FROM statement_choice WHERE problem = ?",
            row -> row.getString(1),
            problem));
  }

  public void setStatementFiles(String problem, Set<String> files) {
    database.atomically(
        () -> {
          database.update("DELETE FROM statement_choice WHERE problem = ?", problem);
          files.forEach(
              file -> database.update("INSERT INTO statement_choice VALUES (?, ?)", problem, file));
          return files;
        });
  }

  public void set(String problem, Switches switches) {
    database.update(
        "INSERT OR REPLACE INTO problem_setting VALUES (?, ?, ?)",
        problem,
        switches.testsOpen(),
        switches.stressAllowed());
  }
}
