package campjudge.cli;

import campjudge.check.Judgement;
import campjudge.execute.Check;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.language.Execution;
import campjudge.language.JudgedLimits;
import campjudge.language.Source;
import campjudge.problem.Checker;
import campjudge.sandbox.Usage;
import campjudge.store.Hash;
import campjudge.store.Json;
import campjudge.store.JudgeVersion;
import java.io.IOException;
import java.util.List;

/** Does on a second core, while the command line is parsed, what every grading is about to need. */
final class WarmUp implements Runnable {
  private WarmUp() {}

  static void start() {
    var thread = new Thread(new WarmUp(), "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    try {
      Hash any = JudgeVersion.get();
      var source = new Source("", List.of(new Source.Part("", any)));
      Json.write(
          new Task.Run(
              source,
              List.of(),
              any,
              JudgedLimits.TOOL,
              new Check.Compare(any, new Checker.Lines())));
      var execution =
          new Execution(Execution.Status.FINISHED, 0, new Usage(0, 0, 0L), "", null, "");
      Json.read(
          Json.write(new JobResult.Ran(execution, new Judgement.Accepted(), null)),
          JobResult.class);
    } catch (IOException | InterruptedException e) {
      // The command will meet the same trouble, and report it.
    }
  }
}
