package campjudge.execute;

import campjudge.check.Judgement;
import campjudge.execute.Conversation.Copy;
import campjudge.execute.Conversation.Ends;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.problem.TaskKind.Communication;
import campjudge.problem.TestCase;
import campjudge.sandbox.Usage;
import campjudge.store.Hash;
import java.io.IOException;
import java.util.List;

/** Runs copies of a program against a manager, and decides whose ending caused the others'. */
record CommunicationRunner(
    Host host, OutputChecker checker, Task.Run task, Check.Communicate check) {
  /** For a second run, beyond twice the time of the first. */
  private static final long SPARE_MS = 1000;

  static Check.Judged check(Communication kind, TestCase test, Hash answer, Runner.Staging staging)
      throws IOException, InterruptedException {
    Source manager = staging.sourceOf(kind.manager());
    TestCase.InteractorCall call = test.interactorCall();
    return new Check.Communicate(
        answer,
        manager,
        staging.protocolOf(manager, kind.protocol(), call.arguments(), call.environment(), test),
        kind.processes(),
        kind.style(),
        BatchRunner.checkIfAny(test, answer, staging));
  }

  JobResult.Ran run(Program program) throws IOException, InterruptedException {
    program.prepare();
    try (CheckerRun manager = checker.manager(check, task)) {
      // A copy also waits for the manager, and for the other copies.
      long wallMs = (1 + check.processes()) * task.judgedLimits().wallMs();
      Ends ends = new Conversation(host, task, check, program, wallMs).run(manager, false);
      if (managerWasBusy(ends)) {
        wallMs += manager.timeMs();
        ends = new Conversation(host, task, check, program, wallMs).run(manager, false);
      }
      boolean managerFirst = ends.managerLeadNanos() > 0;
      if (orderIsInDoubt(ends)) {
        long againMs = 2 * ends.manager().execution().usage().wallMs() + SPARE_MS;
        Ends again = new Conversation(host, task, check, program, againMs).run(manager, true);
        if (brokeOff(again)) {
          ends = again;
          managerFirst = again.managerLeadNanos() > 0;
        } else {
          // The two wait for each other to close a FIFO. A manager's fault then comes first.
          managerFirst =
              ends.managerLeadNanos() > Ends.CLOSE_NANOS
                  || (ends.manager().judgement() instanceof Judgement.Failed
                      && ends.managerLeadNanos() > -Ends.CLOSE_NANOS);
        }
      }
      JobResult.Ran ran = decide(ends, managerFirst);
      return ran.judgement() instanceof Judgement.Accepted && check.afterwards() != null
          ? new JobResult.Ran(
              ran.execution(), checker.judge(check.afterwards(), task, manager.printed()), null)
          : ran;
    }
  }

  /** Whether a copy's time ran out while the manager was working. */
  private boolean managerWasBusy(Ends ends) {
    Copy failed = ends.firstFailure();
    if (failed == null || failed.execution().status() != Status.IDLE) {
      return false;
    }
    long laterMs = -ends.managerLeadNanos() / 1_000_000;
    return laterMs > 0
        && ends.manager().execution().usage().cpuMs() - laterMs > task.judgedLimits().timeMs();
  }

  /**
   * A FIFO closes before its process has ended, so the side that noticed may be seen to end first.
   */
  private static boolean orderIsInDoubt(Ends ends) {
    Copy failed = ends.firstFailure();
    if (failed == null || !ends.manager().refuses() || ends.manager().dismissed()) {
      return false;
    }
    return failed.execution().status() == Status.CRASHED
        || (ends.managerLeadNanos() > 0 && ends.managerLeadNanos() < Ends.CLOSE_NANOS);
  }

  private static boolean brokeOff(Ends ends) {
    Copy failed = ends.firstFailure();
    return (ends.manager().refuses() && ends.managerLeadNanos() > 0)
        || (failed != null && failed.execution().status() != Status.IDLE);
  }

  private JobResult.Ran decide(Ends ends, boolean managerFirst) {
    CheckerRun.End manager = ends.manager();
    Copy failed = ends.firstFailure();
    Usage usage = usageOf(ends.copies());
    Execution execution =
        Runner.using((failed != null ? failed : ends.copies().get(0)).execution(), usage);
    if (failed != null && !(manager.refuses() && managerFirst)) {
      if (execution.status() != Status.IDLE) {
        return new JobResult.Ran(execution, null, null);
      }
      Status own = manager.execution().status();
      return new JobResult.Ran(
          execution.explained(Status.IDLE, RunMessage.ALL_WAITING.with(), null),
          own == Status.IDLE || own == Status.STALLED
              ? new Judgement.Failed(RunMessage.MANAGER_KEPT_WAITING.with())
              : null,
          null);
    }
    return !manager.refuses() && usage.cpuMs() > task.judgedLimits().timeMs()
        ? new JobResult.Ran(
            execution.explained(Status.OUT_OF_TIME, Message.none(), null), null, null)
        : new JobResult.Ran(execution, manager.judgement(), null);
  }

  private Usage usageOf(List<Copy> copies) {
    List<Usage> each = copies.stream().map(copy -> copy.execution().usage()).toList();
    Usage most = Runner.most(each);
    return check.style() == Communication.Style.HYDRO
        ? most
        : new Usage(
            each.stream().mapToLong(Usage::cpuMs).sum(),
            most.wallMs(),
            most.memoryKb(),
            false,
            most.sandbox());
  }
}
