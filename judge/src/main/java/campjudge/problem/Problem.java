package campjudge.problem;

import java.nio.file.Path;
import java.util.List;

/**
 * One problem, whatever format it was read from.
 *
 * @param name the name of its folder
 * @param scoring the tree of groups whose leaves are the tests
 */
public record Problem(String name, Path root, Group scoring, Rules rules, Materials materials) {
  public Problem(String name, Path root, Group scoring) {
    this(name, root, scoring, Rules.PLAIN, Materials.NONE);
  }

  /** Every test, in the problem's order. */
  public List<TestCase> tests() {
    return scoring.tests();
  }
}
