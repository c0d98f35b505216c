package campjudge.grade;

import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.language.Execution;
import campjudge.message.CommonMessage;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.store.Hash;
import org.jspecify.annotations.Nullable;

/**
 * How a compilation, or a run that is not graded, ended.
 *
 * @param verdict AC if it ended normally
 * @param execution null unless the program ran
 * @param output null unless it ended normally, or was run to show whatever it printed
 */
public record ProgramRun(
    Verdict verdict, Message reason, @Nullable Execution execution, @Nullable Hash output) {
  static ProgramRun of(Task task, JobResult report) {
    var result = TestResult.of(task, report);
    return report instanceof JobResult.Ran ran
        ? new ProgramRun(result.verdict(), result.reason(), ran.execution(), ran.output())
        : new ProgramRun(result.verdict(), result.reason(), null, null);
  }

  /** This run, unless the judge itself failed. */
  public ProgramRun orThrow() throws JudgeException {
    if (verdict == Verdict.JE) {
      throw new JudgeException(reason);
    }
    return this;
  }

  /** A reference or generator that uses %I64d ends normally here, but prints wrong numbers. */
  public ProgramRun refuseWindowsFormat(Object programName) {
    if (execution != null && execution.hints().contains(Execution.WINDOWS_FORMAT)) {
      throw new BadInputException(CommonMessage.ABOUT.with(programName, Execution.WINDOWS_FORMAT));
    }
    return this;
  }
}
