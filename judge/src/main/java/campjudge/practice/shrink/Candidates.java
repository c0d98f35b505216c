package campjudge.practice.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.store.Hash;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Tests candidate inputs: each at most once, only simpler ones, and only while time lasts. */
final class Candidates {
  /** Ends the search. */
  static final class OutOfTime extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** An attempt on a range of some sequence. */
  interface OnRange {
    boolean succeeds(int from, int to) throws IOException, InterruptedException;
  }

  /** Into how many ranges, at most, a first rough pass divides a list. */
  private static final int ROUGH_RANGES = 16;

  private final Shrinker.Oracle oracle;
  private final long deadline;
  private final Set<Hash> asked = new HashSet<>();
  private byte[] smallest;
  private Piece current = InputShapes.loose("");
  private String currentText = "";

  Candidates(byte[] input, Shrinker.Oracle oracle, Duration time) {
    this.oracle = oracle;
    deadline = System.nanoTime() + TimeUnit.NANOSECONDS.convert(time);
    smallest = input;
    asked.add(Hash.of(input));
  }

  byte[] smallest() {
    return smallest;
  }

  Piece current() {
    return current;
  }

  boolean validated() {
    return oracle.checksFormat();
  }

  /** Goes on from a reading of the smallest input. */
  void adopt(Piece reading) {
    current = reading;
    currentText = reading.render();
  }

  /** Each success is shorter than the last or sorts before it, so the search must end. */
  boolean offer(Piece candidate) throws IOException, InterruptedException {
    String text = candidate.render();
    int longer = text.length() - currentText.length();
    checkTime();
    if (longer > 0 || (longer == 0 && text.compareTo(currentText) >= 0) || !fails(text)) {
      return false;
    }
    current = candidate;
    currentText = text;

    return true;
  }

  /** Whether this text is the smallest input or, as it fails too, becomes that. */
  boolean fails(String text) throws IOException, InterruptedException {
    checkTime();
    byte[] bytes = text.getBytes(UTF_8);
    if (asked.add(Hash.of(bytes)) && oracle.stillFails(bytes)) {
      smallest = bytes;
    }
    return Arrays.equals(bytes, smallest);
  }

  void checkTime() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    if (System.nanoTime() - deadline >= 0) {
      throw new OutOfTime();
    }
  }

  static int roughRange(int size) {
    return Math.max(1, size / ROUGH_RANGES);
  }

  /** Tries to remove all, then halves, quarters and so on down to ranges of the given length. */
  void removeByHalves(int size, int shortest, OnRange removal)
      throws IOException, InterruptedException {
    int left = size;
    for (int chunk = size;
        chunk >= shortest;
        chunk = chunk == 1 ? 0 : (Math.min(chunk, left) + 1) / 2) {
      for (int to = left; to > 0; to -= chunk) {
        checkTime();
        int from = Math.max(0, to - chunk);
        left -= removal.succeeds(from, to) ? to - from : 0;
      }
    }
  }

  /** Tries to change the whole range, and failing that each half in the same way. */
  void changeByHalves(int from, int to, int shortest, OnRange change)
      throws IOException, InterruptedException {
    if (to - from >= shortest && !change.succeeds(from, to) && to - from > 1) {
      changeByHalves(from, (from + to) / 2, shortest, change);
      changeByHalves((from + to) / 2, to, shortest, change);
    }
  }
}
