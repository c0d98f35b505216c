package campjudge.cli;

import campjudge.language.Source;
import campjudge.language.declared.Declarations;
import campjudge.report.json.GradeJson;
import campjudge.store.JudgeVersion;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;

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

  /** In the order in which a grading comes to need them. */
  @Override
  public void run() {
    try {
      Declarations.read(null);
      var source = new Source("", List.of(new Source.Part("", JudgeVersion.get())));
      // The JVM builds a record's hashCode and equals at their first call.
      var unused = new HashSet<>(List.of(source, source.with(List.of()), source.id()));
      if (json) {
        GradeJson.warmUp();
      }
    } catch (IOException | InterruptedException e) {
      // The command will meet the same trouble, and report it.
    }
  }
}
