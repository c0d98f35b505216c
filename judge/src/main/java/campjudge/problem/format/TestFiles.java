package campjudge.problem.format;

import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.TestCase;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** One test's two files, named by their path below the data folder. */
record TestFiles(String name, Path input, Path answer) {
  static final double FULL_SCORE = 100;

  boolean sample() {
    return name.startsWith("sample/");
  }

  TestCase toTest(double score, Limits limits, Checker checker) {
    return new TestCase(name, input, answer, sample(), score, limits, checker);
  }

  /** The full score shared equally. Samples get none of it, unless they are all there is. */
  static Function<TestFiles, Double> equalShares(List<TestFiles> tests) {
    long scored = tests.stream().filter(test -> !test.sample()).count();
    return test ->
        scored == 0 ? FULL_SCORE / tests.size() : test.sample() ? 0 : FULL_SCORE / scored;
  }
}
