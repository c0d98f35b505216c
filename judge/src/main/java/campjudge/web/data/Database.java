package campjudge.web.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.execute.Faults;
import campjudge.message.CommonMessage;
import campjudge.message.JudgeException;
import campjudge.problem.BadInputException;
import campjudge.store.FileLocks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/**
 * The server's SQLite file. A change is on disk, and in that one file, before the call that made it
 * returns.
 */
public final class Database implements AutoCloseable {
  public static final String FILE_NAME = "camp.db";

  /** The resource {@code N.sql} takes the schema from version N - 1 to N. */
  static final int VERSION = 3;

  /** Reads one row. */
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException, IOException;
  }

  /** Another program that reads the file, such as {@code sqlite3}, holds up every change. */
  private static final int BUSY_TIMEOUT_MS = 30_000;

  final Path file;
  private final Connection connection;
  private final FileChannel lock;

  @SuppressWarnings("ThreadLocalUsage") // It belongs to this connection.
  private final ThreadLocal<@Nullable Runnable> withEachChange = new ThreadLocal<>();

  private boolean inTransaction;

  private Database(Path file, Connection connection, FileChannel lock) {
    this.file = file;
    this.connection = connection;
    this.lock = lock;
  }

  /** Opens or makes the database in a folder that only its owner can enter, and migrates it. */
  public static Database open(Path folder) throws IOException {
    createPrivateFolder(folder);
    var lock =
        FileChannel.open(
            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    Path file = folder.resolve(FILE_NAME);
    try {
      if (!FileLocks.tryLock(lock)) {
        throw new BadInputException(folder, DatabaseMessage.IN_USE.with());
      }
      var config = new SQLiteConfig();
      // A write-ahead log would keep changes out of the file. Leaving that mode moves them in.
      config.setJournalMode(SQLiteConfig.JournalMode.TRUNCATE);
      config.setBusyTimeout(BUSY_TIMEOUT_MS);
      config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
      config.enforceForeignKeys(true);
      var database =
          new Database(file, config.createConnection("jdbc:sqlite:" + file.toUri()), lock);
      database.migrate();
      return database;
    } catch (SQLException e) {
      lock.close();
      throw new JudgeException(CommonMessage.ABOUT.with(file, String.valueOf(e.getMessage())), e);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  static void createPrivateFolder(Path folder) throws IOException {
    Files.createDirectories(
        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  private void migrate() throws SQLException, IOException {
    int version = query("PRAGMA user_version", row -> row.getInt(1)).get(0);
    if (version > VERSION) {
      connection.close();
      throw new BadInputException(file, DatabaseMessage.TOO_NEW.with());
    }
    if (version > 0 && version < VERSION) {
      try (var backups = new Backups(this)) {
        backups.takeBeforeUpgrade();
      } catch (IOException e) {
        connection.close();
        throw new BadInputException(file, DatabaseMessage.NOT_UPGRADED.with(Faults.reason(e)));
      }
    }
    for (int next = version + 1; next <= VERSION; next++) {
      String script = IOUtils.resourceToString("/campjudge/web/data/" + next + ".sql", UTF_8);
      try (Statement statement = connection.createStatement()) {
        statement.executeUpdate("BEGIN; " + script + "PRAGMA user_version = " + next + "; COMMIT;");
      }
    }
  }

  synchronized <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values) {
    try (PreparedStatement statement = prepare(sql, values);
        ResultSet rows = statement.executeQuery()) {
      List<T> found = new ArrayList<>();
      while (rows.next()) {
        found.add(reader.read(rows));
      }
      return found;
    } catch (SQLException | IOException e) {
      throw failure(e);
    }
  }

  <T> Optional<T> first(String sql, RowReader<T> reader, @Nullable Object... values) {
    return query(sql, reader, values).stream().findFirst();
  }

  /** Writes all the data into a file that is empty. */
  synchronized void copyInto(Path copy) throws IOException {
    try {
      execute("VACUUM INTO ?", copy.toUri().toString());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** From now on, the statement joins the transaction of each change that this thread makes. */
  void withEachChange(String sql, Object... values) {
    withEachChange.set(() -> execute(sql, values));
  }

  void endWithEachChange() {
    withEachChange.remove();
  }

  /** Returns how many rows changed. */
  synchronized int update(String sql, @Nullable Object... values) {
    Runnable also = withEachChange.get();
    if (also == null) {
      return execute(sql, values);
    }
    return atomically(
        () -> {
          int changed = execute(sql, values);
          if (changed > 0) {
            also.run();
          }
          return changed;
        });
  }

  private int execute(String sql, @Nullable Object... values) {
    try (PreparedStatement statement = prepare(sql, values)) {
      return statement.executeUpdate();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Returns the new row's id. */
  synchronized long insert(String sql, @Nullable Object... values) {
    update(sql, values);
    return query("SELECT last_insert_rowid()", row -> row.getLong(1)).get(0);
  }

  /** All of the work is kept, or none. Work within other work is part of it. */
  synchronized <T> T atomically(Supplier<T> work) {
    if (inTransaction) {
      return work.get();
    }
    execute("BEGIN IMMEDIATE");
    inTransaction = true;
    try {
      T result = work.get();
      execute("COMMIT");
      return result;
    } catch (RuntimeException | Error e) {
      try {
        execute("ROLLBACK");
      } catch (UncheckedIOException alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    } finally {
      inTransaction = false;
    }
  }

  private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  private static UncheckedIOException failure(Exception cause) {
    return new UncheckedIOException(
        new JudgeException(DatabaseMessage.FAILED.with(String.valueOf(cause.getMessage())), cause));
  }

  @Override
  public synchronized void close() throws IOException {
    try (lock) {
      connection.close();
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }
}
