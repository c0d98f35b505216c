package campjudge.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.check.TestText;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.Statements;
import campjudge.problem.TestCase;
import campjudge.store.Hash;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes an exported package's {@code problem.yaml}, once its other files are in the archive. */
record ExportedSettings(Problem problem, Archive archive) {
  private static final long MIB = 1 << 20;
  private static final Pattern STATEMENT =
      Pattern.compile("statement/problem\\.([\\w-]+)\\.(?:md|tex|pdf)");

  /**
   * @param stated the problem's own file
   * @param modern whether its keys are the standard's, and so all carry over
   */
  void add(ObjectNode stated, boolean modern, boolean scoring) throws IOException {
    ObjectNode yaml = archive.settings("problem.yaml");
    if (modern) {
      yaml.setAll(stated);
      yaml.remove(List.of("validator_flags", "validation", "grading", "scoring"));
    }
    describe(yaml, stated, scoring);
    setLimits(yaml.withObjectProperty("limits"));
  }

  private void describe(ObjectNode yaml, ObjectNode stated, boolean scoring) throws IOException {
    yaml.put("problem_format_version", "2025-09");
    List<String> type = new ArrayList<>(List.of(scoring ? "scoring" : "pass-fail"));
    type.addAll(ExportedKind.of(problem).types());
    yaml.set("type", Archive.list(type));
    List<String> languages =
        archive.names().stream()
            .sorted()
            .map(STATEMENT::matcher)
            .filter(Matcher::matches)
            .map(name -> name.group(1))
            .toList();
    if (languages.isEmpty()) {
      archive.note(ExportMessage.NO_STATEMENT.with());
    }
    if (!yaml.path("name").isObject()) {
      String title = stated.path("name").asText(title());
      ObjectNode names = yaml.putObject("name");
      (languages.isEmpty() ? List.of("en") : languages)
          .forEach(language -> names.put(language, title));
    }
    for (String key : List.of("uuid", "source", "license", "rights_owner")) {
      if (stated.hasNonNull(key)) {
        yaml.set(key, stated.get(key));
      }
    }
    if (stated.hasNonNull("author")) {
      yaml.remove("author");
      yaml.putIfAbsent("credits", stated.get("author"));
    }
    if (!yaml.hasNonNull("uuid")) {
      Hash input = Hash.of(() -> TestText.open(problem.tests().get(0).input()));
      yaml.put(
          "uuid",
          UUID.nameUUIDFromBytes((problem.name() + input.hex()).getBytes(UTF_8)).toString());
    }
    Rules rules = problem.rules();
    List<String> allowed = ExportedGraders.languages(problem);
    if (!allowed.isEmpty() && !yaml.has("languages")) {
      yaml.set(
          "languages",
          Archive.list(
              allowed.stream().map(name -> name.equals("python") ? "python3" : name).toList()));
    }
    if (rules.inputFile() != null || rules.outputFile() != null) {
      throw Export.refusal(problem, ExportMessage.NAMED_FILES.with());
    }
  }

  private String title() {
    return problem
        .materials()
        .statements()
        .title()
        .map(Statements.Title::english)
        .orElse(problem.name());
  }

  private void setLimits(ObjectNode yaml) throws IOException {
    List<Limits> all = problem.tests().stream().map(TestCase::limits).distinct().toList();
    if (all.size() > 1) {
      throw Export.refusal(problem, ExportMessage.LIMITS_BY_TEST.with());
    }
    if (problem.rules().rates().stream().anyMatch(rate -> rate.time() != 1 || rate.memory() != 1)) {
      throw Export.refusal(problem, ExportMessage.LIMITS_BY_LANGUAGE.with());
    }
    Limits limits = all.get(0);
    yaml.put("time_limit", limits.timeMs() / 1000.0);
    // The limit must be a multiple of the resolution.
    long resolution = Math.max(1, Math.round(yaml.path("time_resolution").asDouble(1) * 1000));
    if (limits.timeMs() % resolution != 0) {
      yaml.put("time_resolution", limits.timeMs() / 1000.0);
    }
    yaml.put("memory", mebibytes(ExportMessage.MEMORY_ROUNDED, limits.memoryBytes()));
    Long output = limits.outputBytes();
    if (output != null) {
      yaml.put("output", mebibytes(ExportMessage.OUTPUT_ROUNDED, output));
    } else {
      // Other judges default to 8 MiB, and ours to this.
      long longest = 0;
      for (TestCase test : problem.tests()) {
        longest = Math.max(longest, test.answer() == null ? 0 : Files.size(test.answer()));
      }
      yaml.put("output", 64 + (2 * longest + MIB - 1) / MIB);
    }
  }

  private long mebibytes(ExportMessage rounded, long bytes) {
    long whole = (bytes + MIB - 1) / MIB;
    if (bytes % MIB != 0) {
      archive.note(rounded.with(whole));
    }
    return whole;
  }
}
