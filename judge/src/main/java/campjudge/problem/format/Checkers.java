package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/** The ways in which packages name a built-in comparison. */
final class Checkers {
  private static final List<String> NAMES = List.of("lines", "tokens", "exact", "float 1e-6");

  private Checkers() {}

  /** The value of {@code checker} in {@code judge.yaml}. */
  static Checker named(String text) {
    String[] words = text.strip().toLowerCase(Locale.ROOT).split("\\h+", 2);
    if (words[0].equals("float")) {
      if (words.length == 1) {
        throw new BadInputException("float needs a tolerance, as in 'float 1e-6'");
      }
      double tolerance = tolerance(words[1]);
      return new Checker.Tokens(true, false, new Checker.Tolerance(tolerance, tolerance));
    }
    return switch (String.join(" ", words)) {
      case "lines" -> new Checker.Lines();
      case "tokens" -> new Checker.Tokens(true, false, null);
      case "exact" -> new Checker.Exact();
      default ->
          throw new BadInputException(
              text.contains(".") || text.contains("/")
                  ? "checker programs such as '" + text + "' are not supported yet"
                  : "unknown checker '" + text + "'; " + Spelling.advice(text, NAMES));
    };
  }

  /** The ICPC default validator after it is given more flags. */
  static Checker.Tokens withFlags(Checker.Tokens base, YamlNode node) {
    boolean caseSensitive = base.caseSensitive();
    boolean spaceSensitive = base.spaceSensitive();
    Checker.Tolerance tolerance = base.tolerance();
    for (Iterator<String> flags = node.words().iterator(); flags.hasNext(); ) {
      String flag = flags.next();
      switch (flag) {
        case "case_sensitive" -> caseSensitive = true;
        case "space_change_sensitive" -> spaceSensitive = true;
        case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance" -> {
          double value;
          try {
            value = tolerance(flags.hasNext() ? flags.next() : "");
          } catch (BadInputException e) {
            throw node.error(flag + ": " + e.getMessage());
          }
          Checker.Tolerance old = tolerance != null ? tolerance : new Checker.Tolerance(0, 0);
          tolerance =
              new Checker.Tolerance(
                  flag.contains("relative") ? old.absolute() : value,
                  flag.contains("absolute") ? old.relative() : value);
        }
        default -> throw node.error("the default validator has no flag '" + flag + "'");
      }
    }
    return new Checker.Tokens(caseSensitive, spaceSensitive, tolerance);
  }

  private static double tolerance(String text) {
    double value;
    try {
      value = new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      value = Double.NaN;
    }
    if (!Double.isFinite(value) || value < 0) {
      throw new BadInputException("'" + text + "' is not a tolerance such as 1e-6");
    }
    return value;
  }
}
