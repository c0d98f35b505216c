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
 * keeps to it, since a reference may well tolerate a malformed input. Only when a validator checks
 * the candidates does it go on to try other shapes, and no shape at all.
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

  private interface Pass {
    void run() throws IOException, InterruptedException;
  }

  private final Candidates candidates;

  private Shrinker(Candidates candidates) {
    this.candidates = candidates;
  }

  public static byte[] shrink(byte[] input, Oracle oracle, Duration time)
      throws IOException, InterruptedException {
    var candidates = new Candidates(input, oracle, time);
    try {
      new Shrinker(candidates).run();
    } catch (OutOfTime e) {
      // The smallest so far still fails.
    }
    return candidates.smallest();
  }

  private void run() throws IOException, InterruptedException {
    if (!candidates.fails(InputShapes.loose(text()).render())) {
      shrinkFully(InputShapes.wholeLines(text()));
      return;
    }
    if (candidates.validated()) {
      repeat(
          () -> {
            shrinkFully(chooseReading());
            shrinkFully(InputShapes.loose(text()));
          });
    } else {
      shrinkFully(chooseReading());
    }
  }

  private String text() {
    return new String(candidates.smallest(), UTF_8);
  }

  /** The first likely reading that lets something go. */
  private Piece chooseReading() throws IOException, InterruptedException {
    List<Piece> readings = InputShapes.likely(text(), candidates);
    for (Piece reading : readings) {
      candidates.adopt(reading);
      if (helps(() -> cutAll(true))) {
        return candidates.current();
      }
    }
    return readings.get(0);
  }

  /** Rough passes come first, so that no long list uses up the time while others stay whole. */
  private void shrinkFully(Piece reading) throws IOException, InterruptedException {
    candidates.adopt(reading);
    repeat(
        () -> {
          if (!helps(() -> cutAll(true)) && !helps(() -> new WordShrinker(candidates).inBulk())) {
            cutAll(false);
            new WordShrinker(candidates).oneByOne();
          }
        });
  }

  private boolean helps(Pass pass) throws IOException, InterruptedException {
    byte[] before = candidates.smallest();
    pass.run();
    return candidates.smallest() != before;
  }

  private void repeat(Pass pass) throws IOException, InterruptedException {
    while (helps(pass)) {
      // Each success may open the way for another.
    }
  }

  private void cutAll(boolean rough) throws IOException, InterruptedException {
    Map<Integer, Integer> sizes = candidates.current().sizes();
    for (int axis : List.copyOf(sizes.keySet())) {
      int size = sizes.getOrDefault(axis, 0);
      int shortest = rough ? Candidates.roughRange(size) : 1;
      if (helps(
          () -> candidates.removeByHalves(size, shortest, (from, to) -> cut(axis, from, to)))) {
        sizes = candidates.current().sizes();
      }
    }
  }

  private boolean cut(int axis, int from, int to) throws IOException, InterruptedException {
    Piece input = candidates.current();
    int size = input.sizes().getOrDefault(axis, 0);
    // Few problems allow an empty list, and only a validator knows which.
    int least = candidates.validated() ? 0 : 1;
    if (size - (to - from) < least) {
      return false;
    }
    for (Cut.LostEdges lostEdges : Cut.LostEdges.values()) {
      Optional<Piece> rest = new Cut(axis, size, from, to, lostEdges).applyTo(input, least);
      if (rest.isPresent() && candidates.offer(rest.get())) {
        return true;
      }
    }
    return false;
  }
}
