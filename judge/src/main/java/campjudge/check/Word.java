package campjudge.check;

import java.io.IOException;
import java.math.BigInteger;

/** What the stock checkers need to know of a token, gathered byte by byte. */
final class Word {
  private static final int LONGEST_LONG = 20;

  private final StringBuilder start = new StringBuilder();
  private final Decimal decimal = new Decimal();
  private boolean digitsAfterFirst;

  /** What a token has to be. */
  enum Kind {
    INT32("a 32-bit integer"),
    INT64("a 64-bit integer"),
    INTEGER("an integer"),
    NUMBER("a number"),
    YES_OR_NO("YES or NO"),
    TEXT("a token");

    final String description;

    Kind(String description) {
      this.description = description;
    }
  }

  /** Reads the token that each cursor is at, and says whether the two are equal. */
  static boolean readBoth(Cursor output, Word actual, Cursor answer, Word expected)
      throws IOException {
    actual.reset();
    expected.reset();
    int b = output.peek();
    for (; Cursor.isWord(b) && b == answer.peek(); b = output.next()) {
      actual.add(b);
      expected.add(b);
      answer.next();
    }
    boolean equal = !Cursor.isWord(b) && !Cursor.isWord(answer.peek());
    actual.finish(output);
    expected.finish(answer);
    return equal;
  }

  void read(Cursor text) throws IOException {
    reset();
    finish(text);
  }

  boolean is(Kind kind) {
    return switch (kind) {
      case INT32 -> is(Kind.INT64) && integer() == (int) integer();
      case INT64 -> is(Kind.INTEGER) && fitsLong();
      case INTEGER -> isPlainInteger();
      case NUMBER -> decimal.isNumber();
      case YES_OR_NO -> isYes() || "NO".equalsIgnoreCase(start.toString());
      case TEXT -> !start.isEmpty();
    };
  }

  boolean isYes() {
    return "YES".equalsIgnoreCase(start.toString());
  }

  long integer() {
    return Long.parseLong(start, 0, start.length(), 10);
  }

  double number() {
    return decimal.nearestDouble();
  }

  /** With no plus sign, leading zero or minus zero. */
  private boolean isPlainInteger() {
    int sign = !start.isEmpty() && start.charAt(0) == '-' ? 1 : 0;
    if (!digitsAfterFirst || start.length() == sign) {
      return false;
    }
    char first = start.charAt(sign);
    return first == '0' ? start.length() == 1 : first >= '1' && first <= '9';
  }

  private boolean fitsLong() {
    return start.length() < LONGEST_LONG - 1
        || new BigInteger(start.toString()).bitLength() < Long.SIZE;
  }

  private void reset() {
    start.setLength(0);
    decimal.reset();
    digitsAfterFirst = true;
  }

  private void finish(Cursor text) throws IOException {
    for (int b = text.peek(); Cursor.isWord(b); b = text.next()) {
      add(b);
    }
  }

  private void add(int b) {
    digitsAfterFirst &= start.isEmpty() || (b >= '0' && b <= '9');
    if (start.length() <= LONGEST_LONG) {
      start.append((char) b);
    }
    decimal.add(b);
  }
}
