package campjudge.contest.intake;

import campjudge.contest.AdjustMessage;
import campjudge.contest.Adjustment;
import campjudge.contest.Contest;
import campjudge.message.Code;
import campjudge.message.Message;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Spelling;
import campjudge.problem.files.YamlNode;
import java.util.List;

/** Reads {@code adjust} in {@code contest.yaml}. */
final class AdjustList {
  private static final List<String> KEYS = List.of("student", "problem", "points", "reason");

  private AdjustList() {}

  static List<Contest.Appeal> read(
      List<YamlNode> items, List<String> students, List<String> problems) {
    return items.stream().map(item -> appeal(item, students, problems)).toList();
  }

  private static Contest.Appeal appeal(
      YamlNode item, List<String> students, List<String> problems) {
    if (!item.isMapping()) {
      throw item.error(AdjustMessage.NOT_AN_ADJUSTMENT.with());
    }
    item.entries()
        .forEach(
            (key, value) -> {
              if (!KEYS.contains(key) && value.isEmpty() && item.get("reason").isPresent()) {
                throw item.error(AdjustMessage.COMMA_IN_REASON.with(key));
              }
            });
    item.allowOnly(KEYS);
    String student = named(required(item, "student"), students, AdjustMessage.UNKNOWN_STUDENT);
    String problem = named(required(item, "problem"), problems, AdjustMessage.UNKNOWN_PROBLEM);
    String reason = required(item, "reason").text();
    return new Contest.Appeal(
        student, problem, required(item, "points").as(points -> Adjustment.parse(points, reason)));
  }

  private static YamlNode required(YamlNode item, String key) {
    return item.get(key).orElseThrow(() -> item.error(AdjustMessage.MISSING_KEY.with(key)));
  }

  /** Case, width and spaces may differ, if only one name can be meant. */
  private static String named(YamlNode node, List<String> names, Code ifUnknown) {
    String typed = Names.tidy(node.text());
    if (names.contains(typed)) {
      return typed;
    }
    String key = TypedNames.key(typed);
    List<String> alike = names.stream().filter(name -> TypedNames.key(name).equals(key)).toList();
    if (alike.isEmpty()) {
      throw node.error(ifUnknown.with(typed, Spelling.advice(typed, names)));
    }
    if (alike.size() > 1) {
      throw node.error(AdjustMessage.SEVERAL_STUDENTS.with(typed, Message.list(alike)));
    }
    return alike.get(0);
  }
}
