package campjudge.problem.format.stated;

import campjudge.problem.Group;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.Spelling;
import campjudge.problem.files.YamlNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * One item of {@code subtasks}.
 *
 * @param needs the names of other subtasks, as those spell them
 */
record StatedSubtask(
    String name, double score, Group.Aggregation rule, YamlNode tests, List<String> needs) {
  static List<StatedSubtask> allIn(YamlNode list) {
    Map<String, YamlNode> items = new LinkedHashMap<>();
    Map<String, String> names = new LinkedHashMap<>();
    for (YamlNode item : list.items()) {
      if (!item.isMapping()) {
        throw item.error(StatedMessage.SUBTASK_FORM.with());
      }
      item.allowOnly(List.of("name", "score", "tests", "rule", "needs"));
      String name = item.get("name", String::strip).orElse(Integer.toString(items.size() + 1));
      if (names.put(TypedNames.key(name), name) != null) {
        throw item.error(StatedMessage.SUBTASK_TWICE.with(name));
      }
      items.put(name, item);
    }
    if (items.isEmpty()) {
      throw list.error(StatedMessage.SUBTASK_FORM.with());
    }
    Map<String, StatedSubtask> subtasks = new LinkedHashMap<>();
    items.forEach((name, item) -> subtasks.put(name, of(name, item, names)));
    items.forEach(
        (name, item) -> {
          if (needsItself(name, subtasks)) {
            throw item.at("needs").error(StatedMessage.CIRCULAR_NEED.with(name));
          }
        });
    return List.copyOf(subtasks.values());
  }

  private static StatedSubtask of(String name, YamlNode item, Map<String, String> names) {
    for (String key : List.of("score", "tests")) {
      if (item.items(key).isEmpty()) {
        throw item.error(StatedMessage.SUBTASK_LACKS.with(name, key));
      }
    }
    List<String> needs = new ArrayList<>();
    for (YamlNode need : item.items("needs")) {
      String text = need.text();
      for (String word :
          names.containsKey(TypedNames.key(text)) ? List.of(text) : TestSelector.split(text)) {
        String other = names.get(TypedNames.key(word));
        if (other == null) {
          throw need.error(
              StatedMessage.UNKNOWN_NEED.with(
                  word, Spelling.advice(word, List.copyOf(names.values()))));
        }
        needs.add(other);
      }
    }
    boolean sum =
        item.get("rule")
            .filter(rule -> rule.oneOf(List.of("min", "sum")).equals("sum"))
            .isPresent();
    return new StatedSubtask(
        name,
        item.at("score").as(Numbers::decimal),
        sum ? Group.Aggregation.SUM : Group.Aggregation.MIN,
        item.at("tests"),
        needs.stream().distinct().toList());
  }

  private static boolean needsItself(String name, Map<String, StatedSubtask> subtasks) {
    Set<String> needed = new HashSet<>();
    for (Deque<String> next = new ArrayDeque<>(List.of(name)); !next.isEmpty(); ) {
      for (String other : Objects.requireNonNull(subtasks.get(next.remove())).needs()) {
        if (needed.add(other)) {
          next.add(other);
        }
      }
    }
    return needed.contains(name);
  }
}
