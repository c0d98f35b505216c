package campjudge.grade;

import campjudge.execute.JobResult;
import campjudge.language.Execution;
import campjudge.problem.BadInputException;

/** A reference or generator that uses %I64d ends normally here, but prints wrong numbers. */
public final class WindowsFormat {
  private WindowsFormat() {}

  /** Refuses the named program if any run of it shows such a conversion. */
  public static void refuse(JobResult run, String program) {
    if (run instanceof JobResult.Ran ran
        && ran.execution().hints().contains(Execution.WINDOWS_FORMAT)) {
      throw new BadInputException(program + ": " + Execution.WINDOWS_FORMAT);
    }
  }
}
