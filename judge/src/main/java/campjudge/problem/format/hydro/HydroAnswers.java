package campjudge.problem.format.hydro;

import campjudge.problem.Rules;
import campjudge.problem.TextFiles;
import campjudge.problem.files.YamlNode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names of the files that are handed in for a Hydro problem of the type submit_answer. */
final class HydroAnswers {
  /** A case's input, and its id within its subtask. */
  record Case(int id, Path input) {}

  private HydroAnswers() {}

  static List<Rules.OutputName> names(YamlNode config, List<Case> cases) {
    YamlNode type = config.at("type");
    if (!config.at("subType").text().equals("multi")) {
      if (cases.stream().map(Case::input).distinct().count() > 1) {
        throw type.error(HydroMessage.ONE_ANSWER_FOR_SEVERAL.with());
      }
      return List.of();
    }
    String pattern = config.at("filename").text();
    List<Rules.OutputName> names =
        cases.stream()
            .map(test -> new Rules.OutputName(test.input(), name(pattern, test)))
            .distinct()
            .toList();
    Set<Path> inputs = new HashSet<>();
    Set<String> taken = new HashSet<>();
    for (Rules.OutputName name : names) {
      if (!name.name().matches("[\\w.-]{1,255}")
          || !inputs.add(name.input())
          || !taken.add(name.name())) {
        throw type.error(HydroMessage.ANSWER_NAMES.with(name.input().getFileName()));
      }
    }
    return names;
  }

  /** Without a pattern, the input file holds the name. */
  private static String name(String pattern, Case test) {
    if (pattern.matches("[\\w#.-]+")) {
      return pattern.replaceFirst("#", Integer.toString(test.id()));
    }
    return test.input().equals(HydroSubtasks.NO_FILE)
        ? ""
        : TextFiles.readSettings(test.input()).replaceAll("[^\\w.-]", "");
  }
}
