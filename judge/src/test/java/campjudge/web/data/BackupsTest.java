package campjudge.web.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupsTest {
  @TempDir Path folder;

  @Test
  void aKilledCampWithAWriteAheadLogIsBackedUpAndUpgradedWhole() throws Exception {
    Path data = killedCampOfVersionOne();
    try (Database database = Database.open(data);
        var backups = new Backups(database)) {
      Path copy = Files.copy(data.resolve("camp.db"), folder.resolve("copy.db"));
      assertEquals("李明", ask(copy, "SELECT name FROM account"));
      assertFalse(Files.exists(data.resolve("camp.db-wal")));

      Path backup = data.resolve("backups").resolve(backups.all().get(0).name());
      assertEquals("1", ask(backup, "PRAGMA user_version"));
      assertEquals("李明", ask(backup, "SELECT name FROM account"));
      assertEquals(
          "rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(backup)));
    }
  }

  @Test
  void nothingIsUpgradedWithoutABackup() throws Exception {
    Path data = killedCampOfVersionOne();
    Files.createFile(data.resolve("backups"));
    assertThrows(BadInputException.class, () -> Database.open(data));
    assertEquals("1", ask(data.resolve("camp.db"), "PRAGMA user_version"));
  }

  @Test
  void restartsPushOutNeitherEarlierDaysNorOtherFiles() throws Exception {
    Path data = killedCampOfVersionOne();
    try (Database database = Database.open(data);
        var backups = new Backups(database)) {
      Backups.Backup beforeUpgrade = backups.all().get(0);
      Path coachesOwn = Files.createFile(data.resolve("backups/camp-final.db"));
      Path leftByAKill = Files.createFile(data.resolve("backups/.camp1.partial"));
      for (int day = 1; day <= 7; day++) {
        backups.takeIfDue(
            LocalDateTime.of(2100, 7, day, 8, 0), fault -> Assertions.fail(fault.toString()));
        backups.takeIfDue(
            LocalDateTime.of(2100, 7, day, 9, 0), fault -> Assertions.fail(fault.toString()));
      }
      for (int hour = 10; hour <= 15; hour++) {
        backups.takeDated(
            LocalDateTime.of(2100, 7, 7, hour, 0), fault -> Assertions.fail(fault.toString()));
      }
      assertEquals(
          List.of(
              "camp-2100-07-07-150000.db",
              "camp-2100-07-07-140000.db",
              "camp-2100-07-07-080000.db",
              "camp-2100-07-06-080000.db",
              "camp-2100-07-05-080000.db",
              "camp-2100-07-04-080000.db",
              "camp-2100-07-03-080000.db",
              beforeUpgrade.name()),
          backups.all().stream().map(Backups.Backup::name).toList());
      assertTrue(Files.exists(coachesOwn));
      assertFalse(Files.exists(leftByAKill));
    }
  }

  /** The files are copied while they are open, so every table is still in the log. */
  private Path killedCampOfVersionOne() throws Exception {
    Path data = Files.createDirectory(folder.resolve("数据 ?#%20'"));
    try (Connection connection = connect(folder.resolve("camp.db"));
        Statement statement = connection.createStatement()) {
      statement.executeUpdate(
          "PRAGMA journal_mode = WAL;"
              + IOUtils.resourceToString("/campjudge/web/data/1.sql", UTF_8)
              + "INSERT INTO account VALUES (2, '李明', '', 0); PRAGMA user_version = 1;");
      for (String name : List.of("camp.db", "camp.db-wal", "camp.db-shm")) {
        Files.copy(folder.resolve(name), data.resolve(name));
      }
    }
    return data;
  }

  private static String ask(Path file, String sql) throws SQLException {
    try (Connection connection = connect(file);
        Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(sql)) {
      assertTrue(row.next());
      return row.getString(1);
    }
  }

  private static Connection connect(Path file) throws SQLException {
    return DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
  }
}
