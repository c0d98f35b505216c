package campjudge.execute;

import campjudge.check.CheckerProtocol;
import campjudge.check.Judgement;
import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.problem.Protocol;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.sandbox.Usage;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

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
    if (kind instanceof TaskKind.MultiPass passes) {
      return new Check.Passes(
          answer, check(passes.pass(), test, answer, staging), passes.passes(), passes.style());
    }
    if (kind instanceof TaskKind.Communication communication) {
      return CommunicationRunner.check(communication, test, answer, staging);
    }
    return kind instanceof TaskKind.Interactive interactive
        ? InteractiveRunner.check(interactive, test, answer, staging)
        : BatchRunner.check(test, answer, staging);
  }

  static JobResult run(Host host, CompiledPrograms programs, Task.Run task, boolean shares)
      throws IOException, InterruptedException {
    var checker = new OutputChecker(host, programs);
    if (task.source().holdsOutputs()) {
      return judgeHandedIn(host, checker, task);
    }
    try (CompiledPrograms.Lease lease = programs.borrow(task.source())) {
      Optional<JobResult.Ran> shared =
          shares ? new SharedRunner(host, checker, task).run(lease.program) : Optional.empty();
      if (shared.isPresent()) {
        return shared.get();
      }
      if (task.check() instanceof Check.Passes passes) {
        return new MultiPassRunner(host, programs, task, passes).run(lease.program);
      }
      return task.check() instanceof Check.Communicate communicate
          ? new CommunicationRunner(host, checker, task, communicate).run(lease.program)
          : runPass(host, checker, task, host.blobs().path(task.input()), lease.program);
    }
  }

  /** Runs one process, with or without an interactor. */
  static JobResult.Ran runPass(
      Host host, OutputChecker checker, Task.Run task, Path input, Program program)
      throws IOException, InterruptedException {
    try (var files = new RunFiles(host, task, input, List.of())) {
      JobResult.Ran ran =
          task.check() instanceof Check.Interact interact
              ? new InteractiveRunner(checker, files, task, interact).run(program)
              : new BatchRunner(host.blobs(), checker, files, task).run(program);
      return new JobResult.Ran(
          ran.execution().hinting(files.fileMistake()), ran.judgement(), ran.output());
    }
  }

  private static JobResult judgeHandedIn(Host host, OutputChecker checker, Task.Run task)
      throws IOException, InterruptedException {
    var nothing =
        new Execution(Execution.Status.FINISHED, 0, new Usage(0, 0, null), Message.none(), "");
    if (task.source().files().isEmpty()) {
      return new JobResult.Ran(
          nothing, new Judgement.Wrong(RunMessage.NOT_HANDED_IN.with(), null), null);
    }
    Hash output = task.source().files().get(0).content();
    return task.check() instanceof Check.Judged check
        ? new JobResult.Ran(nothing, checker.judge(check, task, host.blobs().path(output)), null)
        : new JobResult.Ran(nothing, null, output);
  }

  /** The greatest of each measure. */
  static Usage most(List<Usage> usages) {
    return new Usage(
        usages.stream().mapToLong(Usage::cpuMs).max().orElse(0),
        usages.stream().mapToLong(Usage::wallMs).max().orElse(0),
        usages.stream()
            .map(Usage::memoryKb)
            .filter(Objects::nonNull)
            .max(Long::compare)
            .orElse(null),
        false,
        usages.isEmpty() ? null : usages.get(0).sandbox());
  }

  static Execution using(Execution run, Usage usage) {
    return new Execution(
        run.status(),
        run.exitStatus(),
        usage,
        run.cause(),
        run.crashSite(),
        run.errors(),
        run.hints(),
        run.note());
  }
}
