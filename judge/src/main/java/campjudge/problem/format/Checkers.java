package campjudge.problem.format;

import campjudge.message.CommonMessage;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Protocol;
import campjudge.problem.StockChecker;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.Spelling;
import campjudge.problem.files.YamlNode;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The ways in which packages name a checker. */
public final class Checkers {
  private static final List<String> NAMES =
      Stream.concat(
              Stream.of("lines", "tokens", "exact", "strict", "float 1e-6"),
              Arrays.stream(StockChecker.values()).map(StockChecker::label))
          .toList();

  private Checkers() {}

  /** The value of {@code checker} in {@code judge.yaml}. */
  static Checker of(YamlNode node, ProblemFolder folder) {
    if (!node.isMapping()) {
      return node.as(text -> named(text, folder));
    }
    node.allowOnly(List.of("source", "protocol"));
    Tool program =
        node.get("source")
            .orElseThrow(() -> node.error(SettingsMessage.NO_CHECKER_SOURCE.with()))
            .as(text -> tool(text, folder));
    YamlNode protocol = node.get("protocol").orElse(null);
    if (protocol == null) {
      return Checker.External.assumed(program, Protocol.TESTLIB);
    }
    return program(
        program,
        Protocol.NAMED.stream()
            .filter(known -> known.label().equalsIgnoreCase(protocol.text()))
            .findFirst()
            .orElseThrow(
                () -> protocol.unknown(Protocol.NAMED.stream().map(Protocol::label).toList())));
  }

  /** A checker whose protocol the package states, by name or by its format. */
  public static Checker program(Tool source, Protocol protocol) {
    return new Checker.External(List.of(source), protocol, List.of());
  }

  private static Checker named(String text, ProblemFolder folder) {
    String[] words = text.strip().toLowerCase(Locale.ROOT).split("\\h+", 2);
    if (words[0].equals("float")) {
      if (words.length == 1) {
        throw new BadInputException(SettingsMessage.NO_TOLERANCE.with());
      }
      double tolerance = tolerance(words[1]);
      return new Checker.Tokens(true, false, new Checker.Tolerance(tolerance, tolerance));
    }
    return switch (String.join(" ", words)) {
      case "lines" -> new Checker.Lines();
      case "tokens" -> new Checker.Tokens(true, false, null);
      case "exact" -> new Checker.Exact();
      case "strict" -> new Checker.Strict();
      default ->
          StockChecker.named(String.join(" ", words))
              .<Checker>map(Checker.Stock::new)
              .orElseGet(() -> assumedTestlib(text, folder));
    };
  }

  private static Checker assumedTestlib(String text, ProblemFolder folder) {
    Path path = folder.inside(Locations.resolve(folder.root(), text));
    if (!text.contains(".") && !text.contains("/") && !Files.exists(path)) {
      throw new BadInputException(
          SettingsMessage.UNKNOWN_CHECKER.with(text, Spelling.advice(text, NAMES)));
    }
    return Checker.External.assumed(tool(text, folder), Protocol.TESTLIB);
  }

  /** The file or folder that the package names, relative to its root. */
  public static Tool tool(String text, ProblemFolder folder) {
    Path path = folder.inside(Locations.resolve(folder.root(), text));
    return Tools.of(folder, Files.isDirectory(path) ? path : folder.declared(folder.root(), text));
  }

  /** The ICPC default validator after it is given more flags. */
  public static Checker.Tokens withFlags(Checker.Tokens base, YamlNode node) {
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
            throw node.error(CommonMessage.ABOUT.with(flag, e.reason()));
          }
          Checker.Tolerance old = tolerance != null ? tolerance : new Checker.Tolerance(0, 0);
          tolerance =
              new Checker.Tolerance(
                  flag.contains("relative") ? old.absolute() : value,
                  flag.contains("absolute") ? old.relative() : value);
        }
        default -> throw node.error(SettingsMessage.UNKNOWN_FLAG.with(flag));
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
      throw new BadInputException(SettingsMessage.BAD_TOLERANCE.with(text));
    }
    return value;
  }
}
