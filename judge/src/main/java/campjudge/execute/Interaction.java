package campjudge.execute;

import campjudge.check.Judgement;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.Program;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.Outcome;
import campjudge.sandbox.Pipe;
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
final class Interaction {
  /** An interactor that was only waiting ends sooner than this after the program. */
  private static final long BUSY_NANOS = 300_000_000;

  private final OutputChecker outputChecker;
  private final RunFiles runFiles;
  private final Task.Run task;
  private final Check.Interact talk;
  private OutputChecker.@Nullable CheckerEnd checkerEnd;

  /** How long before the program the interactor ended. */
  private long interactorLeadNanos;

  Interaction(OutputChecker outputChecker, RunFiles runFiles, Task.Run task, Check.Interact talk) {
    this.outputChecker = outputChecker;
    this.runFiles = runFiles;
    this.task = task;
    this.talk = talk;
  }

  JobResult run(Program program) throws IOException, InterruptedException {
    try (OutputChecker.CheckerRun checkerRun = outputChecker.interactor(talk, task)) {
      Execution execution =
          program.run(task.judgedLimits(), launch -> converse(launch, checkerRun, 0));
      if (execution.status() == Status.IDLE && wasBusy(Objects.requireNonNull(checkerEnd))) {
        // Waiting this long from the start would make every deadlock slow.
        execution =
            program.run(
                task.judgedLimits(), launch -> converse(launch, checkerRun, checkerRun.timeMs()));
      }
      Judgement judgement = decide(execution, Objects.requireNonNull(checkerEnd));
      if (judgement instanceof Judgement.Accepted && talk.afterwards() != null) {
        judgement = outputChecker.judge(talk.afterwards(), task, checkerRun.log());
      }
      if (judgement == null && execution.status() == Status.IDLE) {
        execution =
            execution.explained(
                Status.IDLE,
                "both it and the interactor were waiting: flush the output after each line",
                null);
      }
      return new JobResult.Ran(execution, judgement, null);
    }
  }

  /** Null if the program's own failure is the verdict. */
  private @Nullable Judgement decide(Execution program, OutputChecker.CheckerEnd interactor) {
    Judgement said = interactor.judgement();

    if (program.status() == Status.FINISHED || (interactorLeadNanos > 0 && isRefusal(said))) {
      return said;
    }
    if (program.status() == Status.IDLE) {
      Execution own = interactor.execution();
      if (own.status() == Status.OUT_OF_TIME
          || own.status() == Status.IDLE
          || own.status() == Status.STALLED) {
        return new Judgement.Failed(
            "the problem's interactor kept the program waiting until its time ran out");
      }
    }
    return null;
  }

  /** Whether the interactor was working within its time, rather than waiting for the program. */
  private boolean wasBusy(OutputChecker.CheckerEnd interactor) {
    Execution own = interactor.execution();
    return (own.status() == Status.FINISHED || own.status() == Status.CRASHED)
        && (own.usage().cpuMs() > task.judgedLimits().wallMs()
            || interactorLeadNanos < -BUSY_NANOS);
  }

  private static boolean isRefusal(Judgement judgement) {
    return judgement instanceof Judgement.Wrong || judgement instanceof Judgement.Failed;
  }

  private Outcome converse(Program.Launch launch, OutputChecker.CheckerRun checkerRun, long extraMs)
      throws IOException, InterruptedException {
    // The program also spends time waiting for the interactor.
    KillLimits killLimits =
        OutputChecker.withWall(launch.killLimits(), 2 * launch.killLimits().wallMs() + extraMs);
    long interactorWaitMs = killLimits.wallMs() + checkerRun.timeMs();
    var verdictIsIn = new AtomicBoolean();
    ExecutorService other = Executors.newSingleThreadExecutor();
    // Our own readers keep a write to a side that has ended from killing or blocking the writer.
    try (Pipe toProgram = Pipe.open();
        Pipe toInteractor = Pipe.open();
        InputStream unreadByProgram = toProgram.readEnd().newReader();
        InputStream unreadByInteractor = toInteractor.readEnd().newReader()) {
      Future<OutputChecker.CheckerEnd> interactor =
          other.submit(
              () -> {
                try {
                  OutputChecker.CheckerEnd said =
                      checkerRun.interact(
                          new Endpoint.PipeEnd(toInteractor.readEnd()),
                          new Endpoint.PipeEnd(toProgram.writeEnd()),
                          interactorWaitMs);
                  verdictIsIn.set(isRefusal(said.judgement()));
                  return said;
                } finally {
                  discard(unreadByInteractor, toProgram);
                }
              });
      try {
        Outcome outcome =
            runFiles.perform(
                new Program.Launch(
                    launch.arguments(), launch.environment(), launch.access(), killLimits),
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
