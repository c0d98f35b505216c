package campjudge.execute;

import campjudge.check.Judgement;
import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Tries a test in a process that runs the program's other tests too. Only an accepted run counts,
 * so nothing that such a process prints is ever kept or shown.
 */
record SharedRunner(Host host, OutputChecker checker, Task.Run task) {
  /** Empty if a fresh process must decide. */
  Optional<JobResult.Ran> run(Program program) throws IOException, InterruptedException {
    if (!task.mayShare()
        || !task.workingFolder().equals(WorkingFolder.EMPTY)
        || !(task.check() instanceof Check.Compare || task.check() instanceof Check.RunCheckers)) {
      return Optional.empty();
    }
    Path output = host.workspace().newPath();
    try {
      Optional<Execution> execution =
          program.runShared(
              new Program.Case(
                  task.judgedLimits(), task.arguments(), host.blobs().path(task.input()), output));
      if (execution.isEmpty()) {
        return Optional.empty();
      }
      Judgement judgement = checker.judge((Check.Judged) task.check(), task, output);
      if (!isFullMarks(judgement)) {
        program.sharedRunWasRejected();
        return Optional.empty();
      }
      return Optional.of(new JobResult.Ran(execution.get(), judgement, null));
    } finally {
      Files.deleteIfExists(output);
    }
  }

  private static boolean isFullMarks(Judgement judgement) {
    return judgement instanceof Judgement.Points points
        ? !points.absolute() && points.amount() == 1 && !Boolean.FALSE.equals(points.accepted())
        : judgement instanceof Judgement.Accepted;
  }
}
