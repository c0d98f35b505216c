package campjudge.problem.format.dmoj;

import campjudge.problem.files.Numbers;
import campjudge.problem.files.YamlNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The problem, a batch or a case in {@code init.yml}. Each inherits the keys of those around it.
 */
record DmojNode(YamlNode own, @Nullable DmojNode outer) {
  private static final List<String> KEYS =
      List.of(
          "archive",
          "test_cases",
          "pretest_test_cases",
          "batched",
          "dependencies",
          "in",
          "out",
          "points",
          "checker",
          "interactive",
          "signature_grader",
          "binary_data",
          "unbuffered",
          "output_limit_length",
          "output_prefix_length",
          "wall_time_factor",
          "short_circuit",
          "hints");

  DmojNode {
    own.forbid("generator", DmojMessage.GENERATOR.with());
    for (String key : List.of("custom_judge", "symlinks")) {
      own.forbid(key, DmojMessage.UNSUPPORTED_KEY.with(key));
    }
    own.allowOnly(KEYS);
  }

  Optional<YamlNode> get(String key) {
    return own.entries().containsKey(key) || outer == null ? own.get(key) : outer.get(key);
  }

  boolean isTrue(String key) {
    return get(key).map(YamlNode::isTrue).orElse(false);
  }

  double points() {
    return get("points").map(node -> node.as(Numbers::decimal)).orElse(1.0);
  }

  DmojNode child(YamlNode node) {
    return new DmojNode(node, this);
  }

  static YamlNode required(YamlNode node, String key) {
    return node.get(key).orElseThrow(() -> node.error(DmojMessage.NO_KEY.with(key)));
  }
}
