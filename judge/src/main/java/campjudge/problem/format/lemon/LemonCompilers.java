package campjudge.problem.format.lemon;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A Lemon task's choice of compilers. What a compiler is, with its flags and factors, is a setting
 * of the machine that Lemon runs on, so the file has only names.
 *
 * @param chosen each compiler's configuration, by the compiler's name
 */
record LemonCompilers(Map<String, String> chosen) {
  /** Those of LemonLime's presets. */
  static final List<Rules.Rate> RATES =
      List.of(new Rules.Rate("java", 5, 1), new Rules.Rate("python", 10, 5));

  private static final String DISABLED = "disable";

  /** How compilers are named, by our names for their languages. */
  private static final Map<String, String> NAMES =
      new TreeMap<>(
          Map.of(
              "c", "(?i)(gcc|clang|c)(?![a-z+]).*",
              "cpp", "(?i).*(\\+\\+|cpp).*",
              "pascal", "(?i).*(fpc|pas).*",
              "java", "(?i).*(jdk|java).*",
              "python", "(?i).*py.*",
              "rust", "(?i).*rust.*",
              "go", "(?i)(gcc)?go(lang)?(?![a-z]).*"));

  /** Those that may be used; empty for all. */
  List<String> languages() {
    List<String> allowed = NAMES.keySet().stream().filter(this::allows).toList();
    if (allowed.isEmpty()) {
      throw new BadInputException(LemonMessage.NO_COMPILER.with());
    }
    return allowed.size() == NAMES.size() ? List.of() : allowed;
  }

  private boolean allows(String language) {
    List<String> configurations =
        chosen.entrySet().stream()
            .filter(compiler -> compiler.getKey().matches(NAMES.getOrDefault(language, "")))
            .map(Map.Entry::getValue)
            .toList();
    return configurations.isEmpty() || !configurations.stream().allMatch(DISABLED::equals);
  }

  List<Message> guesses() {
    List<Message> guesses = new ArrayList<>();
    if (allows("java")) {
      guesses.add(LemonMessage.JAVA_RATE.with());
    }
    if (allows("python")) {
      guesses.add(LemonMessage.PYTHON_RATE.with());
    }
    chosen.forEach(
        (compiler, configuration) -> {
          if (!configuration.equals(DISABLED) && !configuration.equals("default")) {
            guesses.add(LemonMessage.OWN_FLAGS.with(compiler, configuration));
          } else if (configuration.equals(DISABLED)
              && NAMES.values().stream().noneMatch(compiler::matches)) {
            guesses.add(LemonMessage.UNKNOWN_COMPILER.with(compiler));
          }
        });
    return guesses;
  }
}
