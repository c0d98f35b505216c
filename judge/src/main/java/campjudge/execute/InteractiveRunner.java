package campjudge.execute;

import campjudge.check.Judgement;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.Outcome;
import campjudge.sandbox.Pipe;
import campjudge.store.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Runs a program against an interactor, and decides whose ending caused the other's. */
final class InteractiveRunner {
  /** An interactor that was only waiting ends sooner than this after the program. */
  private static final long BUSY_NANOS = 300_000_000;

  private final OutputChecker outputChecker;
  private final RunFiles runFiles;
  private final Task.Run task;
  private final Check.Interact check;
  private CheckerRun.@Nullable End checkerEnd;

  /** How long before the program the interactor ended. */
  private long interactorLeadNanos;

  InteractiveRunner(
      OutputChecker outputChecker, RunFiles runFiles, Task.Run task, Check.Interact check) {
    this.outputChecker = outputChecker;
    this.runFiles = runFiles;
    this.task = task;
    this.check = check;
  }

  static Check.Judged check(
      TaskKind.Interactive kind, TestCase test, Hash answer, Runner.Staging staging)
      throws IOException, InterruptedException {
    Source interactor = staging.sourceOf(kind.interactor());
    TestCase.InteractorCall call = test.interactorCall();
    return new Check.Interact(
        answer,
        interactor,
        staging.protocolOf(interactor, kind.protocol(), call.arguments(), call.environment(), test),
        BatchRunner.checkIfAny(test, answer, staging));
  }

  JobResult.Ran run(Program program) throws IOException, InterruptedException {
    try (CheckerRun checkerRun = outputChecker.interactor(check, task)) {
      Execution execution =
          program.run(task.judgedLimits(), launch -> converse(launch, checkerRun, 0));
      if (execution.status() == Status.IDLE && wasBusy(Objects.requireNonNull(checkerEnd))) {
        // Waiting this long from the start would make every deadlock slow.
        execution =
            program.run(
                task.judgedLimits(), launch -> converse(launch, checkerRun, checkerRun.timeMs()));
      }
      Judgement judgement = decide(execution, Objects.requireNonNull(checkerEnd));
      if (judgement instanceof Judgement.Accepted && check.afterwards() != null) {
        judgement = outputChecker.judge(check.afterwards(), task, checkerRun.log());
      }
      if (judgement == null && execution.status() == Status.IDLE) {
        execution = execution.explained(Status.IDLE, RunMessage.BOTH_WAITING.with(), null);
      }
      return new JobResult.Ran(execution, judgement, null);
    }
  }

  /** Null if the program's own failure is the verdict. */
  private @Nullable Judgement decide(Execution program, CheckerRun.End interactor) {
    Judgement said = interactor.judgement();

    if (program.status() == Status.FINISHED || (interactorLeadNanos > 0 && interactor.refuses())) {
      return said;
    }
    if (program.status() == Status.IDLE) {
      Execution own = interactor.execution();
      if (own.status() == Status.OUT_OF_TIME
          || own.status() == Status.IDLE
          || own.status() == Status.STALLED) {
        return new Judgement.Failed(RunMessage.INTERACTOR_KEPT_WAITING.with());
      }
    }
    return null;
  }

  /** Whether the interactor was working within its time, rather than waiting for the program. */
  private boolean wasBusy(CheckerRun.End interactor) {
    Execution own = interactor.execution();
    return (own.status() == Status.FINISHED || own.status() == Status.CRASHED)
        && (own.usage().cpuMs() > task.judgedLimits().wallMs()
            || interactorLeadNanos < -BUSY_NANOS);
  }

  private Outcome converse(Program.Launch launch, CheckerRun checkerRun, long extraMs)
      throws IOException, InterruptedException {
    // The program also spends time waiting for the interactor.
    long wallMs = 2 * launch.killLimits().wallMs() + extraMs;
    long interactorWaitMs = wallMs + launch.killLimits().extra().ms() + checkerRun.timeMs();
    var verdictIsIn = new AtomicBoolean();
    ExecutorService other = Executors.newSingleThreadExecutor();
    // Our own readers keep a write to a side that has ended from killing or blocking the writer.
    try (Pipe toProgram = Pipe.open();
        Pipe toInteractor = Pipe.open();
        InputStream unreadByProgram = toProgram.readEnd().newReader();
        InputStream unreadByInteractor = toInteractor.readEnd().newReader()) {
      Future<CheckerRun.End> interactor =
          other.submit(
              () -> {
                try {
                  CheckerRun.End said =
                      checkerRun.interact(
                          new Endpoint.PipeEnd(toInteractor.readEnd()),
                          new Endpoint.PipeEnd(toProgram.writeEnd()),
                          interactorWaitMs);
                  verdictIsIn.set(said.refuses());
                  return said;
                } finally {
                  discard(unreadByInteractor, toProgram);
                }
              });
      try {
        Outcome outcome =
            runFiles.perform(
                CheckerRun.withWall(launch, wallMs),
                new Endpoint.PipeEnd(toProgram.readEnd()),
                new Endpoint.PipeEnd(toInteractor.writeEnd()),
                verdictIsIn::get);
        discard(unreadByProgram, toInteractor);
        checkerEnd = Threads.await(interactor);
        interactorLeadNanos = outcome.endedAtNanos() - checkerEnd.endedAtNanos();
        return outcome;
      } finally {
        toInteractor.writeEnd().close();
        Threads.awaitEnd(other);
      }
    }
  }

  private static void discard(InputStream unread, Pipe outgoing) throws IOException {
    outgoing.writeEnd().close();
    unread.transferTo(OutputStream.nullOutputStream());
  }
}
