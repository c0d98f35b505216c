package campjudge.author.export;

import campjudge.author.export.ExportedScoring.Part;
import campjudge.message.Message;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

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

  private final Problem problem;
  private final Archive archive;
  private final Map<String, TestCase> placed = new LinkedHashMap<>();

  ExportedData(Problem problem, Archive archive) {
    this.problem = problem;
    this.archive = archive;
  }

  /** For an ICPC package: whether its groups are set in the legacy way, as in many drafts. */
  boolean hasLegacySettings() throws IOException {
    Path data = folder();
    Set<Path> files = new HashSet<>();
    for (TestCase test : problem.tests()) {
      files.add(data.resolve(test.name() + ".yaml"));
      for (Path above = Path.of(test.name()).getParent();
          above != null;
          above = above.getParent()) {
        files.add(data.resolve(above + GROUP_FILE));
      }
    }
    files.add(data.resolve("test_group.yaml"));
    for (Path file : files) {
      if (Files.exists(file.resolveSibling("testdata.yaml"))
          || LEGACY_KEYS.stream().anyMatch(Archive.read(file)::has)) {
        return true;
      }
    }
    return false;
  }

  private Path folder() {
    TestCase first = problem.tests().get(0);
    Path data = first.input().toAbsolutePath();
    for (int depth = Path.of(first.name()).getNameCount(); depth > 0; depth--) {
      data = Objects.requireNonNull(data.getParent());
    }
    return data;
  }

  /** For a package that is in the standard's layout already. */
  Map<String, TestCase> copy() throws IOException {
    Path data = folder();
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
        archive.settings(name).remove(List.of("output_validator_args", "output_validator_flags"));
      }
    }
    // The standard has no settings above sample and secret.
    ObjectNode shared = Archive.read(data.resolve("test_group.yaml"));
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
      ExportedScoring.requirePassFail(problem);
      placeAll("secret", problem.tests().stream().filter(test -> !test.sample()).toList());
      return placed;
    }
    List<Part> parts = new ExportedScoring(problem, archive).parts();
    double total = parts.stream().mapToDouble(Part::worth).sum();
    archive
        .settings("data/secret" + GROUP_FILE)
        .put("max_score", whole(total, ExportMessage.THE_PROBLEM.with()));
    if (parts.size() == 1 && parts.get(0).subtask() == null && parts.get(0).requires().isEmpty()) {
      placeAll("secret", parts.get(0).tests());
      return placed;
    }
    List<String> folders =
        IntStream.range(0, parts.size())
            .mapToObj(i -> "secret/group" + number(i, parts.size()))
            .toList();
    for (int i = 0; i < parts.size(); i++) {
      addGroup(folders.get(i), parts.get(i), folders);
    }
    return placed;
  }

  private void addGroup(String folder, Part part, List<String> folders) throws IOException {
    ObjectNode yaml = archive.settings("data/" + folder + GROUP_FILE);
    yaml.put(
        "max_score",
        whole(
            part.worth(),
            Message.of(Objects.requireNonNullElse(part.subtask(), part.tests().get(0).name()))));
    yaml.put("score_aggregation", part.subtask() == null ? "sum" : "pass-fail");
    if (!part.requires().isEmpty()) {
      yaml.set(
          "require_pass",
          Archive.list(
              part.requires().stream()
                  .map(index -> index == ExportedScoring.SAMPLES ? "sample" : folders.get(index))
                  .toList()));
    }
    placeAll(folder, part.tests());
  }

  private long whole(double score, Message what) {
    if (Math.abs(score - Math.rint(score)) > 1e-6) {
      throw Export.refusal(
          problem,
          ExportMessage.FRACTIONAL_POINTS.with(String.format(Locale.ROOT, "%.2f", score), what));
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
    boolean cleaned = !test.isVerbatim();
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
  void setValidatorArguments(
      Map<String, TestCase> tests, Function<TestCase, List<String>> arguments) throws IOException {
    List<List<String>> distinct = tests.values().stream().map(arguments).distinct().toList();
    if (distinct.size() > 1) {
      for (Map.Entry<String, TestCase> test : tests.entrySet()) {
        archive
            .settings("data/" + test.getKey() + ".yaml")
            .set("output_validator_args", Archive.list(arguments.apply(test.getValue())));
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
