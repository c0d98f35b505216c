package campjudge.author;

import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Group.Aggregation;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out an exported package's {@code data} folder. Tests are returned by their new names. */
final class ExportedData {
  private static final String GROUP_FILE = "/test_group.yaml";
  private static final List<String> LEGACY_KEYS =
      List.of(
          "on_reject",
          "grading",
          "grader_flags",
          "accept_score",
          "reject_score",
          "range",
          "input_validator_flags");

  /**
   * Tests that become one group.
   *
   * @param subtask its name if it is all or nothing; null if its tests, of equal worth, are summed
   */
  private record Part(
      @Nullable String subtask, List<TestCase> tests, double worth, List<String> requires) {}

  private final Problem problem;
  private final Archive archive;
  private final Map<String, TestCase> placed = new LinkedHashMap<>();
  private final List<Part> parts = new ArrayList<>();

  /** The groups that may be required, by their old names. */
  private final Map<String, String> requirable = new HashMap<>();

  ExportedData(Problem problem, Archive archive) {
    this.problem = problem;
    this.archive = archive;
  }

  /** For a package that is in the standard's layout already. */
  Map<String, TestCase> copy() throws IOException {
    TestCase first = problem.tests().get(0);
    Path data = first.input().toAbsolutePath();
    for (int depth = Path.of(first.name()).getNameCount(); depth > 0; depth--) {
      data = Objects.requireNonNull(data.getParent());
    }
    archive.allow(data);
    for (TestCase test : problem.tests()) {
      place(test.name(), test);
    }
    for (String folder :
        List.of("sample", "secret", "invalid_input", "invalid_output", "valid_output")) {
      archive.copy("data/" + folder, data.resolve(folder), folder.startsWith("s"));
    }
    for (String name : archive.names()) {
      if (name.matches("data/(sample|secret)/.*\\.yaml") && !name.contains(".files/")) {
        ObjectNode yaml = archive.settings(name);
        if (name.endsWith("/testdata.yaml") || LEGACY_KEYS.stream().anyMatch(yaml::has)) {
          throw Export.refusal(problem, "the legacy settings in " + name);
        }
        yaml.remove(List.of("output_validator_args", "output_validator_flags"));
      }
    }
    // The standard has no settings above sample and secret.
    ObjectNode shared = Archive.read(data.resolve("test_group.yaml"));
    if (Files.exists(data.resolve("testdata.yaml")) || LEGACY_KEYS.stream().anyMatch(shared::has)) {
      throw Export.refusal(problem, "the legacy settings in its data folder");
    }
    shared.remove(List.of("output_validator_args", "output_validator_flags"));
    if (!shared.isEmpty()) {
      for (ObjectNode top : topSettings()) {
        shared
            .properties()
            .forEach(setting -> top.putIfAbsent(setting.getKey(), setting.getValue()));
      }
    }
    return placed;
  }

  /** For any other format: numbers the tests in their order, and restates the scoring. */
  Map<String, TestCase> arrange(boolean scoring) throws IOException {
    placeAll("sample", problem.tests().stream().filter(TestCase::sample).toList());
    if (!scoring) {
      placeAll("secret", problem.tests().stream().filter(test -> !test.sample()).toList());
      return placed;
    }
    collect(problem.scoring(), List.of());
    double total = parts.stream().mapToDouble(Part::worth).sum();
    if (parts.isEmpty() || !(Math.abs(total - problem.scoring().maxScore()) < 1e-6)) {
      throw Export.refusal(problem, "its scoring, whose parts do not add up to its full score");
    }
    archive.settings("data/secret" + GROUP_FILE).put("max_score", whole(total, "the problem"));
    if (parts.size() == 1 && parts.get(0).subtask() == null && parts.get(0).requires().isEmpty()) {
      placeAll("secret", parts.get(0).tests());
      return placed;
    }
    for (int i = 0; i < parts.size(); i++) {
      addGroup("secret/group" + number(i, parts.size()), parts.get(i));
    }
    return placed;
  }

  private void collect(Scored node, List<String> inherited) {
    if (node.maxScore() == 0 && node.tests().stream().allMatch(TestCase::sample)) {
      requirable.put(node.name(), "sample");
    } else if (node instanceof TestCase test) {
      addLoose(test, inherited);
    } else if (node instanceof Group group) {
      List<String> requires = Stream.concat(inherited.stream(), group.requires().stream()).toList();
      List<Scored> children = group.children();
      if (group.policy().rejectScore() != 0) {
        throw Export.refusal(problem, "points for a failed test");
      } else if (group.aggregation() == Aggregation.MIN
          && children.stream().allMatch(TestCase.class::isInstance)) {
        parts.add(new Part(group.name(), group.tests(), group.maxScore(), requires));
      } else if (children.size() == 1
          || (group.aggregation() == Aggregation.SUM && !group.policy().stopsAtFailure())) {
        children.forEach(child -> collect(child, requires));
      } else if (group.aggregation() == Aggregation.LAST) {
        collect(children.get(children.size() - 1), requires);
      } else {
        throw Export.refusal(
            problem,
            "the scoring of "
                + (group.name().isEmpty() ? "the whole" : group.name())
                + " ("
                + group.aggregation().name().toLowerCase(Locale.ROOT)
                + (group.policy().stopsAtFailure() ? ", up to the first failure)" : ")"));
      }
    }
  }

  private void addLoose(TestCase test, List<String> requires) {
    Part last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
    List<TestCase> tests = new ArrayList<>();
    if (last != null
        && last.subtask() == null
        && last.requires().equals(requires)
        && last.tests().get(0).maxScore() == test.maxScore()) {
      tests = parts.remove(parts.size() - 1).tests();
    }
    tests.add(test);
    parts.add(new Part(null, tests, tests.size() * test.maxScore(), requires));
  }

  private void addGroup(String folder, Part part) throws IOException {
    ObjectNode yaml = archive.settings("data/" + folder + GROUP_FILE);
    yaml.put(
        "max_score",
        whole(
            part.worth(), Objects.requireNonNullElse(part.subtask(), part.tests().get(0).name())));
    yaml.put("score_aggregation", part.subtask() == null ? "sum" : "pass-fail");
    List<String> requires = new ArrayList<>();
    for (String name : part.requires()) {
      String renamed = requirable.get(name);
      if (renamed == null) {
        throw Export.refusal(problem, "a dependency on " + name + ", which is not all or nothing");
      }
      requires.add(renamed);
    }
    if (!requires.isEmpty()) {
      yaml.set("require_pass", Archive.list(requires));
    }
    if (part.subtask() != null) {
      requirable.put(part.subtask(), folder);
    }
    placeAll(folder, part.tests());
  }

  private long whole(double score, String what) {
    if (Math.abs(score - Math.rint(score)) > 1e-6) {
      throw Export.refusal(
          problem,
          String.format(
              Locale.ROOT, "the %.2f points of %s: scores are whole numbers", score, what));
    }
    return Math.round(score);
  }

  private void placeAll(String folder, List<TestCase> tests) throws IOException {
    for (int i = 0; i < tests.size(); i++) {
      TestCase test = tests.get(i);
      String name = folder + "/" + number(i, tests.size());
      place(name, test);
      if (!test.arguments().isEmpty()) {
        archive.settings("data/" + name + ".yaml").set("args", Archive.list(test.arguments()));
      }
    }
  }

  /** Padded, since the standard orders names as text. */
  private static String number(int index, int count) {
    return String.format(Locale.ROOT, "%0" + String.valueOf(count).length() + "d", index + 1);
  }

  private void place(String name, TestCase test) throws IOException {
    boolean cleaned = !(test.checker() instanceof Checker.Exact);
    archive.add("data/" + name + ".in", test.input(), cleaned);
    if (test.answer() == null) {
      archive.addText("data/" + name + ".ans", "");
    } else {
      archive.add("data/" + name + ".ans", test.answer(), cleaned);
    }
    if (test.files() != null) {
      archive.copy("data/" + name + ".files", test.files(), false);
    }
    placed.put(name, test);
  }

  /** States the output validator's arguments once if all tests agree, else for each test. */
  void setValidatorArguments(Map<String, TestCase> tests, Function<Checker, List<String>> arguments)
      throws IOException {
    List<List<String>> distinct =
        tests.values().stream().map(test -> arguments.apply(test.checker())).distinct().toList();
    if (distinct.size() > 1) {
      for (Map.Entry<String, TestCase> test : tests.entrySet()) {
        archive
            .settings("data/" + test.getKey() + ".yaml")
            .set("output_validator_args", Archive.list(arguments.apply(test.getValue().checker())));
      }
    } else if (!distinct.get(0).isEmpty()) {
      for (ObjectNode top : topSettings()) {
        top.set("output_validator_args", Archive.list(distinct.get(0)));
      }
    }
  }

  private List<ObjectNode> topSettings() throws IOException {
    List<ObjectNode> tops = new ArrayList<>(List.of(archive.settings("data/secret" + GROUP_FILE)));
    if (placed.keySet().stream().anyMatch(name -> name.startsWith("sample/"))) {
      tops.add(archive.settings("data/sample" + GROUP_FILE));
    }
    return tops;
  }
}
