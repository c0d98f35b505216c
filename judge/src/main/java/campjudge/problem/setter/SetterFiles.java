package campjudge.problem.setter;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a package holds for checking itself.
 *
 * @param timing null unless the time limit is provisional, and is to be derived
 * @param ignored the files and folders that its format treats as absent
 */
public record SetterFiles(
    List<Validator> validators,
    List<SampleSubmission> submissions,
    @Nullable Timing timing,
    Set<Path> ignored) {
  public static final SetterFiles NONE = new SetterFiles(List.of(), List.of());

  public SetterFiles(List<Validator> validators, List<SampleSubmission> submissions) {
    this(validators, submissions, null, Set.of());
  }

  /** How a time limit follows from the slowest run of the sample submissions that bound it. */
  public record Timing(double multiplier, long resolutionMs) {
    /** What they are given while they are timed. */
    public static final long PROVISIONAL_MS = 30_000;

    public long limitFor(long slowestMs) {
      return resolutionMs
          * Math.max(1, (long) Math.ceil(slowestMs * multiplier / resolutionMs - 1e-9));
    }
  }
}
