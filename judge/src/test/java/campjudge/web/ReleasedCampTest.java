package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedCampTest {
  private static final Path RELEASED = Path.of("src/test/resources/released");

  @Test
  void aCampOfTheReleasedVersionShowsItsResults(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    PathUtils.copyDirectory(RELEASED.resolve("contest/problems"), judge.path("camp"));
    Path database = Files.createDirectories(judge.path("camp/.camp-data")).resolve("camp.db");
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
        Statement statement = connection.createStatement()) {
      statement.executeUpdate(Files.readString(RELEASED.resolve("camp-2.sql")));
    }
    try (var site = new Site(judge)) {
      Visitor coach = new Visitor(site).signIn("coach", "9cnkecrvz2tx");
      assertTrue(coach.page("/submissions/1").contains("line 1: expected 42, got 3"));
      assertTrue(coach.page("/submissions/2").contains("ZeroDivisionError"));
      Visitor student = new Visitor(site).signIn("李明", "bg3ukfbqs398");
      assertEquals("WA", student.awaitVerdict("/submissions/1"));
      assertTrue(student.page("/submissions/3").contains("SyntaxError"));
      assertTrue(student.page("/rounds/1").contains("Day 1"));
      student.page("/problems/sum");
    }
  }
}
