package campjudge.web.camp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.execute.JobResult;
import campjudge.grade.Evidence;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.web.data.Account;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.data.Database;
import campjudge.web.data.ProblemAccess;
import campjudge.web.data.ProblemSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VisibilityTest {
  @Test
  void aSecretTestShowsNoScoreReasonReuseOrWorker(@TempDir Path folder) throws IOException {
    var ann = new Account(1, "Ann", false);
    var attempt = new Attempt(1, ann, "a", null, Instant.EPOCH, "a.py", 1, false, null, null);
    Message reason = Message.of("expected 42");
    var test =
        new TestResult(
            "1", Verdict.WA, 7, null, true, reason, Evidence.NONE, new JobResult.Origin("w", "t"));
    var result =
        new SubmissionResult(
            "a.py", "python", Verdict.WA, 7, 100, reason, List.of(test), List.of());
    try (Database database = Database.open(folder)) {
      var to =
          new Visibility(
              ann,
              List.of(),
              new ProblemSettings(database),
              new ProblemAccess(database),
              Instant.EPOCH);
      SubmissionResult shown =
          to.shown(attempt, new Attempts.Graded(result, List.of())).orElseThrow();
      assertEquals(Message.none(), shown.reason());
      assertEquals(
          List.of(
              new TestResult("1", Verdict.WA, 0, null, false, Message.none(), Evidence.NONE, null)),
          shown.tests());
    }
  }
}
