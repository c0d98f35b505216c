package campjudge.practice.watch;

import campjudge.store.FileStamps;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Notices when programs are saved. */
final class Saves {
  /** What a look at the files showed. */
  enum Sign {
    NONE,
    SAVED,
    /**
     * Time to compare the text: a second save within one tick of the file clock leaves no trace.
     */
    UNSURE
  }

  private static final Duration INTERVAL = Duration.ofMillis(10);
  private static final Duration GAP_IN_A_SAVE = Duration.ofMillis(500);

  /** Just over FAT's, which is the coarsest. */
  private static final Duration CLOCK_TICK = Duration.ofMillis(2100);

  private final List<Path> programs;
  private final Predicate<Path> isSource;
  private FileStamps reported;
  private FileStamps seen;
  private long seenAt = System.nanoTime();
  private long lookNanos;
  private boolean unsure = true;

  Saves(List<Path> programs, Predicate<Path> isSource) throws IOException {
    this.programs = programs;
    this.isSource = isSource;
    reported = FileStamps.ofSources(programs, isSource);
    seen = reported;
  }

  /**
   * Waits a moment and looks. A change counts once it has stood still from one look to the next.
   */
  Sign poll() throws IOException, InterruptedException {
    // A large folder or a slow drive is looked at less often, so that it cannot take a whole core.
    TimeUnit.NANOSECONDS.sleep(
        Math.max(INTERVAL.toNanos(), Math.min(4 * lookNanos, GAP_IN_A_SAVE.toNanos())));
    long start = System.nanoTime();
    FileStamps now = FileStamps.ofSources(programs, isSource);
    lookNanos = System.nanoTime() - start;
    if (!now.equals(seen)) {
      seen = now;
      seenAt = start;
      unsure = true;
      return Sign.NONE;
    }
    if (!now.equals(reported)) {
      if (now.lostSince(reported) && start - seenAt < GAP_IN_A_SAVE.toNanos()) {
        return Sign.NONE;
      }
      reported = now;
      return Sign.SAVED;
    }
    if (unsure && start - seenAt > CLOCK_TICK.toNanos()) {
      unsure = false;
      return Sign.UNSURE;
    }
    return Sign.NONE;
  }

  /** Whether the files have changed again since the last save that was reported. */
  boolean areUnderWay() throws IOException {
    return !FileStamps.ofSources(programs, isSource).equals(reported);
  }
}
