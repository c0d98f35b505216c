package campjudge.check;

import campjudge.problem.Checker;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/**
 * Reads a token of any length, piece by piece, as a decimal number such as {@code -1.5e3}, {@code
 * .5} or {@code 5.}. Unlike Java's parser it takes no {@code NaN}, {@code 1f} or hexadecimal.
 */
final class Decimal implements Cursor.Pieces {
  private static final int KEPT_DIGITS = 100;
  private static final int LONG_DIGITS = 18;

  /** A double holds such a number and such a power of ten exactly, so one division rounds right. */
  private static final int DOUBLE_DIGITS = 15;

  private static final long MAX_EXPONENT = 500_000_000;
  private static final int MAX_DOUBLE_POWER = 100;
  private static final double ROUNDING_MARGIN = 1e-14;

  private enum State {
    START,
    WHOLE,
    FRACTION,
    EXPONENT_START,
    EXPONENT_SIGNED,
    EXPONENT,
    TEXT
  }

  /** Those after the leading ones. */
  private final char[] laterDigits = new char[KEPT_DIGITS - LONG_DIGITS];

  private State state = State.START;
  private int digitCount;
  private long leadingDigits;
  private boolean anyDigit;
  private boolean negative;
  private boolean negativeExponent;
  private long exponent;

  /** The power of ten of the last kept digit, before the exponent applies. */
  private long shift;

  void reset() {
    state = State.START;
    digitCount = 0;
    leadingDigits = 0;
    anyDigit = false;
    negative = false;
    negativeExponent = false;
    exponent = 0;
    shift = 0;
  }

  @Override
  public void add(byte[] bytes, int from, int to) {
    for (int at = addLeadingDigits(bytes, from, to); at < to; ) {
      add(bytes[at] & 0xff);
      at = addLeadingDigits(bytes, at + 1, to);
    }
  }

  /** Takes the mantissa's digits while a long has room for them, and returns where it stopped. */
  private int addLeadingDigits(byte[] bytes, int from, int to) {
    long value = leadingDigits;
    int count = digitCount;
    int at = from;
    for (int end = isInMantissa() ? to : from; at < end && count < LONG_DIGITS; at++) {
      int digit = bytes[at] - '0';
      if (digit < 0 || digit > 9) {
        break;
      }
      value = value * 10 + digit;
      count += Long.signum(value);
    }
    if (at > from) {
      leadingDigits = value;
      digitCount = count;
      noteDigits(at - from);
    }
    return at;
  }

  private boolean isInMantissa() {
    return state == State.START || state == State.WHOLE || state == State.FRACTION;
  }

  /** Adds a byte that is not one of the leading digits. */
  void add(int b) {
    boolean inMantissa = isInMantissa();
    boolean digit = b >= '0' && b <= '9';
    boolean sign = b == '+' || b == '-';
    if (digit && inMantissa) {
      addLaterDigit(b);
    } else if (digit && state != State.TEXT) {
      exponent = Math.min(exponent * 10 + (b - '0'), Long.MAX_VALUE / 100);
      state = State.EXPONENT;
    } else if (sign && state == State.START) {
      negative = b == '-';
      state = State.WHOLE;
    } else if (sign && state == State.EXPONENT_START) {
      negativeExponent = b == '-';
      state = State.EXPONENT_SIGNED;
    } else if (b == '.' && inMantissa && state != State.FRACTION) {
      state = State.FRACTION;
    } else if ((b == 'e' || b == 'E') && inMantissa) {
      state = State.EXPONENT_START;
    } else {
      state = State.TEXT;
    }
  }

  /** Whether it is digits, with a sign or without. */
  boolean isOnlyDigits() {
    return anyDigit && state == State.WHOLE;
  }

  boolean isNumber() {
    return anyDigit
        && (state == State.WHOLE || state == State.FRACTION || state == State.EXPONENT)
        && Math.abs(power()) <= MAX_EXPONENT;
  }

  /** Doubles settle the clear cases; the rest is exact, so an error of just the bound passes. */
  boolean isWithin(Checker.Tolerance tolerance, Decimal answer) {
    double expected = answer.approximate();
    double actual = approximate();
    double bound = Math.max(tolerance.absolute(), tolerance.relative() * Math.abs(expected));
    double margin = ROUNDING_MARGIN * (Math.abs(expected) + Math.abs(actual));
    if (Math.abs(actual - expected) + margin <= bound) {
      return true;
    }
    BigDecimal exact = answer.exact();
    BigDecimal error = exact().subtract(exact, new MathContext(3 * KEPT_DIGITS)).abs();
    return error.compareTo(BigDecimal.valueOf(tolerance.absolute())) <= 0
        || error.compareTo(BigDecimal.valueOf(tolerance.relative()).multiply(exact.abs())) <= 0;
  }

  double nearestDouble() {
    double size =
        digitCount <= DOUBLE_DIGITS && power() <= 0 && power() >= -DOUBLE_DIGITS
            ? leadingDigits / PowersOfTen.VALUES[MAX_DOUBLE_POWER - (int) power()]
            : Double.parseDouble(digits() + "e" + power());
    return negative ? -size : size;
  }

  private void noteDigits(int count) {
    anyDigit = true;
    if (state == State.FRACTION) {
      shift -= count;
    } else {
      state = State.WHOLE;
    }
  }

  private void addLaterDigit(int b) {
    noteDigits(1);
    if (digitCount == KEPT_DIGITS) {
      shift++;
    } else {
      laterDigits[digitCount++ - LONG_DIGITS] = (char) b;
    }
  }

  private String digits() {
    return leadingDigits + new String(laterDigits, 0, Math.max(0, digitCount - LONG_DIGITS));
  }

  private long power() {
    return shift + (negativeExponent ? -exponent : exponent);
  }

  /** NaN where a double could overflow or lose the number. */
  private double approximate() {
    long power = power() + Math.max(0, digitCount - LONG_DIGITS);
    if (Math.abs(power) > MAX_DOUBLE_POWER) {
      return Double.NaN;
    }
    double size = leadingDigits * PowersOfTen.VALUES[(int) power + MAX_DOUBLE_POWER];
    return negative ? -size : size;
  }

  private BigDecimal exact() {
    if (digitCount == 0) {
      return BigDecimal.ZERO;
    }
    BigInteger size = new BigInteger(digits());
    return new BigDecimal(negative ? size.negate() : size, (int) -power());
  }

  /** Built on first use, which only comparisons with a tolerance reach. */
  private static final class PowersOfTen {
    static final double[] VALUES = new double[2 * MAX_DOUBLE_POWER + 1];

    static {
      for (int i = 0; i < VALUES.length; i++) {
        VALUES[i] = Math.pow(10, i - MAX_DOUBLE_POWER);
      }
    }
  }
}
