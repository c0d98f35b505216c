package campjudge.web.camp;

import campjudge.check.TestText;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** The inputs of a problem's secret tests. */
record SecretInputs(Problem problem) {
  /** Whether one of them equals this file, whitespace aside. */
  boolean include(Path input) throws IOException {
    for (TestCase test : problem.tests()) {
      if (!test.sample() && areAlike(test.input(), input)) {
        return true;
      }
    }
    return false;
  }

  private static boolean areAlike(Path one, Path other) throws IOException {
    try (var left = new BufferedInputStream(TestText.open(one));
        var right = new BufferedInputStream(TestText.open(other))) {
      for (int next; (next = nextVisible(left)) == nextVisible(right); ) {
        if (next < 0) {
          return true;
        }
      }
      return false;
    }
  }

  private static int nextVisible(InputStream in) throws IOException {
    int next;
    do {
      next = in.read();
    } while (next >= 0 && next <= ' ');
    return next;
  }
}
