package campjudge.check;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Recognises a file of short numbers without exponents, with no branch on its bytes. It is an
 * automaton: a byte's row holds the next state for each state, and a state is its place in a row.
 */
final class PlainNumbers {
  private static final int BITS = 6;
  private static final int MASK = (1 << BITS) - 1;
  private static final int OTHER = 0;
  private static final int GAP = BITS;
  private static final int MINUS = 2 * BITS;
  private static final int ZERO = 3 * BITS;
  private static final int DIGITS = 4 * BITS;
  private static final int FRACTION = 5 * BITS;

  /** Any integer of this many characters fits a long. */
  private static final int LONGEST_INTEGER = 18;

  private static final int LONGEST_DECIMAL = 1000;

  /** A row is negative if its byte is part of a token. */
  private final long[] rows = new long[256];

  private final int longest;
  private long state = GAP;
  private long length;

  private PlainNumbers(boolean integers) {
    longest = integers ? LONGEST_INTEGER : LONGEST_DECIMAL;
    for (int b = 0; b < rows.length; b++) {
      if (Cursor.isSpace(b)) {
        lead(b, GAP, GAP, ZERO, DIGITS, FRACTION);
      } else {
        rows[b] = Long.MIN_VALUE;
      }
    }
    lead('-', MINUS, GAP);
    for (int b = '0'; b <= '9'; b++) {
      lead(b, DIGITS, DIGITS);
      lead(b, FRACTION, FRACTION);
      if (b != '0' || !integers) {
        lead(b, DIGITS, GAP, MINUS);
      }
    }
    if (integers) {
      lead('0', ZERO, GAP);
    } else {
      lead('.', FRACTION, DIGITS);
    }
  }

  /** True only if every token is of the kind; false says nothing. */
  static boolean fill(Path file, Token.Kind kind) throws IOException {
    if (kind != Token.Kind.INT64 && kind != Token.Kind.NUMBER) {
      return false;
    }
    var numbers = new PlainNumbers(kind == Token.Kind.INT64);
    byte[] block = new byte[Cursor.BUFFER_BYTES];
    try (InputStream in = Files.newInputStream(file)) {
      for (int count; (count = in.read(block)) >= 0; ) {
        if (!numbers.take(block, count)) {
          return false;
        }
      }
    }
    return numbers.take(new byte[] {' '}, 1);
  }

  private void lead(int b, int to, int... from) {
    for (int each : from) {
      rows[b] |= (long) to << each;
    }
  }

  private boolean take(byte[] bytes, int count) {
    long now = state;
    long run = length;
    long room = 0;
    for (int i = 0; i < count; i++) {
      long row = rows[bytes[i] & 0xff];
      // A shift uses only the low six bits of its distance.
      now = row >>> now;
      run = (run + 1) & (row >> 63);
      room |= longest - run;
    }
    state = now;
    length = run;
    return (now & MASK) != OTHER && room >= 0;
  }
}
