package campjudge.cli;

import campjudge.grade.Grader;
import campjudge.report.json.GradeJson;
import java.io.IOException;

/** Does on a second core, while the command line is parsed, what every grading is about to need. */
final class WarmUp implements Runnable {
  private final boolean json;

  private WarmUp(boolean json) {
    this.json = json;
  }

  static void start(boolean json) {
    var thread = new Thread(new WarmUp(json), "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    try {
      Grader.warmUp();
      if (json) {
        GradeJson.warmUp();
      }
    } catch (IOException | InterruptedException e) {
      // The command will meet the same trouble, and report it.
    }
  }
}
