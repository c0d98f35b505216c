package campjudge.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.math.BigInteger;

/** What the stock checkers need to know of a token, gathered piece by piece. */
final class Token implements Cursor.Pieces {
  private static final int LONGEST_LONG = 20;

  private final byte[] start = new byte[LONGEST_LONG + 1];
  private final Decimal decimal = new Decimal();

  /** Of the start alone. */
  private int length;

  /** What a token has to be. */
  enum Kind {
    INT32(CheckMessage.INT32),
    INT64(CheckMessage.INT64),
    INTEGER(CheckMessage.INTEGER),
    NUMBER(CheckMessage.NUMBER),
    YES_OR_NO(CheckMessage.YES_OR_NO),
    TEXT(CheckMessage.TOKEN);

    final CheckMessage description;

    Kind(CheckMessage description) {
      this.description = description;
    }
  }

  /** Reads the token that each cursor is at, and says whether the two are equal. */
  static boolean readBoth(Cursor output, Token actual, Cursor answer, Token expected)
      throws IOException {
    actual.reset();
    expected.reset();
    output.readEqualStart(answer, actual, expected);
    boolean equal = !Cursor.isWord(output.peek()) && !Cursor.isWord(answer.peek());
    output.readWord(actual);
    answer.readWord(expected);
    return equal;
  }

  void read(Cursor text) throws IOException {
    reset();
    text.readWord(this);
  }

  boolean is(Kind kind) {
    return switch (kind) {
      case INT32 -> is(Kind.INT64) && integer() == (int) integer();
      case INT64 -> is(Kind.INTEGER) && fitsLong();
      case INTEGER -> isPlainInteger();
      case NUMBER -> decimal.isNumber();
      case YES_OR_NO -> isYes() || "NO".equalsIgnoreCase(start());
      case TEXT -> length > 0;
    };
  }

  boolean isYes() {
    return "YES".equalsIgnoreCase(start());
  }

  long integer() {
    return Long.parseLong(start());
  }

  double number() {
    return decimal.nearestDouble();
  }

  /** With no plus sign, leading zero or minus zero. */
  private boolean isPlainInteger() {
    if (!decimal.isOnlyDigits()) {
      return false;
    }
    byte first = start[start[0] == '-' ? 1 : 0];
    return first == '0' ? length == 1 : first != '+';
  }

  private boolean fitsLong() {
    return length < LONGEST_LONG - 1 || new BigInteger(start()).bitLength() < Long.SIZE;
  }

  private String start() {
    return new String(start, 0, length, ISO_8859_1);
  }

  private void reset() {
    length = 0;
    decimal.reset();
  }

  @Override
  public void add(byte[] bytes, int from, int to) {
    int count = Math.min(to - from, start.length - length);
    System.arraycopy(bytes, from, start, length, count);
    length += count;
    decimal.add(bytes, from, to);
  }
}
