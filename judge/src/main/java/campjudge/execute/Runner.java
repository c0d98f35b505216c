package campjudge.execute;

import campjudge.check.CheckerProtocol;
import campjudge.language.Host;
import campjudge.language.Source;
import campjudge.problem.Protocol;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.store.Hash;
import java.io.IOException;
import java.util.List;

/**
 * Hands a test to the runner of its {@link TaskKind}, and does the steps that all runners share. A
 * runner first describes a test as a {@link Check}, and then, perhaps on another machine, runs it.
 */
public final class Runner {
  /** Puts a problem's programs into the store, for a runner to name in a check. */
  public interface Staging {
    Source sourceOf(Tool tool) throws IOException, InterruptedException;

    CheckerProtocol protocolOf(
        Source program,
        Protocol protocol,
        List<String> arguments,
        List<String> environment,
        TestCase test)
        throws IOException, InterruptedException;
  }

  private Runner() {}

  public static Check.Judged check(TaskKind kind, TestCase test, Hash answer, Staging staging)
      throws IOException, InterruptedException {
    return kind instanceof TaskKind.Interactive interactive
        ? InteractiveRunner.check(interactive, test, answer, staging)
        : BatchRunner.check(test, answer, staging);
  }

  static JobResult run(Host host, CompiledPrograms programs, Task.Run task)
      throws IOException, InterruptedException {
    var checker = new OutputChecker(host, programs);
    try (CompiledPrograms.Lease lease = programs.borrow(task.source());
        var files = new RunFiles(host, task)) {
      JobResult.Ran ran =
          task.check() instanceof Check.Interact interact
              ? new InteractiveRunner(checker, files, task, interact).run(lease.program)
              : new BatchRunner(host.blobs(), checker, files, task).run(lease.program);
      return new JobResult.Ran(
          ran.execution().hinting(files.fileMistake()), ran.judgement(), ran.output());
    }
  }
}
