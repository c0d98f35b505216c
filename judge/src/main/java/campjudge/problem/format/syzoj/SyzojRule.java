package campjudge.problem.format.syzoj;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.TestFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which tests there are and how they score, as {@code data.yml} or the older {@code data_rule.txt}
 * has it. In a file's name, # stands for the case; an empty name is no file.
 *
 * @param handIn what the site calls a contestant's output, if the task is output-only
 */
record SyzojRule(List<Part> subtasks, String input, String answer, String handIn) {
  private static final List<String> TYPES = List.of("sum", "min", "mul");
  private static final Pattern HEAD = Pattern.compile("(sum|min|mul|):(\\d{1,9}(?:\\.\\d+)?)?");

  record Part(String type, double points, List<String> cases) {}

  static SyzojRule of(YamlNode config) {
    List<Part> parts = new ArrayList<>();
    for (YamlNode node : config.items("subtasks")) {
      node.allowOnly(List.of("score", "type", "cases"));
      parts.add(
          new Part(
              required(node, "type").oneOf(TYPES),
              required(node, "score").as(Numbers::decimal),
              required(node, "cases").items().stream().map(YamlNode::text).toList()));
    }
    return new SyzojRule(
        parts,
        name(config.at("inputFile").text()),
        name(config.at("outputFile").text()),
        name(config.at("userOutput").text()));
  }

  static YamlNode required(YamlNode node, String key) {
    return node.get(key).orElseThrow(() -> node.error(SyzojMessage.NO_KEY.with(key)));
  }

  static SyzojRule ofLines(Path file) {
    List<String> lines =
        TextFiles.readSettings(file).lines().map(String::strip).filter(s -> !s.isEmpty()).toList();
    int names = lines.size() > 3 && isName(lines.get(lines.size() - 3)) ? 3 : 2;
    int count = lines.size() - names;
    if (count < 1) {
      throw new BadInputException(file, SyzojMessage.SHORT_RULE.with());
    }
    List<Part> parts = new ArrayList<>();
    for (String line : lines.subList(0, count)) {
      List<String> words = List.of(line.split("\\s+"));
      Matcher head = HEAD.matcher(words.get(0));
      if (head.matches()) {
        double points = head.group(2) == null ? 0 : Double.parseDouble(head.group(2));
        parts.add(
            new Part(
                head.group(1).isEmpty() ? "sum" : head.group(1),
                // SYZOJ takes 0 points as none stated.
                points > 0 ? points : TestFiles.FULL_SCORE / (lines.size() - 2),
                words.subList(1, words.size())));
      } else if (words.get(0).contains(":")) {
        throw new BadInputException(file, SyzojMessage.BAD_RULE.with(words.get(0)));
      } else {
        parts.add(new Part("sum", TestFiles.FULL_SCORE, words));
      }
    }
    return new SyzojRule(
        parts,
        name(lines.get(count)),
        name(lines.get(count + 1)),
        names == 3 ? lines.get(count + 2) : "");
  }

  private static boolean isName(String line) {
    return line.contains("#") || line.equals("-");
  }

  private static String name(String typed) {
    return typed.equals("-") ? "" : typed;
  }
}
