package campjudge.problem.format.syzoj;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.TypedNames;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.format.SettingsBesideTests;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.Tools;
import campjudge.problem.format.loose.LooseTests;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** The test data of a SYZOJ or LibreOJ problem. Its limits and file names stay on the site. */
public final class SyzojPackage extends SettingsBesideTests {
  private static final String CONFIG = "data.yml";
  private static final String RULE = "data_rule.txt";
  private static final Pattern SPECIAL_JUDGE =
      Pattern.compile(
          "spj_(c|cpp[\\w-]*|csharp|haskell|java|lua\\w*|nodejs|pascal|python[23]|ruby)\\.\\w+");
  private static final List<String> KEYS =
      List.of(
          "subtasks",
          "inputFile",
          "outputFile",
          "userOutput",
          "fullScore",
          "specialJudge",
          "interactor",
          "extraSourceFiles");

  @Override
  public String name() {
    return "syzoj";
  }

  @Override
  protected boolean isMarker(String name) {
    return name.equals(CONFIG) || name.equals(RULE) || SPECIAL_JUDGE.matcher(name).matches();
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    TypedNames.refuseLookalikes(folder.list(data), List.of(CONFIG, RULE));
    boolean hasConfig = Files.exists(data.resolve(CONFIG));
    Path file = data.resolve(hasConfig ? CONFIG : RULE);
    YamlNode config = folder.yaml(data.resolve(CONFIG)).allowOnly(KEYS);
    Optional<Tool> interactor = config.get("interactor").map(node -> tool(folder, data, node));
    Optional<Tool> judge =
        hasConfig
            ? config.get("specialJudge").map(node -> tool(folder, data, node))
            : specialJudge(folder, data);
    Checker checker =
        settings.checker() != null
            ? settings.checker()
            : interactor.isPresent()
                ? new Checker.None()
                : judge
                    .map(tool -> Checkers.program(tool, Protocol.SYZOJ))
                    .orElse(new Checker.WordLines(true));
    Limits limits = settings.over(LooseTests.DEFAULT_LIMITS);
    List<Message> guesses =
        new ArrayList<>(Guesses.ofLimits(settings, LooseTests.DEFAULT_LIMITS, false, false));
    TaskKind kind =
        interactor
            .<TaskKind>map(tool -> new TaskKind.Interactive(tool, Protocol.SYZOJ, true))
            .orElse(new TaskKind.Batch());
    var parts = new Subtasks(file);
    List<Rules.OutputName> outputNames = new ArrayList<>();
    if (Files.exists(file)) {
      SyzojRule rule = hasConfig ? SyzojRule.of(config) : SyzojRule.ofLines(folder.file(file));
      Map<String, Path> inputs = inputs(rule, folder, file);
      addSubtasks(parts, rule, inputs, folder, file, limits, checker);
      if (!rule.handIn().isEmpty() && interactor.isEmpty()) {
        kind = new TaskKind.OutputOnly();
        guesses.clear();
        rule.subtasks().stream()
            .flatMap(part -> part.cases().stream())
            .distinct()
            .map(
                id ->
                    new Rules.OutputName(
                        Objects.requireNonNull(inputs.get(id)), rule.handIn().replace("#", id)))
            .forEach(outputNames::add);
      }
    } else {
      List<TestFiles> files = LooseTests.find(folder, data, settings);
      files.forEach(
          test -> parts.add(test.toTest(TestFiles.FULL_SCORE / files.size(), limits, checker)));
    }
    return new Problem(
            folder.name(),
            folder.root(),
            parts.total(new Group.Policy(false, Group.CheckerPoints.SYZOJ)))
        .withRules(
            Rules.PLAIN.with(
                rules -> {
                  rules.includes = headers(folder, data, config);
                  rules.outputNames = List.copyOf(outputNames);
                }))
        .withKind(kind)
        .withGuesses(guesses);
  }

  private static void addSubtasks(
      Subtasks parts,
      SyzojRule rule,
      Map<String, Path> inputs,
      ProblemFolder folder,
      Path file,
      Limits limits,
      Checker checker) {
    if (rule.subtasks().isEmpty() || rule.subtasks().stream().anyMatch(p -> p.cases().isEmpty())) {
      throw new BadInputException(file, SyzojMessage.NO_SUBTASKS.with());
    }
    boolean compared = checker instanceof Checker.BuiltIn;
    if (compared && rule.answer().isEmpty()) {
      throw new BadInputException(file, SyzojMessage.NO_ANSWERS.with());
    }
    int number = 0;
    for (SyzojRule.Part part : rule.subtasks()) {
      List<TestCase> tests =
          part.cases().stream()
              .map(
                  id ->
                      new TestCase(
                          id,
                          Objects.requireNonNull(inputs.get(id)),
                          named(rule.answer(), id, folder, file),
                          false,
                          0,
                          limits,
                          checker))
              .toList();
      Group.Aggregation aggregation =
          switch (part.type()) {
            case "sum" -> Group.Aggregation.SUM;
            case "min" -> Group.Aggregation.MIN;
            default -> Group.Aggregation.PRODUCT;
          };
      parts
          .add(++number, aggregation, tests)
          .worth(part.points())
          .under(new Group.Policy(aggregation != Group.Aggregation.SUM, Group.CheckerPoints.SYZOJ));
    }
  }

  /** By case. Outputs are matched to tests by input, so cases without one do not share a file. */
  private static Map<String, Path> inputs(SyzojRule rule, ProblemFolder folder, Path file) {
    return rule.subtasks().stream()
        .flatMap(part -> part.cases().stream())
        .distinct()
        .collect(Collectors.toMap(id -> id, id -> named(rule.input(), id, folder, file)));
  }

  private static Path named(String pattern, String id, ProblemFolder folder, Path file) {
    return pattern.isEmpty() ? folder.emptyFile() : folder.namedIn(file, pattern.replace("#", id));
  }

  private static Optional<Tool> specialJudge(ProblemFolder folder, Path data) {
    return folder.list(data).stream()
        .filter(file -> SPECIAL_JUDGE.matcher(file.getFileName().toString()).matches())
        .min(Comparator.comparing(file -> !folder.sources().isSource(file.toString())))
        .map(file -> tool(folder, folder.file(file)));
  }

  private static Tool tool(ProblemFolder folder, Path data, YamlNode node) {
    node.allowOnly(List.of("language", "fileName"));
    return tool(
        folder, SyzojRule.required(node, "fileName").as(name -> folder.declared(data, name)));
  }

  private static Tool tool(ProblemFolder folder, Path source) {
    if (!folder.sources().isSource(source.toString())) {
      throw new BadInputException(source, SyzojMessage.UNKNOWN_LANGUAGE.with(source.getFileName()));
    }
    return Tools.of(folder, source);
  }

  /** SYZOJ puts these files beside the submission, and compiles only the submission. */
  private static List<Rules.Include> headers(ProblemFolder folder, Path data, YamlNode config) {
    Map<String, Rules.Include> byLanguage = new TreeMap<>();
    for (YamlNode entry : config.items("extraSourceFiles")) {
      entry.allowOnly(List.of("language", "files"));
      String language = SyzojRule.required(entry, "language").text().replaceFirst("[\\d-].*", "");
      List<NamedFile> files = new ArrayList<>();
      for (YamlNode file : entry.items("files")) {
        String name = SyzojRule.required(file.allowOnly(List.of("name", "dest")), "dest").text();
        if (!TypedNames.isFileName(name)
            || !folder.sources().isHeader(FilenameUtils.getExtension(name))) {
          throw file.error(SyzojMessage.EXTRA_SOURCE.with(name));
        }
        files.add(
            new NamedFile(
                name, SyzojRule.required(file, "name").as(typed -> folder.declared(data, typed))));
      }
      var include = new Rules.Include(language, files, "", "", List.of());
      if (!byLanguage.computeIfAbsent(language, unused -> include).equals(include)) {
        throw entry.error(SyzojMessage.VERSIONS_DIFFER.with(language));
      }
    }
    return List.copyOf(byLanguage.values());
  }
}
