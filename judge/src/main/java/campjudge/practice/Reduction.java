package campjudge.practice;

import campjudge.problem.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;

/**
 * Shrinks a failing input, keeping only candidates on which the submission fails in the same way.
 */
public final class Reduction {
  public static final int MAX_INPUT_BYTES = 16 << 20;

  private final Lab lab;
  private final Screen screen;
  private Failure smallest;

  private Reduction(Lab lab, Screen screen, Failure start) {
    this.lab = lab;
    this.screen = screen;
    smallest = start;
  }

  /**
   * The smallest failure found within the time. A larger input than the limit is returned as it is.
   */
  public static Failure shrink(Lab lab, Failure start, Duration time)
      throws IOException, InterruptedException {
    if (Files.size(lab.shop.blobs().path(start.input())) > MAX_INPUT_BYTES) {
      return start;
    }
    try (var screen = new Screen(lab)) {
      var reduction = new Reduction(lab, screen, start);
      Shrinker.shrink(lab.shop.blobs().read(start.input()), reduction.new Trials(), time);
      return reduction.smallest;
    }
  }

  /** The failure on the lab's own test, judged against the reference. */
  public static Failure reproduce(Lab lab) throws IOException, InterruptedException {
    Lab.Finding finding = lab.trial(lab.shop.blobs().add(Files.newInputStream(lab.model.input())));
    if (finding instanceof Lab.Failed failed) {
      return failed.failure();
    }
    throw new BadInputException(
        "cannot shrink "
            + lab.model.name()
            + ", as "
            + (finding instanceof Lab.Unusable unusable
                ? unusable.why()
                : "the submission passes it against the reference's answer"));
  }

  private final class Trials implements Shrinker.Oracle {
    @Override
    public boolean stillFails(byte[] candidate) throws IOException, InterruptedException {
      if (screen.seemsValid(candidate)
          && screen.look(candidate) == Screen.Impression.SUSPECT
          && lab.trial(lab.shop.blobs().add(candidate)) instanceof Lab.Failed failed
          && failed.failure().isLike(smallest)) {
        smallest = failed.failure();
        return true;
      }
      return false;
    }

    @Override
    public boolean checksFormat() {
      return !lab.validators.isEmpty();
    }
  }
}
