package campjudge.problem;

import java.nio.file.Path;
import java.util.List;

/** One input with its answer, and everything that decides its verdict. */
public record TestCase(
    String name,
    Path input,
    Path answer,
    boolean sample,
    double maxScore,
    Limits limits,
    Checker checker)
    implements Scored {
  @Override
  public List<TestCase> tests() {
    return List.of(this);
  }
}
