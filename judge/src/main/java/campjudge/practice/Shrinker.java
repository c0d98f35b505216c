package campjudge.practice;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;

/** Looks for a smaller text that an oracle still accepts. */
final class Shrinker {
  /** Whether a candidate still shows the failure. Each one that does becomes the new smallest. */
  interface Oracle {
    boolean stillFails(byte[] candidate) throws IOException, InterruptedException;
  }

  private Shrinker() {}

  static byte[] shrink(byte[] input, Oracle oracle, Duration time)
      throws IOException, InterruptedException {
    byte[] smallest = input;
    long start = System.nanoTime();
    while (smallest.length > 1
        && System.nanoTime() - start < time.toNanos()
        && oracle.stillFails(Arrays.copyOf(smallest, smallest.length / 2))) {
      smallest = Arrays.copyOf(smallest, smallest.length / 2);
    }
    return smallest;
  }
}
