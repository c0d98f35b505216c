package campjudge.web.data;

/** Tells whether anything has been stored, without reading a table. */
public final class Changes {
  private final Database database;
  private final long opened = System.currentTimeMillis();

  public Changes(Database database) {
    this.database = database;
  }

  /** Differs after every change and every restart. */
  public String stamp() {
    return opened + "." + database.query("SELECT total_changes()", row -> row.getLong(1)).get(0);
  }
}
