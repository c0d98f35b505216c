package campjudge.problem.setter;

import campjudge.message.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A submission that comes with a package.
 *
 * @param name its path in the package, as shown to the user
 * @param expected what must hold of its tests' verdicts
 * @param timedOn the tests on which its time bounds a derived time limit
 * @param obstacle why it cannot be run as the package means it, if so
 * @param language the one that the package names for it; null if its file decides
 */
public record SampleSubmission(
    String name,
    Path path,
    List<ExpectedResult> expected,
    List<Claim> claims,
    Set<String> timedOn,
    @Nullable Message obstacle,
    @Nullable String language) {
  public SampleSubmission(
      String name,
      Path path,
      List<ExpectedResult> expected,
      List<Claim> claims,
      Set<String> timedOn,
      @Nullable Message obstacle) {
    this(name, path, expected, claims, timedOn, obstacle, null);
  }

  public SampleSubmission(String name, Path path, List<ExpectedResult> expected) {
    this(name, path, expected, List.of(), Set.of(), null);
  }

  public SampleSubmission inLanguage(String other) {
    return new SampleSubmission(name, path, expected, claims, timedOn, obstacle, other);
  }

  /** What else the package says of it. */
  public sealed interface Claim {}

  /** The score of a group, or of the whole if its name is empty, lies in an inclusive range. */
  public record Scores(String group, double low, double high) implements Claim {}

  /** It is accepted, with less than the full score. */
  public record FallsShort() implements Claim {}

  /** The checker says this on some test. */
  public record Draws(String message) implements Claim {}
}
