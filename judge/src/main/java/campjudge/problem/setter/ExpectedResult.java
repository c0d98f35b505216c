package campjudge.problem.setter;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a package says of a submission's results.
 *
 * @param permitted every test ends in one of these
 * @param required some test ends in one of these, unless there are none
 * @param scope null where it speaks of all tests
 */
public record ExpectedResult(Set<Result> permitted, Set<Result> required, @Nullable Scope scope) {
  public ExpectedResult(Set<Result> permitted, Set<Result> required) {
    this(permitted, required, null);
  }

  /** The results that packages tell apart. PA and OLE count as WA unless they are permitted. */
  public enum Result {
    AC,
    PA,
    WA,
    TLE,
    MLE,
    OLE,
    RE,
    CE
  }

  /** Some tests, and the pattern that chose them. */
  public record Scope(String pattern, Set<String> tests) {}

  public boolean permitsOnlyAccepted() {
    return Set.of(Result.AC, Result.PA).containsAll(permitted);
  }

  public boolean requiresFailure() {
    return !required.isEmpty() && !required.contains(Result.AC);
  }

  public boolean covers(String test) {
    return scope == null || scope.tests().contains(test);
  }
}
