package campjudge.problem.format.dmoj;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.files.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Turns {@code test_cases} that are patterns over the archive's names into the list they mean. */
final class DmojPatterns {
  private static final String NUMBERS =
      ".*?(?:(?:^|\\W)(?<batch>\\d+)[^\\d\\s]+)?(?<case>\\d+)[^\\d\\s]*$";

  /** Words come before numbers. */
  private static final Comparator<String> ORDER =
      Comparator.comparing(DmojPatterns::isNumber)
          .thenComparing(id -> isNumber(id) ? id.length() : 0)
          .thenComparing(Comparator.naturalOrder());

  private final Path file;
  private final YamlNode settings;
  private final Map<String, Map<String, Map<String, YamlNode>>> groups = new TreeMap<>(ORDER);
  private final Set<String> batches = new HashSet<>();

  private DmojPatterns(Path file, YamlNode settings) {
    this.file = file;
    this.settings = settings.allowOnly(List.of("input_format", "output_format", "case_points"));
  }

  static List<YamlNode> cases(Path file, YamlNode settings, List<String> names) {
    var patterns = new DmojPatterns(file, settings);
    patterns.match("in", "input_format", names);
    patterns.match("out", "output_format", names);
    return patterns.cases();
  }

  private void match(String role, String key, List<String> names) {
    Pattern pattern =
        settings
            .get(key, DmojPatterns::compile)
            .orElseGet(() -> compile("^(?=.*?\\." + role + "|" + role + ")" + NUMBERS));
    for (String name : names) {
      Matcher found = pattern.matcher(name);
      if (!found.lookingAt()) {
        continue;
      }
      String id = group(found, "case").orElseThrow(() -> error(DmojMessage.BAD_PATTERN.with()));
      Optional<String> batch = group(found, "batch");
      batch.ifPresent(batches::add);
      YamlNode earlier =
          groups
              .computeIfAbsent(batch.orElse(id), unused -> new TreeMap<>(ORDER))
              .computeIfAbsent(id, unused -> new HashMap<>())
              .put(role, new YamlNode(file, 1, new YamlNode.Scalar(name)));
      if (earlier != null) {
        throw error(DmojMessage.SAME_CASE.with(earlier.text(), name));
      }
    }
  }

  private List<YamlNode> cases() {
    List<YamlNode> points = settings.items("case_points");
    if (!points.isEmpty() && points.size() < groups.size()) {
      throw error(DmojMessage.FEW_POINTS.with());
    }
    List<YamlNode> parts = new ArrayList<>();
    groups.forEach(
        (id, cases) -> {
          List<YamlNode> items = cases.values().stream().map(this::pair).toList();
          Map<String, YamlNode> part = new HashMap<>();
          if (batches.contains(id)) {
            part.put("batched", new YamlNode(file, 1, new YamlNode.Sequence(items)));
          } else {
            part.putAll(items.get(0).entries());
          }
          if (!points.isEmpty()) {
            part.put("points", points.get(parts.size()));
          }
          parts.add(new YamlNode(file, 1, new YamlNode.Mapping(part)));
        });
    return parts;
  }

  private YamlNode pair(Map<String, YamlNode> files) {
    if (!files.containsKey("in")) {
      throw error(DmojMessage.UNPAIRED.with(files.values().iterator().next().text()));
    }
    return new YamlNode(file, 1, new YamlNode.Mapping(files));
  }

  private static Pattern compile(String python) {
    try {
      return Pattern.compile(
          python.replace("(?P<", "(?<").replaceAll("\\(\\?P=(\\w+)\\)", "\\\\k<$1>"),
          Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
    } catch (PatternSyntaxException e) {
      throw new BadInputException(DmojMessage.BAD_PATTERN.with());
    }
  }

  private static Optional<String> group(Matcher found, String name) {
    return found.pattern().pattern().contains("(?<" + name + ">")
        ? Optional.ofNullable(found.group(name))
            .map(id -> isNumber(id) ? id.replaceFirst("^0+(?=.)", "") : id)
        : Optional.empty();
  }

  private static boolean isNumber(String id) {
    return !id.isEmpty() && id.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  private BadInputException error(Message why) {
    return new BadInputException(file, why);
  }
}
