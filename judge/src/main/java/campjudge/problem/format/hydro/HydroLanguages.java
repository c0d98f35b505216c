package campjudge.problem.format.hydro;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Rules;
import campjudge.problem.SourceTypes;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** What a Hydro configuration says of languages, which it names as in {@code cc.cc14o2}. */
record HydroLanguages(YamlNode config, SourceTypes sources) {
  private static final List<String> RATES = List.of("time_limit_rate", "memory_limit_rate");

  /** Hydro names a language by its extension. The judge's table may lack these. */
  private static final Map<String, String> NAMES =
      Map.of("pas", "pascal", "rs", "rust", "kt", "kotlin");

  /** The judge's name for a language, and Hydro's for its dialects, the closest first. */
  private record Dialects(String language, List<String> patterns) {}

  private static final List<Dialects> LANGUAGES =
      List.of(
          new Dialects("c", List.of("c")),
          new Dialects("cpp", List.of("cc", "cc\\..*")),
          new Dialects("java", List.of("java")),
          new Dialects("python", List.of("py\\.py3", "py3?")),
          new Dialects("pascal", List.of("pas")),
          new Dialects("pypy", List.of("py\\.pypy3")),
          new Dialects("rust", List.of("rs")),
          new Dialects("go", List.of("go")));

  private String language(String dialect) {
    String family = dialect.split("\\.", -1)[0].toLowerCase(Locale.ROOT);
    return sources.languageOf(family).orElse(NAMES.getOrDefault(family, family));
  }

  /** The judge goes by a program's extension, so a stated language has to agree with it. */
  void requireExtension(YamlNode lang, String file) {
    if (lang.text().equals("py.py2")) {
      throw lang.error(HydroMessage.PYTHON2.with());
    }
    String extension = FilenameUtils.getExtension(file);
    if (!lang.text().equals("auto") && !language(lang.text()).equals(language(extension))) {
      throw lang.error(HydroMessage.WRONG_EXTENSION.with(file, lang.text()));
    }
  }

  /** Empty for all. */
  List<String> allowed() {
    return config.at("langs").words().stream().map(this::language).distinct().toList();
  }

  List<Rules.Rate> rates() {
    return LANGUAGES.stream()
        .filter(
            dialects ->
                RATES.stream()
                    .flatMap(key -> factors(key, dialects))
                    // Without a rate of its own, even one of 1, PyPy takes Python's.
                    .anyMatch(factor -> factor != 1 || dialects.language().equals("pypy")))
        .map(
            dialects ->
                new Rules.Rate(
                    dialects.language(),
                    factors(RATES.get(0), dialects).findFirst().orElse(1.0),
                    factors(RATES.get(1), dialects).findFirst().orElse(1.0)))
        .toList();
  }

  /** Where dialects that are one language here have different rates. */
  List<Message> guesses() {
    List<Message> guesses = new ArrayList<>();
    for (String key : RATES) {
      for (Dialects dialects : LANGUAGES) {
        List<Double> factors = factors(key, dialects).distinct().toList();
        if (factors.size() > 1) {
          guesses.add(
              HydroMessage.ONE_RATE.with(key, factors.get(0).toString(), dialects.language()));
        }
      }
    }
    return guesses;
  }

  private Stream<Double> factors(String key, Dialects dialects) {
    Map<String, YamlNode> rates = config.at(key).entries();
    return dialects.patterns().stream()
        .flatMap(
            pattern -> rates.entrySet().stream().filter(entry -> entry.getKey().matches(pattern)))
        .map(entry -> entry.getValue().as(HydroLanguages::factor));
  }

  private static double factor(String text) {
    double factor = Numbers.decimal(text);
    if (factor > 100 || (factor != 0 && factor < 0.01)) {
      throw new BadInputException(HydroMessage.BAD_RATE.with(text));
    }
    return factor == 0 ? 1 : factor;
  }
}
