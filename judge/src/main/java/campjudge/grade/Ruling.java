package campjudge.grade;

import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.message.Message;

// BRIDGE
public record Ruling(Verdict verdict, Message reason) {
  public Ruling(Verdict verdict, String message) {
    this(verdict, Message.of(message));
  }

  public String message() {
    return reason.toString();
  }

  public static Ruling of(Task task, JobResult report) {
    TestResult result = TestResult.of(task, report);
    return new Ruling(result.verdict(), result.reason());
  }
}
