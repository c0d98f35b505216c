package campjudge.execute;

import campjudge.check.Judgement;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.Host;
import campjudge.language.Program;
import java.io.IOException;

/** Carries out one {@link Task.Run}. */
final class Runner {
  private final Host host;
  private final Programs programs;
  private final Jury jury;

  Runner(Host host, Programs programs) {
    this.host = host;
    this.programs = programs;
    jury = new Jury(host, programs);
  }

  Report run(Task.Run task) throws IOException, InterruptedException {
    try (Programs.Loan loan = programs.borrow(task.source());
        var booth = new Booth(host, task)) {
      Report report = run(loan.program, booth, task);
      return report instanceof Report.Ran ran
          ? new Report.Ran(
              ran.execution().hinting(booth.fileMistake().orElse("")),
              ran.judgement(),
              ran.output())
          : report;
    }
  }

  private Report run(Program program, Booth booth, Task.Run task)
      throws IOException, InterruptedException {
    if (task.check() instanceof Check.Talk talk) {
      return new Interaction(jury, booth, task, talk).run(program);
    }
    boolean readsFile = task.desk().inputFile() != null;
    Execution execution =
        program.run(task.allowance(), launch -> booth.perform(launch, !readsFile));
    if (execution.status() != Status.FINISHED) {
      return readsFile && booth.missingOutput() != null
          ? blameStreams(program, booth, task, execution)
          : new Report.Ran(execution, null, null);
    }
    String missing = booth.missingOutput();
    if (missing != null) {
      return new Report.Ran(execution, new Judgement.Wrong(missing, null), null);
    }
    return task.check() instanceof Check.Keep
        ? new Report.Ran(execution, null, host.blobs().adopt(booth.output()))
        : new Report.Ran(execution, jury.judge(task.check(), task, booth.output()), null);
  }

  /**
   * A program that forgot its files fails on an empty standard input. Feeding it shows the real
   * cause.
   */
  private static Report blameStreams(Program program, Booth booth, Task.Run task, Execution failure)
      throws IOException, InterruptedException {
    Execution fed = program.run(task.allowance(), launch -> booth.perform(launch, true));
    if (fed.status() != Status.FINISHED || booth.missingOutput() == null) {
      return new Report.Ran(failure, null, null);
    }
    return new Report.Ran(
        fed,
        new Judgement.Wrong(
            booth.missingOutput() + ", and its input from " + task.desk().inputFile(), null),
        null);
  }
}
