package campjudge.check;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Looks at eight bytes at once, because a branch on each byte is mispredicted at the end of every
 * token. A mask has the top bit set in each byte that it marks.
 */
final class WordScan {
  static final int SIZE = Long.BYTES;
  static final int PAIR = 2 * SIZE;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH = 0x0101010101010101L;
  private static final long TOPS = EACH << 7;

  private WordScan() {}

  static long at(byte[] bytes, int index) {
    return (long) LONGS.get(bytes, index);
  }

  /** Marks what {@link Cursor#isSpace} accepts. */
  static long spaces(long octet) {
    long low = octet & ~TOPS;
    long fromTab = low + (0x80 - '\t') * EACH;
    long pastReturn = low + (0x7f - '\r') * EACH;
    long notBlank = (low ^ (' ' * EACH)) + ~TOPS;
    return ((fromTab & ~pastReturn) | ~notBlank) & ~octet & TOPS;
  }

  static long differences(long one, long other) {
    long changed = one ^ other;
    return (((changed & ~TOPS) + ~TOPS) | changed) & TOPS;
  }

  /** Whether they are equal, taking any space for any other. */
  static boolean areAlike(long one, long other) {
    return (differences(one, other) & ~(spaces(one) & spaces(other))) == 0;
  }

  /** How many of the next {@link #PAIR} bytes are equal. */
  static int equalInPair(byte[] one, int at, byte[] other, int otherAt) {
    int first = first(at(one, at) ^ at(other, otherAt));
    int second = first(at(one, at + SIZE) ^ at(other, otherAt + SIZE));
    return first + (second & -(first >>> 3));
  }

  /** How far, in whole pairs, the text is sure not to hold an ASCII character. */
  static int skipWithout(byte[] bytes, int end, char wanted) {
    long all = wanted * EACH;
    int at = 0;
    for (; at < end - PAIR; at += PAIR) {
      long one = at(bytes, at) ^ all;
      long other = at(bytes, at + SIZE) ^ all;
      if (((((one - EACH) & ~one) | ((other - EACH) & ~other)) & TOPS) != 0) {
        break;
      }
    }
    return at;
  }

  /** The index of the first marked byte, or {@link #SIZE}. */
  static int first(long mask) {
    return Long.numberOfTrailingZeros(mask) >>> 3;
  }
}
