package campjudge.problem.format.cms;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.Statements;
import campjudge.problem.TaskKind;
import campjudge.problem.Tool;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Format;
import campjudge.problem.format.Graders;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.format.loose.LooseTests;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.SampleSubmission;
import campjudge.problem.setter.SetterFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task in the "Italian" format of CMS, whose kind follows from the files that it has. */
public final class CmsPackage implements Format {
  private static final String FILE = "task.yaml";
  private static final List<String> KEYS =
      List.of(
          "time_limit",
          "memory_limit",
          "infile",
          "outfile",
          "output_only",
          "num_processes",
          "user_io",
          "score_type",
          "score_type_parameters",
          "score_precision",
          "total_value");

  /** The files in {@code sol} that are no solutions. */
  private static final Pattern SUPPORT = Pattern.compile("(?i)grader|stub|template.*|.*lib");

  @Override
  public String name() {
    return "cms";
  }

  @Override
  public Optional<Path> marker(ProblemFolder folder) {
    return Stream.of(FILE, "gen/GEN").filter(folder::has).map(folder.root()::resolve).findFirst();
  }

  @Override
  public Path data(ProblemFolder folder) {
    return folder.root();
  }

  @Override
  public boolean findsTest(String name) {
    return false;
  }

  @Override
  public Statements statements(Path root) {
    return new NamedStatements(
        root,
        Format.super.statements(root),
        () -> either(YamlNode.read(root.resolve(FILE)), "title", "nome", text -> text));
  }

  @Override
  public List<NamedFile> handouts(ProblemFolder folder) {
    return Graders.under(folder, folder.root().resolve("att"));
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    if (!folder.has(FILE)) {
      throw new BadInputException(folder.root(), CmsMessage.NO_TASK_YAML.with());
    }
    YamlNode yaml = folder.yaml(folder.root().resolve(FILE));
    yaml.refuseMisspelt(KEYS);
    for (String key : List.of("output_only_testcases", "output_optional_testcases")) {
      yaml.forbid(key, CmsMessage.UNSUPPORTED.with(key));
    }
    CmsPrograms.find(folder, "check/controller")
        .ifPresent(
            tool -> {
              throw new BadInputException(
                  folder.root(), CmsMessage.UNSUPPORTED.with("check/controller"));
            });
    List<Message> guesses = new ArrayList<>();
    Rules rules = rules(folder, yaml, settings, guesses);

    Optional<Long> time = either(yaml, "time_limit", "timeout", text -> Numbers.millis(text, "s"));
    Optional<Long> memory =
        either(yaml, "memory_limit", "memlimit", text -> Numbers.bytes(text, "m"));
    Limits usual = LooseTests.DEFAULT_LIMITS;
    var limits = new Limits(time.orElse(usual.timeMs()), memory.orElse(usual.memoryBytes()), null);
    if (!rules.kind().takesOutputs()) {
      guesses.addAll(Guesses.ofLimits(settings, usual, time.isPresent(), memory.isPresent()));
    }

    Checker checker = checker(folder, rules.kind(), settings);

    var scoring = new CmsScoring(folder, yaml, settings.over(limits), checker);
    Group total = scoring.read();
    return new Problem(folder.name(), folder.root(), total)
        .withRules(CmsPrograms.withOutputNames(rules, total))
        .withSetterFiles(new SetterFiles(List.of(), solutions(folder)))
        .withGuesses(guesses)
        .withGuesses(scoring.guesses());
  }

  private static <T> Optional<T> either(
      YamlNode yaml, String key, String oldKey, Function<String, T> conversion) {
    return yaml.get(key, conversion).or(() -> yaml.get(oldKey, conversion));
  }

  private static Checker checker(ProblemFolder folder, TaskKind kind, Settings settings) {
    if (kind instanceof TaskKind.Communication) {
      return new Checker.None();
    }
    return settings.checker() != null
        ? settings.checker()
        : CmsPrograms.checker(CmsPrograms.find(folder, "check/checker", "cor/correttore"));
  }

  private static Rules rules(
      ProblemFolder folder, YamlNode yaml, Settings settings, List<Message> guesses) {
    if (yaml.get("output_only").filter(YamlNode::isTrue).isPresent()) {
      return Rules.PLAIN.withKind(new TaskKind.OutputOnly());
    }
    String task = either(yaml, "name", "nome_breve", text -> text).orElse(folder.name());
    Optional<Tool> manager = CmsPrograms.find(folder, "check/manager", "cor/manager");
    List<Rules.Include> graders = graders(folder, manager.isPresent() ? "stub" : "grader", task);
    Rules rules = Rules.PLAIN.with(own -> own.includes = graders);
    if (manager.isPresent()) {
      return rules.withKind(
          CmsPrograms.communication(
              manager.get(), yaml.at("num_processes"), yaml.at("user_io"), !graders.isEmpty()));
    }
    YamlNode input = yaml.entries().get("infile");
    YamlNode output = yaml.entries().get("outfile");
    if (input == null && settings.io() == null) {
      guesses.add(CmsMessage.DEFAULT_INPUT.with());
    }
    if (output == null && settings.io() == null) {
      guesses.add(CmsMessage.DEFAULT_OUTPUT.with());
    }
    return rules.withFiles(fileName(input, "input.txt"), fileName(output, "output.txt"));
  }

  /** An empty name is the standard stream. */
  private static @Nullable String fileName(@Nullable YamlNode name, String usual) {
    return name == null ? usual : name.isEmpty() ? null : name.text();
  }

  /** Headers go with a grader only. Pascal's are units whose names end in {@code lib}. */
  private static List<Rules.Include> graders(ProblemFolder folder, String entry, String task) {
    List<Path> files = CmsPrograms.filesIn(folder, folder.root().resolve("sol"));
    Predicate<Path> isEntry =
        file ->
            CmsPrograms.stemOf(file).equalsIgnoreCase(entry) && CmsPrograms.isSource(folder, file);
    if (files.stream().noneMatch(isEntry)) {
      return List.of();
    }
    return Graders.of(
        folder,
        files.stream()
            .filter(
                isEntry
                    .or(file -> !CmsPrograms.isSource(folder, file))
                    .or(file -> file.toString().endsWith("lib.pas")))
            .map(NamedFile::of)
            .toList(),
        task);
  }

  /** The official solution must be accepted. The format promises nothing of the others. */
  private static List<SampleSubmission> solutions(ProblemFolder folder) {
    List<SampleSubmission> solutions = new ArrayList<>();
    for (Path file : CmsPrograms.filesIn(folder, folder.root().resolve("sol"))) {
      String stem = CmsPrograms.stemOf(file);
      String name = "sol/" + file.getFileName();
      if (stem.matches("solution|soluzione")
          && !name.matches(".*/[^.]*(\\.(o|h|exe|class|ppu))?")) {
        var accepted = new ExpectedResult(Set.of(ExpectedResult.Result.AC), Set.of());
        solutions.add(new SampleSubmission(name, folder.file(file), List.of(accepted)));
      } else if (CmsPrograms.isSource(folder, file) && !SUPPORT.matcher(stem).matches()) {
        solutions.add(new SampleSubmission(name, folder.file(file), List.of()));
      }
    }
    return solutions;
  }
}
