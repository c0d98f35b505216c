package campjudge.problem.files;

import campjudge.problem.BadInputException;
import campjudge.problem.Units;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Numbers in settings. Chinese keyboards may type their digits in full width. */
public final class Numbers {
  private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");
  private static final Pattern PLAIN = Pattern.compile("\\d{1,15}(\\.\\d*)?|\\.\\d+");
  private static final Pattern SIGNED = Pattern.compile("[+-]?(" + PLAIN + ")([eE][+-]?\\d{1,2})?");

  private Numbers() {}

  /** A score or a factor, which is not negative. */
  public static double decimal(String text) {
    return Double.parseDouble(matching(PLAIN, text, FilesMessage.NOT_DECIMAL));
  }

  public static int whole(String text) {
    return Integer.parseInt(matching(WHOLE, text, FilesMessage.NOT_WHOLE));
  }

  /** May have a sign and an exponent. */
  public static double finite(String text) {
    return Double.parseDouble(matching(SIGNED, text, FilesMessage.NOT_FINITE));
  }

  public static double finiteOrInfinite(String text) {
    return switch (text) {
      case "inf", "+inf" -> Double.POSITIVE_INFINITY;
      case "-inf" -> Double.NEGATIVE_INFINITY;
      default -> finite(text);
    };
  }

  /** A time that is in the given unit unless it names one. */
  public static long millis(String text, String unit) {
    return Units.parseMillis(withUnit(text, unit));
  }

  /** A size that is in the given unit unless it names one. */
  public static long bytes(String text, String unit) {
    return Units.parseBytes(withUnit(text, unit));
  }

  public static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
  }

  private static String withUnit(String text, String unit) {
    return PLAIN.matcher(plain(text)).matches() ? plain(text) + unit : text;
  }

  private static String matching(Pattern form, String text, FilesMessage refusal) {
    String plain = plain(text);
    if (!form.matcher(plain).matches()) {
      throw new BadInputException(refusal.with(text));
    }
    return plain;
  }
}
