package campjudge.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The equipment that every benchmark is given. */
record Rig(Workspace workspace, Judge judge, PlainLoop plainLoop, Timing timing) {
  /** Times the judge and the plain loop on right submissions, after an untimed run of each. */
  Timing.Medians race(BareFolder problem, List<Path> submissions)
      throws IOException, InterruptedException {
    Timing.Work ours = () -> judge.grade(problem, submissions).require("AC");
    Timing.Work plain = () -> plainLoop.grade(problem, submissions);
    ours.run();
    plain.run();
    return timing.alternate(Timing.wallTimeOf(ours), Timing.wallTimeOf(plain));
  }
}
