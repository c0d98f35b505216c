package campjudge.practice.stress;

import campjudge.practice.shrink.Shrinker;
import campjudge.problem.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;

/**
 * Shrinks a failing input, keeping only candidates on which the submission fails in the same way.
 */
public final class Reduction {
  public static final int MAX_INPUT_BYTES = 16 << 20;

  private final FreshTrial freshTrial;
  private final QuickFilter filter;
  private Failure smallest;

  private Reduction(FreshTrial freshTrial, QuickFilter filter, Failure start) {
    this.freshTrial = freshTrial;
    this.filter = filter;
    smallest = start;
  }

  /**
   * The smallest failure found within the time. A larger input than the limit is returned as it is.
   */
  public static Failure shrink(FreshTrial freshTrial, Failure start, Duration time)
      throws IOException, InterruptedException {
    if (Files.size(freshTrial.blobs.path(start.input())) > MAX_INPUT_BYTES) {
      return start;
    }
    try (var filter = new QuickFilter(freshTrial)) {
      var reduction = new Reduction(freshTrial, filter, start);
      Shrinker.shrink(freshTrial.blobs.read(start.input()), reduction.new Trials(), time);
      return reduction.smallest;
    }
  }

  /** The failure on the model test, judged against the reference. */
  public static Failure reproduce(FreshTrial freshTrial) throws IOException, InterruptedException {
    FreshTrial.Finding finding =
        freshTrial.trial(freshTrial.blobs.add(Files.newInputStream(freshTrial.model.input())));
    if (finding instanceof FreshTrial.Failed failed) {
      return failed.failure();
    }
    throw new BadInputException(
        StressMessage.CANNOT_SHRINK.with(
            freshTrial.model.name(),
            finding instanceof FreshTrial.Unusable unusable
                ? unusable.why()
                : StressMessage.SUBMISSION_PASSES.with()));
  }

  private final class Trials implements Shrinker.Oracle {
    @Override
    public boolean stillFails(byte[] candidate) throws IOException, InterruptedException {
      if (filter.seemsValid(candidate)
          && filter.look(candidate) == QuickFilter.Impression.SUSPECT
          && freshTrial.trial(freshTrial.blobs.add(candidate)) instanceof FreshTrial.Failed failed
          && failed.failure().isLike(smallest)) {
        smallest = failed.failure();
        return true;
      }
      return false;
    }

    @Override
    public boolean checksFormat() {
      return !freshTrial.validators.isEmpty();
    }
  }
}
