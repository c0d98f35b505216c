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
  private final CompiledPrograms programs;
  private final OutputChecker outputChecker;

  Runner(Host host, CompiledPrograms programs) {
    this.host = host;
    this.programs = programs;
    outputChecker = new OutputChecker(host, programs);
  }

  JobResult run(Task.Run task) throws IOException, InterruptedException {
    try (CompiledPrograms.Lease lease = programs.borrow(task.source());
        var runFiles = new RunFiles(host, task)) {
      JobResult report = run(lease.program, runFiles, task);
      return report instanceof JobResult.Ran ran
          ? new JobResult.Ran(
              ran.execution().hinting(runFiles.fileMistake().orElse("")),
              ran.judgement(),
              ran.output())
          : report;
    }
  }

  private JobResult run(Program program, RunFiles runFiles, Task.Run task)
      throws IOException, InterruptedException {
    if (task.check() instanceof Check.Interact talk) {
      return new Interaction(outputChecker, runFiles, task, talk).run(program);
    }
    boolean readsFile = task.workingFolder().inputFile() != null;
    Execution execution =
        program.run(task.judgedLimits(), launch -> runFiles.perform(launch, !readsFile));
    if (execution.status() != Status.FINISHED) {
      return readsFile && runFiles.missingOutput() != null
          ? blameStreams(program, runFiles, task, execution)
          : new JobResult.Ran(execution, null, null);
    }
    String missing = runFiles.missingOutput();
    if (missing != null) {
      return new JobResult.Ran(execution, new Judgement.Wrong(missing, null), null);
    }
    return task.check() instanceof Check.KeepOutput
        ? new JobResult.Ran(execution, null, host.blobs().adopt(runFiles.output()))
        : new JobResult.Ran(
            execution, outputChecker.judge(task.check(), task, runFiles.output()), null);
  }

  /**
   * A program that forgot its files fails on an empty standard input. Feeding it shows the real
   * cause.
   */
  private static JobResult blameStreams(
      Program program, RunFiles runFiles, Task.Run task, Execution failure)
      throws IOException, InterruptedException {
    Execution fed = program.run(task.judgedLimits(), launch -> runFiles.perform(launch, true));
    if (fed.status() != Status.FINISHED || runFiles.missingOutput() == null) {
      return new JobResult.Ran(failure, null, null);
    }
    return new JobResult.Ran(
        fed,
        new Judgement.Wrong(
            runFiles.missingOutput() + ", and its input from " + task.workingFolder().inputFile(),
            null),
        null);
  }
}
