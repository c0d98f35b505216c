package campjudge.practice.shrink;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Numbers as they are written in inputs, and simpler ones to try in their place. */
final class Numbers {
  /** Longer ones are shortened as strings first. */
  private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9]\\d{0,39})(?:\\.\\d{1,40})?");

  private Numbers() {}

  /** The value of up to nine digits with no leading zero, or -1. A pattern would be too slow. */
  static int smallNatural(String text) {
    if (text.isEmpty() || text.length() > 9 || (text.length() > 1 && text.charAt(0) == '0')) {
      return -1;
    }
    int value = 0;
    for (int i = 0; i < text.length(); i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = 10 * value + digit;
    }
    return value;
  }

  static boolean isNumber(String text) {
    return smallNatural(text) >= 0 || NUMBER.matcher(text).matches();
  }

  /**
   * Numbers nearer to zero, nearest first. A refusal is far cheaper than a success, so this takes
   * about one success a digit where bisection would take one for every two bits.
   */
  static List<String> simplerThan(String text) {
    var number = new BigDecimal(text);
    BigInteger size = number.unscaledValue().abs();
    var sizes = new TreeSet<BigInteger>();
    for (BigInteger unit = BigInteger.ONE;
        unit.compareTo(size) <= 0;
        unit = unit.multiply(BigInteger.TEN)) {
      BigInteger above = size.subtract(size.mod(unit.multiply(BigInteger.TEN)));
      BigInteger below = size.mod(unit);
      sizes.addAll(List.of(unit, unit.subtract(BigInteger.ONE), below, size.divide(unit)));
      for (int digit = 0; digit <= 9; digit++) {
        BigInteger round = above.add(unit.multiply(BigInteger.valueOf(digit)));
        sizes.addAll(List.of(BigInteger.valueOf(digit), round, round.add(below)));
        sizes.add(round.add(unit).subtract(BigInteger.ONE));
      }
    }
    List<String> simpler = new ArrayList<>();
    if (number.scale() > 0) {
      simpler.addAll(List.of("0", "1", number.toBigInteger().toString()));
      for (int end = text.indexOf('.') + 2; end < text.length(); end++) {
        simpler.add(new BigDecimal(text.substring(0, end)).toPlainString());
      }
    }
    for (BigInteger smaller : sizes.headSet(size)) {
      BigInteger signed = number.signum() < 0 ? smaller.negate() : smaller;
      simpler.add(new BigDecimal(signed, number.scale()).toPlainString());
    }
    if (number.signum() < 0) {
      simpler.add(text.substring(1));
    }
    return simpler;
  }

  /** Small numbers in the same order as these, and with the same signs. */
  static Map<String, String> ranks(Collection<String> numbers) {
    Map<String, String> ranks = new HashMap<>();
    int[] seen = new int[3];
    for (BigDecimal number :
        numbers.stream()
            .map(BigDecimal::new)
            .sorted(Comparator.comparing(BigDecimal::abs))
            .toList()) {
      int sign = number.signum();
      ranks.put(number.toPlainString(), Integer.toString(sign * ++seen[sign + 1]));
    }
    return ranks;
  }
}
