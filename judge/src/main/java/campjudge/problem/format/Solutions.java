package campjudge.problem.format;

import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.SampleSubmission;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The solutions that a package bundles without saying what they should get. */
public final class Solutions {
  private Solutions() {}

  /** One that has to pass every test, shown by its file's name. */
  public static SampleSubmission accepted(Path file) {
    var passes = new ExpectedResult(Set.of(ExpectedResult.Result.AC), Set.of());
    return new SampleSubmission(file.getFileName().toString(), file, List.of(passes));
  }
}
