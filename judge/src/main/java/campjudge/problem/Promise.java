package campjudge.problem;

import java.util.Set;

/**
 * What a package says of a submission's results.
 *
 * @param permitted every test ends in one of these
 * @param required some test ends in one of these
 */
public record Promise(Set<Result> permitted, Set<Result> required) {
  /** The results that packages tell apart. */
  public enum Result {
    AC,
    WA,
    TLE,
    MLE,
    RE
  }
}
