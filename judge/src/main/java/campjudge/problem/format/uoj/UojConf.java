package campjudge.problem.format.uoj;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.files.FilesMessage;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.Spelling;
import campjudge.problem.files.YamlNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A {@code problem.conf}: keys and values. A key that ends in a number is for that test or subtask.
 */
record UojConf(Path file, YamlNode values) {
  private static final List<String> KEYS =
      List.of(
          "use_builtin_judger",
          "use_builtin_checker",
          "n_tests",
          "n_ex_tests",
          "n_sample_tests",
          "n_subtasks",
          "input_pre",
          "input_suf",
          "output_pre",
          "output_suf",
          "time_limit",
          "memory_limit",
          "output_limit",
          "point_score",
          "subtask_score",
          "submit_answer",
          "with_implementer",
          "token",
          "answer_unit_name",
          "interaction_mode",
          "score_type");
  private static final Pattern NUMBERED =
      Pattern.compile(
          "((time|memory|output)_limit_-?|(point_score|subtask_(score|end|type|dependence(_\\d+)?))_)\\d+");

  /**
   * They bear only on what the site shows, on hacks, or on the limits of the problem's programs.
   */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "show_\\w+|check_existence_only_in_sample_test|validate_input_before_test"
              + "|subtask_used_time_type_\\d+"
              + "|(checker|interactor|validator|standard|judger)_(time|memory|output)_limit(_-?\\d+)?");

  private static final Pattern UNSUPPORTED =
      Pattern.compile(
          "(readable|writable|output_file_id|output_gen)(_\\w+)?|disable_program_input");

  static UojConf read(Path file) {
    Map<String, YamlNode> entries = new LinkedHashMap<>();
    int number = 0;
    for (String line : TextFiles.readSettings(file).lines().toList()) {
      number++;
      String[] words =
          line.isBlank() || line.strip().startsWith("#")
              ? new String[0]
              : line.strip().split("\\s+", -1);
      if (words.length % 2 != 0) {
        throw new BadInputException(
            file, number, UojMessage.NO_VALUE.with(words[words.length - 1]));
      }
      for (int i = 0; i < words.length; i += 2) {
        entries.put(words[i], new YamlNode(file, number, new YamlNode.Scalar(words[i + 1])));
      }
    }
    var conf = new UojConf(file, new YamlNode(file, 1, new YamlNode.Mapping(entries)));
    if (!conf.isOn("use_builtin_judger")) {
      throw conf.error(UojMessage.CUSTOM_JUDGER.with());
    }
    entries.forEach(UojConf::requireKnown);
    return conf;
  }

  private static void requireKnown(String key, YamlNode value) {
    if (UNSUPPORTED.matcher(key).matches()) {
      throw value.error(UojMessage.UNSUPPORTED_KEY.with(key));
    }
    if (key.equals("score_type") && !value.text().equals("int")) {
      throw value.error(UojMessage.UNSUPPORTED_KEY.with(key + " " + value.text()));
    }
    if (!KEYS.contains(key)
        && !NUMBERED.matcher(key).matches()
        && !HARMLESS.matcher(key).matches()) {
      throw value.error(FilesMessage.UNKNOWN_KEY.with(key, Spelling.advice(key, KEYS)));
    }
  }

  boolean isOn(String key) {
    return values.get(key).map(node -> node.oneOf(List.of("on", "off")).equals("on")).orElse(false);
  }

  String text(String key, String otherwise) {
    return values.get(key).map(YamlNode::text).orElse(otherwise);
  }

  int whole(String key, int otherwise) {
    return values.get(key, Numbers::whole).orElse(otherwise);
  }

  /** The value for one test or subtask, or else the one for all. */
  <T> Optional<T> of(String key, int number, Function<String, T> conversion) {
    return values.get(key + "_" + number, conversion).or(() -> values.get(key, conversion));
  }

  BadInputException error(Message why) {
    return new BadInputException(file, why);
  }
}
