package campjudge.problem;

import campjudge.message.Code;
import campjudge.message.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations and sizes as people type them. */
public final class Units {
  private static final Pattern QUANTITY =
      Pattern.compile("(\\d{1,20}(?:\\.\\d{0,20})?|\\.\\d{1,20}) *([a-z]*)");
  private static final long MAX_MILLIS = 3_600_000;
  private static final long MAX_BYTES = 1L << 40;

  private Units() {}

  /** Reads {@code 1.5s} or {@code 500ms}. */
  public static long parseMillis(String text) {
    Quantity quantity = Quantity.of(text, ProblemMessage.A_TIME.with());
    long unit =
        switch (quantity.unit()) {
          case "ms" -> 1;
          case "s", "sec", "secs", "second", "seconds" -> 1000;
          default -> throw quantity.badUnit();
        };
    return quantity.times(unit, MAX_MILLIS, ProblemMessage.TIME_OUT_OF_RANGE);
  }

  /** Reads {@code 256m}, {@code 256MB} or {@code 1GiB}. As in contests, all units are binary. */
  public static long parseBytes(String text) {
    Quantity quantity = Quantity.of(text, ProblemMessage.A_SIZE.with());
    long unit =
        switch (quantity.unit()) {
          case "b" -> 1;
          case "k", "kb", "kib" -> 1L << 10;
          case "m", "mb", "mib" -> 1L << 20;
          case "g", "gb", "gib" -> 1L << 30;
          default -> throw quantity.badUnit();
        };
    return quantity.times(unit, MAX_BYTES, ProblemMessage.SIZE_OUT_OF_RANGE);
  }

  private record Quantity(String text, Message expected, BigDecimal number, String unit) {
    static Quantity of(String text, Message expected) {
      // Chinese keyboards type full-width digits and letters.
      String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
      Matcher parts = QUANTITY.matcher(plain.strip().toLowerCase(Locale.ROOT));
      if (!parts.matches()) {
        throw new BadInputException(ProblemMessage.NOT_A_QUANTITY.with(text, expected));
      }
      return new Quantity(text, expected, new BigDecimal(parts.group(1)), parts.group(2));
    }

    BadInputException badUnit() {
      Code fault = unit.isEmpty() ? ProblemMessage.NO_UNIT : ProblemMessage.UNKNOWN_UNIT;
      return new BadInputException(fault.with(text, expected));
    }

    long times(long factor, long max, Code outOfRange) {
      BigDecimal value = number.multiply(BigDecimal.valueOf(factor));
      if (value.compareTo(BigDecimal.ONE) < 0 || value.compareTo(BigDecimal.valueOf(max)) > 0) {
        throw new BadInputException(outOfRange.with(text));
      }
      return value.setScale(0, RoundingMode.HALF_UP).longValueExact();
    }
  }
}
