package campjudge.problem.format.tps;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.cms.CmsPrograms;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One subtask, which scores its lowest test.
 *
 * @param validators the commands that check its inputs, the package's global ones included
 */
record TpsSubtask(String name, double points, List<String> tests, List<YamlNode> validators) {
  static final String MAPPING = "mapping";

  /** From {@code subtasks.json} and the mapping that lies with the tests. */
  static List<TpsSubtask> listed(ProblemFolder folder, Path data) {
    YamlNode json = Json.read(folder.declared(folder.root(), "subtasks.json"));
    Map<String, YamlNode> nodes = Json.required(json, "subtasks").entries();
    Map<String, Set<String>> mapping = mapping(folder, data.resolve(MAPPING), nodes.keySet());
    List<String> names = new ArrayList<>(nodes.keySet());
    names.sort(
        Comparator.comparing(
            name -> json.at("subtasks").at(name).get("index", Numbers::whole).orElse(0)));
    List<TpsSubtask> subtasks = new ArrayList<>();
    for (String name : names) {
      YamlNode node = json.at("subtasks").at(name);
      List<YamlNode> validators = new ArrayList<>(json.items("global_validators"));
      validators.addAll(json.items("subtask_sensitive_validators"));
      validators.addAll(node.items("validators"));
      of(name, node, List.copyOf(mapping.getOrDefault(name, Set.of())), validators)
          .ifPresent(subtasks::add);
    }
    return subtasks;
  }

  /** From the files such as {@code subtasks/01-small.json} of an export. */
  static List<TpsSubtask> exported(ProblemFolder folder) {
    List<TpsSubtask> subtasks = new ArrayList<>();
    for (Path file : CmsPrograms.filesIn(folder, folder.root().resolve("subtasks"))) {
      YamlNode node = Json.read(folder.file(file));
      String name = CmsPrograms.stemOf(file).replaceFirst("^\\d+-", "");
      of(name, node, node.at("testcases").words(), List.of()).ifPresent(subtasks::add);
    }
    return subtasks;
  }

  /** Empty for a subtask with neither points nor tests. */
  private static Optional<TpsSubtask> of(
      String name, YamlNode node, List<String> tests, List<YamlNode> validators) {
    double points = Json.required(node, "score").as(Numbers::decimal);
    if (tests.isEmpty() && points > 0) {
      throw node.error(TpsMessage.NO_TESTS_IN.with(name));
    }
    return tests.isEmpty()
        ? Optional.empty()
        : Optional.of(new TpsSubtask(name, points, tests, validators));
  }

  private static Map<String, Set<String>> mapping(
      ProblemFolder folder, Path file, Set<String> subtasks) {
    if (!Files.exists(file)) {
      throw new BadInputException(file, TpsMessage.NOT_GENERATED.with());
    }
    Map<String, Set<String>> tests = new HashMap<>();
    List<String> lines = TextFiles.readSettings(folder.file(file)).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).isBlank()) {
        continue;
      }
      String[] words = lines.get(i).strip().split("\\s+", -1);
      if (words.length != 2) {
        throw new BadInputException(file, i + 1, TpsMessage.BAD_MAPPING.with());
      }
      if (!subtasks.contains(words[0])) {
        throw new BadInputException(file, i + 1, TpsMessage.UNKNOWN_SUBTASK.with(words[0]));
      }
      tests.computeIfAbsent(words[0], unused -> new LinkedHashSet<>()).add(words[1]);
    }
    return tests;
  }
}
