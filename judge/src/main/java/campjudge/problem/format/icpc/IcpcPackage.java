package campjudge.problem.format.icpc;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.SetterFiles;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Format;
import campjudge.problem.format.Settings;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.loose.TestFinder;
import campjudge.problem.format.loose.TestListing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An ICPC problem package, legacy or 2025-09, with the files that DOMjudge adds. */
public final class IcpcPackage implements Format {
  /** By name within each folder, so 10 precedes 2. */
  private static final Comparator<String> ORDER =
      Comparator.comparing(name -> name.replace('/', '\0'));

  @Override
  public String name() {
    return "icpc";
  }

  @Override
  public Optional<Path> marker(ProblemFolder folder) {
    return Stream.of("problem.yaml", IcpcLimits.DOMJUDGE_FILE, "data/secret")
        .filter(folder::has)
        .findFirst()
        .map(folder.root()::resolve);
  }

  @Override
  public TestListing.Naming naming() {
    return TestListing.Naming.ICPC;
  }

  @Override
  public Path data(ProblemFolder folder) {
    return folder.root().resolve("data");
  }

  @Override
  public boolean findsTest(String name) {
    return (name.startsWith("sample/") || name.startsWith("secret/")) && !name.contains("/-");
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    IcpcMetadata metadata = IcpcMetadata.read(folder);
    IcpcLimits.Found limits = IcpcLimits.read(folder, metadata, settings);
    var names = new IcpcNames(folder, metadata.legacy());
    List<TestFiles> files =
        new TestFinder(folder, TestListing.Naming.ICPC).find(data, names::ignores, ORDER);
    for (TestFiles test : files) {
      if (!findsTest(test.name())) {
        throw new BadInputException(test.input(), "move it into the sample or secret folder");
      }
    }
    if (files.stream().allMatch(TestFiles::sample)) {
      throw new BadInputException(
          data.resolve("secret"), "no tests; add pairs of files such as 1.in and 1.ans");
    }
    var programs = new IcpcPrograms(folder, metadata, names);
    IcpcNode tree = IcpcNode.tree(folder, data, metadata, names, files);
    Checker chosen = settings.checker();
    List<Tool> validators = chosen == null ? programs.outputValidators() : List.of();
    Function<IcpcNode, Checker> checkers = checkers(programs, validators, chosen);
    List<String> unused =
        new IcpcUnused(programs, tree).account(chosen != null || !validators.isEmpty());
    List<String> guesses = new ArrayList<>(limits.guesses());
    Group scoring =
        scoring(
            tree,
            metadata,
            (node, worth) ->
                test(folder, node, worth, limits.limits(), checkers.apply(node))
                    .withInteractorCall(
                        metadata.interactive() ? words(flags(metadata, node)) : List.of(),
                        List.of()),
            guesses);
    scoring.tests().stream().map(TestCase::files).filter(Objects::nonNull).forEach(names::scan);
    var rules =
        new Rules(
            metadata.interactive()
                ? new TaskKind.Interactive(validators.get(0), Protocol.ICPC, true)
                : new TaskKind.Batch(),
            null,
            null,
            metadata.mayWriteFiles(),
            programs.includes(),
            List.of(),
            metadata.languages(),
            limits.codeBytes(),
            limits.counting(),
            limits.compilation(),
            limits.validation());
    var setterFiles =
        new SetterFiles(
            programs.inputValidators(tree.tests()),
            new IcpcSubmissions(programs, tree).read(),
            limits.timing(),
            names.ignored());
    guesses.addAll(unused);
    guesses.addAll(names.guesses());
    return new Problem(folder.name(), folder.root(), scoring, rules, setterFiles)
        .withGuesses(guesses);
  }

  private static Group scoring(
      IcpcNode tree,
      IcpcMetadata metadata,
      BiFunction<IcpcNode, Double, TestCase> tests,
      List<String> guesses) {
    if (!metadata.scoring()) {
      tree.all()
          .forEach(
              node ->
                  node.forbid(
                      List.of("accept_score", "max_score"),
                      "would be ignored; add 'type: scoring' to problem.yaml, or remove it"));
    }
    // Packages in the drafts between the two versions often keep the legacy keys.
    if (metadata.legacy()
        || tree.all()
            .anyMatch(
                node -> IcpcNode.LEGACY_KEYS.stream().anyMatch(node.yaml.entries()::containsKey))) {
      var legacy = new IcpcLegacyScoring(metadata, tests);
      Group root = legacy.group(tree);
      guesses.addAll(legacy.guesses(tree));
      return root;
    }
    var scoring = new IcpcScoring(tests, guesses);
    return metadata.scoring() ? scoring.scored(tree) : scoring.passFail(tree);
  }

  private static TestCase test(
      ProblemFolder folder, IcpcNode node, double worth, Limits limits, Checker checker) {
    TestFiles files = Objects.requireNonNull(node.files);
    Path extra = node.path.resolveSibling(node.path.getFileName() + ".files");
    return new TestCase(
        files.name(),
        files.input(),
        files.answer(),
        files.sample(),
        worth,
        limits,
        checker,
        node.words("args"),
        folder.tree().wasListed(extra) ? folder.inside(extra) : null);
  }

  private static Function<IcpcNode, Checker> checkers(
      IcpcPrograms programs, List<Tool> validators, @Nullable Checker override) {
    IcpcMetadata metadata = programs.metadata();
    if (override != null) {
      if (metadata.interactive()) {
        throw new BadInputException(
            programs.folder().root().resolve(Settings.FILE),
            "an interactive problem is judged by its own validator; remove 'checker'");
      }
      return test -> override;
    }
    return test -> {
      List<YamlNode> flags = flags(metadata, test);
      if (validators.isEmpty()) {
        var checker = new Checker.Tokens(false, false, null);
        for (YamlNode more : flags) {
          checker = Checkers.withFlags(checker, more);
        }
        return checker;
      }
      return metadata.interactive()
          ? new Checker.None()
          : new Checker.External(validators, Protocol.ICPC, words(flags));
    };
  }

  private static List<YamlNode> flags(IcpcMetadata metadata, IcpcNode test) {
    List<YamlNode> flags =
        Stream.of(
                metadata.yaml().get("validator_flags"),
                test.inherited("output_validator_args", "output_validator_flags"))
            .flatMap(Optional::stream)
            .toList();
    for (YamlNode more : flags) {
      if (more.isMapping()) {
        throw more.error("flags for one output validator by name are not supported; list them");
      }
    }
    return flags;
  }

  private static List<String> words(List<YamlNode> flags) {
    return flags.stream().flatMap(node -> node.words().stream()).toList();
  }
}
