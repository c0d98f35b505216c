package campjudge.web.data;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.check.Difference;
import campjudge.grade.Evidence;
import campjudge.grade.GroupResult;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.language.SourceLine;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.sandbox.Usage;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Camps keep their data across upgrades, so the text below must never be edited to pass. */
class StoredDataTest {
  private static final String VERSION_1 =
      """
      CREATE TABLE account (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE,
        password_hash TEXT NOT NULL, coach INTEGER NOT NULL) STRICT;
      CREATE TABLE login (token_hash TEXT PRIMARY KEY, account INTEGER NOT NULL REFERENCES account,
        csrf TEXT NOT NULL, expires_ms INTEGER NOT NULL) STRICT;
      CREATE TABLE problem_setting (problem TEXT PRIMARY KEY, tests_open INTEGER NOT NULL,
        stress_allowed INTEGER NOT NULL) STRICT;
      CREATE TABLE round (id INTEGER PRIMARY KEY, title TEXT NOT NULL, rule TEXT NOT NULL,
        starts_ms INTEGER NOT NULL, ends_ms INTEGER NOT NULL, problems_json TEXT NOT NULL) STRICT;
      CREATE TABLE submission (id INTEGER PRIMARY KEY, account INTEGER NOT NULL REFERENCES account,
        problem TEXT NOT NULL, round INTEGER REFERENCES round, created_ms INTEGER NOT NULL,
        file_name TEXT NOT NULL, wanted INTEGER NOT NULL DEFAULT 1,
        graded INTEGER NOT NULL DEFAULT 0, verdict TEXT, score REAL, max_score REAL) STRICT;
      CREATE INDEX submission_by_account ON submission (account, problem);
      CREATE TABLE submission_body (id INTEGER PRIMARY KEY REFERENCES submission,
        source BLOB NOT NULL, result_json TEXT) STRICT;

      INSERT INTO account VALUES (2, '李明', '$2a$05$CCCCCCCCCCCCCCCCCCCCC.D38b2O8Hi2kN.JZhPz1nHpNXAbc.EcO', 0);
      INSERT INTO problem_setting VALUES ('sum', 1, 0);
      INSERT INTO round VALUES (3, 'Day 1', 'OI', 1000, 9000, '["sum"]');
      INSERT INTO submission VALUES (5, 2, 'sum', 3, 2000, 'a.py', 1, 1, 'WA', 50, 9e999),
        (6, 2, 'sum', NULL, 9500, 'b.py', 1, 0, NULL, NULL, NULL);
      INSERT INTO submission_body VALUES (6, x'62', NULL), (5, x'd6d0', '{"samples":["1"],
        "result":{"source":"a.py","language":"python","verdict":"WA","score":50.0,
        "maxScore":"Infinity","message":"line 1","tests":[{"name":"1","verdict":"WA","score":0.5,
        "usage":{"cpuMs":7,"wallMs":8,"memoryKb":900},"cached":true,"message":"line 1",
        "evidence":{"input":"1 2","difference":{"line":1,"expected":"3","actual":"4"},
        "crashSite":{"file":"a.py","number":2,"text":"print(4)"},"errors":"oops"}},
        {"name":"2","verdict":"SKIP","score":0.0,"cached":false,"message":"","evidence":{"errors":""}}],
        "groups":[{"name":"small","verdict":"WA","score":50.0,"maxScore":100.0}]}}');
      PRAGMA user_version = 1;
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "ALTER TABLE submission ADD COLUMN rejudge_fault TEXT; PRAGMA user_version = 2;"
      })
  void aDatabaseOfAnEarlierVersionOpensWhole(String upgrade) throws Exception {
    store(VERSION_1 + upgrade);
    var student = new Account(2, "李明", false);
    try (Database database = Database.open(folder)) {
      assertEquals(Optional.of(student), new Accounts(database).check("李明", "abcdefghjkmn"));
      assertEquals(
          new ProblemSettings.Switches(true, false), new ProblemSettings(database).of("sum"));
      assertEquals(
          List.of(
              new Round(
                  3, "Day 1", Round.Rule.OI, at(1000), at(9000), List.of("sum"), null, false)),
          new Rounds(database).all());
      var rounds = new Rounds(database);
      assertEquals(List.of(student), rounds.entrants(rounds.withId(3).orElseThrow()));
      var access = new ProblemAccess(database);
      access.openFirst(Map.of("old", Fingerprint.of(List.of(), List.of())));
      access.openFirst(Map.of("later", Fingerprint.of(List.of(), List.of())));
      assertTrue(access.isOpen("old", rounds.all(), Instant.now()));
      assertFalse(access.isOpen("later", rounds.all(), Instant.now()));

      var attempts = new Attempts(database);
      var mark = new Attempt.Mark(Verdict.WA, 50, Double.POSITIVE_INFINITY);
      var waiting = new Attempt(6, student, "sum", null, at(9500), "b.py", 1, true, null, null);
      assertEquals(
          List.of(
              waiting, new Attempt(5, student, "sum", 3L, at(2000), "a.py", 1, false, mark, null)),
          attempts.all(Attempts.Filter.ALL));
      assertEquals(List.of(waiting), attempts.waiting());
      assertArrayEquals(HexFormat.of().parseHex("d6d0"), attempts.source(5));
      assertEquals(Optional.of(new Attempts.Graded(result(), List.of("1"))), attempts.result(5));

      // The same grading, delivered again, changes nothing.
      attempts.finish(waiting, new Attempts.Graded(result(), List.of()), List.of());
      attempts.finish(waiting, new Attempts.Graded(result(), List.of("again")), List.of());
      assertEquals(List.of(), attempts.result(6).orElseThrow().samples());
    }
  }

  @Test
  void theFaultOfARejudgeInVersion2IsKept() throws Exception {
    store(
        VERSION_1
            + "ALTER TABLE submission ADD COLUMN rejudge_fault TEXT; PRAGMA user_version = 2;"
            + "UPDATE submission SET rejudge_fault = '{\"题\" failed' WHERE id = 5;");
    try (Database database = Database.open(folder)) {
      assertEquals(
          Message.of("{\"题\" failed"),
          new Attempts(database).withId(5).orElseThrow().rejudgeFault());
    }
  }

  @Test
  void aDatabaseOfALaterVersionIsRefused() throws Exception {
    store("PRAGMA user_version = " + (Database.VERSION + 1));
    var refusal = assertThrows(BadInputException.class, () -> Database.open(folder));
    assertTrue(refusal.getMessage().contains("newer Camp Judge"), refusal.getMessage());
  }

  private static SubmissionResult result() {
    var evidence =
        new Evidence(
            "1 2", new Difference(1, "3", "4"), new SourceLine("a.py", 2, "print(4)"), "oops");
    return new SubmissionResult(
        "a.py",
        "python",
        Verdict.WA,
        50,
        Double.POSITIVE_INFINITY,
        Message.of("line 1"),
        List.of(
            new TestResult(
                "1",
                Verdict.WA,
                0.5,
                new Usage(7, 8, 900L),
                true,
                Message.of("line 1"),
                evidence,
                null),
            new TestResult("2", Verdict.SKIP, 0, null, false, Message.none(), Evidence.NONE, null)),
        List.of(new GroupResult("small", Verdict.WA, 50, 100)));
  }

  private static Instant at(long millis) {
    return Instant.ofEpochMilli(millis);
  }

  private void store(String sql) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(Database.FILE_NAME));
        Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    }
  }
}
