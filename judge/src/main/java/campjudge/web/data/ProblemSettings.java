package campjudge.web.data;

/** What the coach allows for each problem. Both are off until the coach turns them on. */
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

  public void set(String problem, Switches switches) {
    database.update(
        "INSERT OR REPLACE INTO problem_setting VALUES (?, ?, ?)",
        problem,
        switches.testsOpen(),
        switches.stressAllowed());
  }
}
