package campjudge.practice.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.practice.shrink.Candidates.OutOfTime;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Looks for a smaller text that an oracle still accepts. It guesses the input's shape once and
 * keeps to it, since a reference may well tolerate a malformed input. Only when a validator stands
 * guard does it go on to try other shapes, and none.
 */
public final class Shrinker {
  /** Whether a candidate still shows the failure. Each one that does becomes the new smallest. */
  public interface Oracle {
    boolean stillFails(byte[] candidate) throws IOException, InterruptedException;

    /** Whether it refuses every malformed candidate. */
    default boolean checksFormat() {
      return false;
    }
  }

  /** Into how many ranges, at most, a first rough pass divides a list. */
  private static final int ROUGH_RANGES = 16;

  private final Candidates attempts;

  private Shrinker(Candidates attempts) {
    this.attempts = attempts;
  }

  public static byte[] shrink(byte[] input, Oracle oracle, Duration time)
      throws IOException, InterruptedException {
    var attempts = new Candidates(input, oracle, time);
    try {
      new Shrinker(attempts).run();
      return attempts.smallest();
    } catch (OutOfTime e) {
      return attempts.smallest();
    }
  }

  private void run() throws IOException, InterruptedException, OutOfTime {
    if (!attempts.fails(InputShapes.loose(text()).render())) {
      settle(InputShapes.wholeLines(text()));
      return;
    }
    int before;
    do {
      before = attempts.successes();
      settle(chooseReading());
      if (attempts.validated()) {
        settle(InputShapes.loose(text()));
      }
    } while (attempts.validated() && attempts.successes() > before);
  }

  private String text() {
    return new String(attempts.smallest(), UTF_8);
  }

  /** The first likely reading that lets something go. */
  private Piece chooseReading() throws IOException, InterruptedException, OutOfTime {
    List<Piece> readings = InputShapes.likely(text(), attempts);
    for (Piece reading : readings) {
      int before = attempts.successes();
      attempts.adopt(reading);
      cutAll(true);
      if (attempts.successes() > before) {
        return attempts.current();
      }
    }
    return readings.get(0);
  }

  /** Rough passes come first, so that no long list uses up the time while others stay whole. */
  private void settle(Piece reading) throws IOException, InterruptedException, OutOfTime {
    attempts.adopt(reading);
    while (true) {
      int before = attempts.successes();
      cutAll(true);
      if (attempts.successes() == before) {
        new WordShrinker(attempts).inBulk(shortest(attempts.current().words().size(), true));
      }
      if (attempts.successes() == before) {
        cutAll(false);
        new WordShrinker(attempts).oneByOne();
      }
      if (attempts.successes() == before) {
        return;
      }
    }
  }

  private static int shortest(int size, boolean rough) {
    return rough ? Math.max(1, size / ROUGH_RANGES) : 1;
  }

  private void cutAll(boolean rough) throws IOException, InterruptedException, OutOfTime {
    Map<Integer, Integer> sizes = attempts.current().sizes();
    for (int axis : List.copyOf(sizes.keySet())) {
      int before = attempts.successes();
      int size = sizes.getOrDefault(axis, 0);
      attempts.removeByHalves(size, shortest(size, rough), (from, to) -> cut(axis, from, to));
      if (attempts.successes() > before) {
        sizes = attempts.current().sizes();
      }
    }
  }

  private boolean cut(int axis, int from, int to)
      throws IOException, InterruptedException, OutOfTime {
    Piece input = attempts.current();
    int size = input.sizes().getOrDefault(axis, 0);
    // Few problems allow an empty list, and only a validator knows which.
    int least = attempts.validated() ? 0 : 1;
    if (size - (to - from) < least) {
      return false;
    }
    for (Cut.Orphans orphans : Cut.Orphans.values()) {
      Optional<Piece> rest = new Cut(axis, size, from, to, orphans).applyTo(input, least);
      if (rest.isPresent() && attempts.offer(rest.get())) {
        return true;
      }
    }
    return false;
  }
}
