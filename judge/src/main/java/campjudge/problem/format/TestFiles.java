package campjudge.problem.format;

import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.TestCase;
import campjudge.problem.format.loose.Samples;
import java.nio.file.Path;

/** One test's two files, named by their path below the data folder. */
public record TestFiles(String name, Path input, Path answer) {
  public static final double FULL_SCORE = 100;

  public boolean sample() {
    int slash = name.indexOf('/');
    return slash >= 0 && Samples.isFolder(name.substring(0, slash));
  }

  public TestCase toTest(double score, Limits limits, Checker checker) {
    return new TestCase(name, input, answer, sample(), score, limits, checker);
  }
}
