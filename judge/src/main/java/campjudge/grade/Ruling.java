package campjudge.grade;

import campjudge.check.Judgement;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.language.Execution;
import campjudge.language.JudgedLimits;
import campjudge.message.Message;
import campjudge.sandbox.Usage;

/** What a report means for the contestant: a verdict, and one line that says why. */
public record Ruling(Verdict verdict, Message reason) {
  // BRIDGE
  public Ruling(Verdict verdict, String message) {
    this(verdict, Message.of(message));
  }

  // BRIDGE
  public String message() {
    return reason.toString();
  }

  public static Ruling of(Task task, JobResult report) {
    if (report instanceof JobResult.Ran ran && task instanceof Task.Run run) {
      return ran.judgement() != null
          ? of(ran.judgement())
          : of(ran.execution(), run.judgedLimits());
    }
    if (report instanceof JobResult.NotCompiled rejected) {
      return new Ruling(Verdict.CE, rejected.message());
    }
    if (report instanceof JobResult.CompilerTimedOut) {
      return new Ruling(Verdict.CE, "the compiler ran too long and was stopped");
    }
    return report instanceof JobResult.Fault fault
        ? new Ruling(Verdict.JE, fault.message())
        : new Ruling(Verdict.AC, "");
  }

  private static Ruling of(Judgement judgement) {
    if (judgement instanceof Judgement.Wrong wrong) {
      return new Ruling(Verdict.WA, wrong.message());
    }
    if (judgement instanceof Judgement.Points points) {
      return new Ruling(Verdict.PA, points.message());
    }
    return judgement instanceof Judgement.Failed failed
        ? new Ruling(Verdict.JE, failed.message())
        : new Ruling(Verdict.AC, "");
  }

  private static Ruling of(Execution execution, JudgedLimits judgedLimits) {
    Usage usage = execution.usage();
    return switch (execution.status()) {
      case FINISHED -> new Ruling(Verdict.AC, "");
      case CRASHED -> new Ruling(Verdict.RE, execution.cause());
      case OUT_OF_TIME ->
          new Ruling(
              Verdict.TLE,
              (usage.cpuMs() > judgedLimits.nearMissMs() ? "stopped after " : "used ")
                  + usage.cpuMs()
                  + " ms of CPU time; the limit is "
                  + judgedLimits.timeMs()
                  + " ms");
      case IDLE ->
          new Ruling(
              Verdict.TLE,
              "idle: still running after "
                  + usage.wallMs()
                  + " ms, having used only "
                  + usage.cpuMs()
                  + " ms of CPU time; "
                  + (execution.cause().isEmpty()
                      ? "it may be sleeping, deadlocked, or waiting for a thread that never ends"
                      : execution.cause()));
      case STALLED ->
          new Ruling(
              Verdict.JE,
              "the machine was too busy to run the program: stop other work, or lower --jobs");
      case OUT_OF_MEMORY ->
          new Ruling(
              Verdict.MLE,
              "needed more than "
                  + size(judgedLimits.memoryBytes())
                  + " of memory"
                  + (execution.cause().isEmpty() ? "" : ": " + execution.cause()));
      case TOO_MUCH_OUTPUT ->
          new Ruling(Verdict.OLE, "wrote more than " + size(judgedLimits.outputBytes()));
    };
  }

  private static String size(long bytes) {
    return bytes >= 1 << 20 ? (bytes >> 20) + " MiB" : bytes + " bytes";
  }
}
