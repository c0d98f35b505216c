package campjudge.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.check.TestText;
import campjudge.language.Languages;
import campjudge.language.SourceReader;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TestCase;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Writes a problem as a self-contained ICPC 2025-09 zip, or refuses what that would change. */
public final class Export {
  private static final long MIB = 1 << 20;
  private static final List<String> COPIED =
      List.of(
          "statement",
          "attachments",
          "solution",
          "generators",
          "include",
          "input_visualizer",
          "output_visualizer");
  private static final Pattern STATEMENT =
      Pattern.compile("statement/problem\\.([\\w-]+)\\.(?:md|tex|pdf)");
  private static final Pattern FOREIGN_STATEMENT =
      Pattern.compile("problem(?:[._]([a-z]{2}))?\\.(md|tex|pdf)");

  /**
   * What was written.
   *
   * @param notes what the zip lacks or does differently
   */
  public record Exported(String problem, Path zip, int tests, List<String> notes) {}

  private final Problem problem;
  private final Archive archive;
  private final ExportedPrograms programs;
  private final Blobs blobs;

  public Export(Problem problem, SourceReader sources, Languages languages, Blobs blobs) {
    this.problem = problem;
    this.blobs = blobs;
    archive = new Archive(blobs);
    programs =
        new ExportedPrograms(problem, archive, sources, new PortableJava(languages, blobs), blobs);
  }

  static BadInputException refusal(Problem problem, String what) {
    return new BadInputException(
        problem.root(), "cannot be exported, as ICPC 2025-09 cannot express " + what);
  }

  public Exported writeTo(Path zip) throws IOException, InterruptedException {
    String folder = folderIn(zip);
    Path root = problem.root();
    archive.allow(root);
    ObjectNode stated = Archive.read(root.resolve("problem.yaml"));
    boolean icpc =
        problem.tests().stream().allMatch(test -> test.name().matches("(sample|secret)/.*"))
            && (stated.isEmpty()
                ? Files.isDirectory(root.resolve("data/secret"))
                : !stated.has("title"));
    boolean modern = icpc && stated.path("problem_format_version").asText().startsWith("20");
    if (stated.path("validation").asText().contains("score")) {
      throw refusal(problem, "a legacy validator's scores");
    }
    boolean scoring = !icpc || stated.path("type").toString().contains("scoring");
    var data = new ExportedData(problem, archive);
    Map<String, TestCase> tests = modern ? data.copy() : data.arrange(scoring);
    data.setValidatorArguments(tests, new ExportedChecker(problem, archive, programs, blobs).add());
    if (icpc) {
      for (String name : COPIED) {
        archive.copy(name, root.resolve(name), !name.equals("attachments"));
      }
    }
    if (!modern) {
      addStatements();
    }
    programs.addValidators(modern ? Map.of() : tests);
    programs.addSubmissions(modern);

    ObjectNode yaml = archive.settings("problem.yaml");
    if (modern) {
      yaml.setAll(stated);
      yaml.remove(List.of("validator_flags", "validation"));
    }
    describe(yaml, icpc ? stated : stated.retain("title"), scoring);
    setLimits(yaml.withObjectProperty("limits"));
    archive.writeTo(zip, folder);
    return new Exported(problem.name(), zip, problem.tests().size(), archive.notes());
  }

  private String folderIn(Path zip) {
    Path parent = zip.toAbsolutePath().getParent();
    if (!zip.toString().matches("(?s).*\\.(zip|kpp)") || Files.isDirectory(zip)) {
      throw new BadInputException(zip, "--out must name a file that ends in .zip");
    }
    if (parent == null || !Files.isDirectory(parent) || !Files.isWritable(parent)) {
      throw new BadInputException(zip, "its folder is missing or cannot be written to");
    }
    String base = FilenameUtils.getBaseName(zip.toString());
    String plain = base.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    String folder = plain.isEmpty() ? "problem" : plain;
    if (!folder.equals(base)) {
      archive.note(
          "the standard allows only a-z and 0-9 in a package's name; call the file "
              + folder
              + ".zip");
    }
    return folder;
  }

  private void addStatements() throws IOException {
    Path legacy = problem.root().resolve("problem_statement");
    boolean ownFolder = Files.isDirectory(legacy);
    for (Path file : Archive.visibleIn(ownFolder ? legacy : problem.root())) {
      Matcher name = FOREIGN_STATEMENT.matcher(file.getFileName().toString());
      if (name.matches()) {
        archive.copy(
            "statement/problem."
                + Objects.requireNonNullElse(name.group(1), "en")
                + "."
                + name.group(2),
            file,
            true);
      } else if (ownFolder) {
        archive.copy("statement/" + file.getFileName(), file, true);
      }
    }
  }

  private void describe(ObjectNode yaml, ObjectNode stated, boolean scoring) throws IOException {
    yaml.put("problem_format_version", "2025-09");
    List<String> type = new ArrayList<>(List.of(scoring ? "scoring" : "pass-fail"));
    if (problem.tests().get(0).checker() instanceof Checker.Interactive) {
      type.add("interactive");
    }
    yaml.set("type", Archive.list(type));
    List<String> languages =
        archive.names().stream()
            .sorted()
            .map(STATEMENT::matcher)
            .filter(Matcher::matches)
            .map(name -> name.group(1))
            .toList();
    if (languages.isEmpty()) {
      archive.note("it has no statement, which the standard requires: add statement/problem.en.md");
    }
    if (!yaml.path("name").isObject()) {
      String title = stated.path("name").asText(stated.path("title").asText(problem.name()));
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
      Hash input = blobs.add(TestText.open(problem.tests().get(0).input()));
      yaml.put(
          "uuid",
          UUID.nameUUIDFromBytes((problem.name() + input.hex()).getBytes(UTF_8)).toString());
    }
    Rules rules = problem.rules();
    if (!rules.languages().isEmpty() && !yaml.has("languages")) {
      yaml.set(
          "languages",
          Archive.list(
              rules.languages().stream()
                  .map(name -> name.equals("python") ? "python3" : name)
                  .toList()));
    }
    if (rules.inputFile() != null || rules.outputFile() != null) {
      throw refusal(problem, "input and output through named files");
    }
    if (!rules.includes().isEmpty()
        && archive.names().stream().noneMatch(name -> name.startsWith("include/"))) {
      throw refusal(problem, "this format's extra files for submissions");
    }
  }

  private void setLimits(ObjectNode yaml) throws IOException {
    List<Limits> all = problem.tests().stream().map(TestCase::limits).distinct().toList();
    if (all.size() > 1) {
      throw refusal(
          problem, "limits that differ between tests; set --time-limit and --memory-limit");
    }
    if (problem.rules().rates().stream().anyMatch(rate -> rate.time() != 1 || rate.memory() != 1)) {
      throw refusal(problem, "limits that differ between languages");
    }
    Limits limits = all.get(0);
    yaml.put("time_limit", limits.timeMs() / 1000.0);
    // The limit must be a multiple of the resolution.
    long resolution = Math.max(1, Math.round(yaml.path("time_resolution").asDouble(1) * 1000));
    if (limits.timeMs() % resolution != 0) {
      yaml.put("time_resolution", limits.timeMs() / 1000.0);
    }
    yaml.put("memory", mebibytes("memory", limits.memoryBytes()));
    Long output = limits.outputBytes();
    if (output != null) {
      yaml.put("output", mebibytes("output", output));
    } else {
      // Other judges default to 8 MiB, and ours to this.
      long longest = 0;
      for (TestCase test : problem.tests()) {
        longest = Math.max(longest, test.answer() == null ? 0 : Files.size(test.answer()));
      }
      yaml.put("output", 64 + (2 * longest + MIB - 1) / MIB);
    }
  }

  private long mebibytes(String what, long bytes) {
    long whole = (bytes + MIB - 1) / MIB;
    if (bytes % MIB != 0) {
      archive.note("the " + what + " limit is rounded up to " + whole + " MiB");
    }
    return whole;
  }
}
