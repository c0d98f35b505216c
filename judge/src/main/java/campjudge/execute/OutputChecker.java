package campjudge.execute;

import campjudge.check.Answer;
import campjudge.check.CheckerProtocol;
import campjudge.check.Comparison;
import campjudge.check.Judgement;
import campjudge.check.Role;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Source;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.problem.ToolLimits;
import campjudge.sandbox.Endpoint;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Judges outputs, by comparing them or by running the problem's programs in the sandbox. */
final class OutputChecker {
  private static final long LEAST_TIME_MS = 10_000;

  private final Host host;
  private final CompiledPrograms programs;
  private final @Nullable Path passInput;
  private final @Nullable Path keptFeedback;

  OutputChecker(Host host, CompiledPrograms programs) {
    this(host, programs, null, null);
  }

  /**
   * For one pass of several.
   *
   * @param passInput takes the place of the test's input
   * @param keptFeedback holds the feedback files of the pass before, and then those of this one
   */
  OutputChecker(
      Host host, CompiledPrograms programs, @Nullable Path passInput, @Nullable Path keptFeedback) {
    this.passInput = passInput;
    this.keptFeedback = keptFeedback;
    this.host = host;
    this.programs = programs;
  }

  Judgement judge(Check.Judged check, Task.Run task, Path output)
      throws IOException, InterruptedException {
    if (check instanceof Check.Compare compare) {
      return Comparison.compare(
          compare.rule(), output, host.blobs().view(check.answer(), Answer.class, Answer::new));
    }
    return judge(check, task, inputOf(task), host.blobs().path(check.answer()), output);
  }

  Judgement judge(Check.Judged check, Task.Run task, Path input, Path answer, Path output)
      throws IOException, InterruptedException {
    if (check instanceof Check.Compare compare) {
      return Comparison.compare(compare.rule(), output, answer);
    }
    Check.RunCheckers checkers = (Check.RunCheckers) check;
    var files = new CheckerRun.TestFiles(input, answer, codeOf(task));
    Judgement judgement = new Judgement.Accepted();
    for (Source source : checkers.programs()) {
      try (CheckerRun checkerRun =
          checkerRun(Role.CHECKER, source, checkers.protocol(), task.judgedLimits(), files)) {
        Judgement next = checkerRun.check(output).judgement();
        if (next instanceof Judgement.Wrong || next instanceof Judgement.Failed) {
          return next;
        }
        judgement = next instanceof Judgement.Points ? next : judgement;
      }
    }
    return judgement;
  }

  /**
   * The report's execution is that of the checker or the interactor itself. It has no judgement if
   * a checker accepted without opening its files or saying anything.
   */
  JobResult probe(Task.Probe probe) throws IOException, InterruptedException {
    Path folder = Files.createDirectory(host.workspace().newPath());
    try {
      // The sandbox notes the opening of files with such names.
      Path output = Files.copy(host.blobs().path(probe.output()), folder.resolve("test.out"));
      var files =
          new CheckerRun.TestFiles(
              Files.copy(host.blobs().path(probe.input()), folder.resolve("test.in")),
              Files.copy(host.blobs().path(probe.answer()), folder.resolve("test.ans")),
              output);

      try (CheckerRun checkerRun =
          checkerRun(
              probe.interactive() ? Role.INTERACTOR : Role.CHECKER,
              probe.source(),
              probe.protocol(),
              probe.judged(),
              files)) {
        CheckerRun.End checkerEnd =
            probe.interactive()
                ? checkerRun.interact(new Endpoint.File(output), Endpoint.NOTHING, 0)
                : checkerRun.check(output);
        boolean unchecked =
            !probe.interactive()
                && checkerEnd.judgement() instanceof Judgement.Accepted
                && checkerRun.didNothing();
        return new JobResult.Ran(
            checkerEnd.execution(), unchecked ? null : checkerEnd.judgement(), null);
      }
    } finally {
      Workspace.delete(folder);
    }
  }

  CheckerRun interactor(Check.Interact check, Task.Run task)
      throws IOException, InterruptedException {
    return checkerRun(
        Role.INTERACTOR,
        check.interactor(),
        check.protocol(),
        task.judgedLimits(),
        filesOf(check, task));
  }

  CheckerRun manager(Check.Communicate check, Task.Run task)
      throws IOException, InterruptedException {
    return checkerRun(
        Role.MANAGER, check.manager(), check.protocol(), task.judgedLimits(), filesOf(check, task));
  }

  private CheckerRun.TestFiles filesOf(Check.Judged check, Task.Run task) {
    return new CheckerRun.TestFiles(inputOf(task), host.blobs().path(check.answer()), codeOf(task));
  }

  private Path inputOf(Task.Run task) {
    return passInput != null ? passInput : host.blobs().path(task.input());
  }

  private Path codeOf(Task.Run task) {
    return host.blobs().path(task.source().files().get(0).content());
  }

  private CheckerRun checkerRun(
      Role role,
      Source source,
      CheckerProtocol protocol,
      JudgedLimits judged,
      CheckerRun.TestFiles files)
      throws IOException, InterruptedException {
    CompiledPrograms.Lease lease;
    try {
      lease = programs.borrow(source);
    } catch (CompiledPrograms.Uncompilable e) {
      Message error =
          e.reason()
              .mapText(
                  text ->
                      text.lines().filter(line -> line.contains("rror")).findFirst().orElse(text));
      RunMessage code =
          switch (role) {
            case CHECKER -> RunMessage.CHECKER_NOT_COMPILED;
            case INTERACTOR -> RunMessage.INTERACTOR_NOT_COMPILED;
            case MANAGER -> RunMessage.MANAGER_NOT_COMPILED;
          };
      throw new JudgeException(code.with(error), e);
    }
    ToolLimits stated = protocol.limits();
    var judgedLimits =
        new JudgedLimits(
            Objects.requireNonNullElse(
                stated.timeMs(), Math.max(LEAST_TIME_MS, 5 * judged.timeMs())),
            Objects.requireNonNullElse(stated.memoryBytes(), JudgedLimits.TOOL.memoryBytes()),
            Objects.requireNonNullElse(stated.outputBytes(), JudgedLimits.TOOL.outputBytes()));
    return new CheckerRun(host, role, lease, protocol, judgedLimits, files, keptFeedback);
  }
}
