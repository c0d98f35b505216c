package campjudge.problem.format.hydro;

import campjudge.problem.BadInputException;
import campjudge.problem.Rules;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** What a Hydro configuration says of languages, which it names as in {@code cc.cc14o2}. */
final class HydroLanguages {
  private static final List<String> RATES = List.of("time_limit_rate", "memory_limit_rate");

  /** The judge's names, by Hydro's and by the extensions of sources, where they differ. */
  private static final Map<String, String> NAMES =
      Map.of(
          "cc", "cpp", "cxx", "cpp", "py", "python", "py3", "python", "pas", "pascal", "rs", "rust",
          "kt", "kotlin");

  /** The judge's name for a language, and Hydro's for its dialects, the closest first. */
  private record Dialects(String language, List<String> patterns) {}

  private static final List<Dialects> LANGUAGES =
      List.of(
          new Dialects("c", List.of("c")),
          new Dialects("cpp", List.of("cc", "cc\\..*")),
          new Dialects("java", List.of("java")),
          new Dialects("python", List.of("py\\.py3", "py3?")),
          new Dialects("pascal", List.of("pas")));

  private final YamlNode config;

  HydroLanguages(YamlNode config) {
    this.config = config;
  }

  private static String language(String dialect) {
    String family = dialect.split("\\.", -1)[0];
    return NAMES.getOrDefault(family, family);
  }

  /** The judge goes by a program's extension, so a stated language has to agree with it. */
  static void requireFit(YamlNode lang, String file) {
    if (lang.text().equals("py.py2")) {
      throw lang.error("programs in Python 2 are not supported");
    }
    String extension = FilenameUtils.getExtension(file).toLowerCase(Locale.ROOT);
    if (!lang.text().equals("auto") && !language(lang.text()).equals(language(extension))) {
      throw lang.error(file + " is not named like a source in '" + lang.text() + "'; rename it");
    }
  }

  /** Empty for all. */
  List<String> allowed() {
    return config.get("langs").map(YamlNode::words).orElse(List.of()).stream()
        .map(HydroLanguages::language)
        .distinct()
        .toList();
  }

  List<Rules.Rate> rates() {
    return LANGUAGES.stream()
        .map(
            dialects ->
                new Rules.Rate(
                    dialects.language(),
                    factors(RATES.get(0), dialects).findFirst().orElse(1.0),
                    factors(RATES.get(1), dialects).findFirst().orElse(1.0)))
        .filter(rate -> rate.time() != 1 || rate.memory() != 1)
        .toList();
  }

  /** Where dialects that are one language here have different rates. */
  List<String> guesses() {
    List<String> guesses = new ArrayList<>();
    for (String key : RATES) {
      for (Dialects dialects : LANGUAGES) {
        List<Double> factors = factors(key, dialects).distinct().toList();
        if (factors.size() > 1) {
          guesses.add(key + " " + factors.get(0) + " for all " + dialects.language());
        }
      }
    }
    return guesses;
  }

  private Stream<Double> factors(String key, Dialects dialects) {
    Map<String, YamlNode> rates = config.get(key).map(YamlNode::entries).orElse(Map.of());
    return dialects.patterns().stream()
        .flatMap(
            pattern -> rates.entrySet().stream().filter(entry -> entry.getKey().matches(pattern)))
        .map(entry -> entry.getValue().as(HydroLanguages::factor));
  }

  private static double factor(String text) {
    double factor = Numbers.decimal(text);
    if (factor > 100 || (factor != 0 && factor < 0.01)) {
      throw new BadInputException("the rate " + text + " is out of range; use 0.01 to 100");
    }
    return factor == 0 ? 1 : factor;
  }
}
