package campjudge.problem;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One input with its answer, and everything that decides its verdict.
 *
 * @param answer null only where the checker is a program that needs none
 * @param arguments the submission's command-line arguments
 * @param files a folder whose files are put in the submission's own
 */
public record TestCase(
    String name,
    Path input,
    @Nullable Path answer,
    boolean sample,
    double maxScore,
    Limits limits,
    Checker checker,
    List<String> arguments,
    @Nullable Path files)
    implements Scored {
  public TestCase(
      String name,
      Path input,
      @Nullable Path answer,
      boolean sample,
      double maxScore,
      Limits limits,
      Checker checker) {
    this(name, input, answer, sample, maxScore, limits, checker, List.of(), null);
  }

  /** Whether its files count byte for byte, and so are never cleaned. */
  public boolean isVerbatim() {
    return checker instanceof Checker.Exact;
  }

  @Override
  public List<TestCase> tests() {
    return List.of(this);
  }
}
