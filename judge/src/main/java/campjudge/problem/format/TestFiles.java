package campjudge.problem.format;

import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.TestCase;
import java.nio.file.Path;

/** One test's two files, named by their path below the data folder. */
record TestFiles(String name, Path input, Path answer) {
  static final double FULL_SCORE = 100;

  boolean sample() {
    int slash = name.indexOf('/');
    return slash >= 0 && Samples.isFolder(name.substring(0, slash));
  }

  TestCase toTest(double score, Limits limits, Checker checker) {
    return new TestCase(name, input, answer, sample(), score, limits, checker);
  }
}
