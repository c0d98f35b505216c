package campjudge.cli.command;

import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.report.Refused;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * How a command's work on several problems ended. One that fails does not stop the others.
 *
 * @param status the worst exit status
 */
record ProblemLoop(int status, List<Refused> refused) {
  /** The work on one problem, which returns an exit status. */
  interface Step {
    int take(Path problem) throws IOException, InterruptedException;
  }

  static ProblemLoop over(List<Path> paths, Harness harness, Console console, Step step)
      throws InterruptedException {
    List<Refused> refused = new ArrayList<>();
    int status = ExitStatus.OK;
    for (Path path : paths) {
      try {
        status = Math.max(status, step.take(path));
        console.out().flush();
      } catch (BadInputException | IOException | UncheckedIOException e) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        boolean ours = !(e instanceof BadInputException);
        Message reason = harness.problems.reason(e);
        Message message = ours ? CommonMessage.ABOUT.with(path, reason) : reason;
        console.note(message);
        refused.add(new Refused(path.toString(), message));
        status = Math.max(status, ours ? ExitStatus.JUDGE_FAULT : ExitStatus.BAD_INPUT);
      }
    }
    return new ProblemLoop(status, refused);
  }
}
