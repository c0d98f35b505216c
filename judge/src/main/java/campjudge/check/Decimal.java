package campjudge.check;

import campjudge.problem.Checker;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/**
 * Reads a token of any length, byte by byte, as a decimal number such as {@code -1.5e3}, {@code .5}
 * or {@code 5.}. Unlike Java's parser it takes no {@code NaN}, {@code 1f} or hexadecimal.
 */
final class Decimal {
  private static final int KEPT_DIGITS = 100;
  private static final int LONG_DIGITS = 18;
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

  private final char[] digits = new char[KEPT_DIGITS];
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

  void add(int b) {
    boolean inMantissa = state == State.START || state == State.WHOLE || state == State.FRACTION;
    boolean digit = b >= '0' && b <= '9';
    boolean sign = b == '+' || b == '-';
    if (digit && inMantissa) {
      addDigit(b);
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
    String size = "0" + new String(digits, 0, digitCount) + "e" + power();
    return negative ? -Double.parseDouble(size) : Double.parseDouble(size);
  }

  private void addDigit(int b) {
    anyDigit = true;
    if (state == State.FRACTION) {
      shift--;
    } else {
      state = State.WHOLE;
    }
    if (digitCount == KEPT_DIGITS) {
      shift++;
    } else if (digitCount > 0 || b != '0') {
      if (digitCount < LONG_DIGITS) {
        leadingDigits = leadingDigits * 10 + (b - '0');
      }
      digits[digitCount++] = (char) b;
    }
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
    BigInteger size = new BigInteger(new String(digits, 0, digitCount));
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
