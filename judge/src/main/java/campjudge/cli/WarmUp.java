package campjudge.cli;

import campjudge.grade.Grader;
import java.io.IOException;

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
      Grader.warmUp();
    } catch (IOException | InterruptedException e) {
      // The command will meet the same trouble, and report it.
    }
  }
}
