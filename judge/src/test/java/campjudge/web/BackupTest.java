package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.web.data.Account;
import campjudge.web.data.Accounts;
import campjudge.web.data.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest {
  @TempDir Path folder;

  @Test
  void copiesAndDownloadsRestoreTheCamp() throws Exception {
    var judge = new Judge(folder);
    judge.problem("camp/echo", "a\n", "a\n");
    Path data = judge.path("camp/.camp-data");
    try (var site = new Site(judge)) {
      Visitor student = site.student("李明");
      String submission = student.submit("echo", Solutions.ECHO);
      student.awaitVerdict(submission);
      Files.copy(data.resolve("camp.db"), place("copied"));

      site.killNine();
      site.start();
      site.enrol("Late");
      String stored = Reply.find("(/coach/backups/[^\"]+)", site.coach().page("/coach"));
      site.coach().download(stored, place("stored"));
      site.coach().download("/coach/backup.db", place("fresh"));
      site.coach().get("/coach/backups/..%2Fcamp.db").expect(404);

      // A file in the folder's place makes every backup fail, whoever runs the test.
      site.killNine();
      FileUtils.deleteDirectory(data.toFile());
      Files.move(folder.resolve("fresh"), data);
      Files.createFile(data.resolve("backups"));
      site.start();
      assertEquals("AC", student.awaitVerdict(submission));
      assertTrue(site.coach().page("/coach").contains("The latest backup failed"));
      site.coach().get("/coach/backup.db").expect(409);
    }
    assertEquals(List.of("李明"), students(folder.resolve("copied")));
    assertEquals(List.of("李明"), students(folder.resolve("stored")));
    assertEquals(List.of("李明", "Late"), students(data));
  }

  private Path place(String name) throws IOException {
    return Files.createDirectory(folder.resolve(name)).resolve(Database.FILE_NAME);
  }

  private static List<String> students(Path data) throws IOException {
    try (Database database = Database.open(data)) {
      return new Accounts(database).students().stream().map(Account::name).toList();
    }
  }
}
