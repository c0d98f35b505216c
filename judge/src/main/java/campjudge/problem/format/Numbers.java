package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Units;
import java.util.regex.Pattern;

/** Numbers in packages' settings. */
final class Numbers {
  private static final Pattern PLAIN = Pattern.compile("\\d{1,15}(\\.\\d*)?|\\.\\d+");

  private Numbers() {}

  /** A score or a factor. */
  static double decimal(String text) {
    if (!PLAIN.matcher(text.strip()).matches()) {
      throw new BadInputException("'" + text + "' is not a number such as 10 or 2.5");
    }
    return Double.parseDouble(text);
  }

  static int whole(String text) {
    if (!text.strip().matches("\\d{1,9}")) {
      throw new BadInputException("'" + text + "' is not a whole number");
    }
    return Integer.parseInt(text.strip());
  }

  /** A time that is in the given unit unless it names one. */
  static long millis(String text, String unit) {
    return Units.parseMillis(withUnit(text, unit));
  }

  /** A size that is in the given unit unless it names one. */
  static long bytes(String text, String unit) {
    return Units.parseBytes(withUnit(text, unit));
  }

  private static String withUnit(String text, String unit) {
    return PLAIN.matcher(text.strip()).matches() ? text.strip() + unit : text;
  }
}
