package campjudge.web;

import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ServeCommandTest {
  /** Its folder of tests would pass for a problem, without the limits and the checker. */
  @Test
  @Timeout(40)
  void oneProblemIsNoFolderOfProblems(@TempDir Path folder) throws IOException {
    var judge = new Judge(folder);
    judge.write("p/problem.yaml", "name: P\nvalidator_flags: float_tolerance 1e-6\n");
    judge.write("p/data/secret/1.in", "1\n");
    judge.write("p/data/secret/1.ans", "1.0\n");
    judge.run("serve", "--port", 0, judge.path("p")).assertFailed(2, "is one problem");
  }
}
