package campjudge.problem.format.icpc;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TestCase;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.Format;
import campjudge.problem.format.Settings;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.loose.TestFinder;
import campjudge.problem.format.loose.TestListing;
import campjudge.problem.setter.SetterFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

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
    IcpcLimits limits = IcpcLimits.read(folder, metadata, settings);
    var names = new IcpcNames(folder, metadata.legacy());
    List<TestFiles> files = new TestFinder(folder, naming()).find(data, names::ignores, ORDER);
    for (TestFiles test : files) {
      if (!findsTest(test.name())) {
        throw new BadInputException(test.input(), IcpcMessage.TEST_MISPLACED.with());
      }
    }
    if (files.stream().allMatch(TestFiles::sample)) {
      throw new BadInputException(data.resolve("secret"), IcpcMessage.NO_TESTS.with());
    }
    var programs = new IcpcPrograms(folder, metadata, names);
    IcpcNode tree = IcpcNode.tree(folder, data, metadata, names, files);
    var tests = new IcpcTests(programs, limits.limits(), settings.checker());
    List<Message> unused =
        new IcpcUnused(programs, tree, settings).refuseOrNote(tests.hasOwnChecker());
    List<Message> guesses = new ArrayList<>(limits.guesses());
    Group scoring = scoring(tree, programs, tests, guesses);
    scoring.tests().stream().map(TestCase::files).filter(Objects::nonNull).forEach(names::scan);
    Rules rules =
        Rules.PLAIN.with(
            own -> {
              limits.addTo(own, metadata.legacy());
              own.kind = tests.kind();
              own.mayWriteFiles = metadata.mayWriteFiles();
              own.includes = programs.includes();
              own.languages = metadata.languages();
            });
    var setterFiles =
        new SetterFiles(
            programs.inputValidators(tree.tests()),
            new IcpcSubmissions(programs, tree).read(),
            limits.timing(),
            names.ignored());
    guesses.addAll(unused);
    guesses.addAll(names.guesses());
    return new Problem(folder.name(), folder.root(), scoring)
        .withRules(rules)
        .withSetterFiles(setterFiles)
        .withGuesses(guesses);
  }

  private static Group scoring(
      IcpcNode tree, IcpcPrograms programs, IcpcTests tests, List<Message> guesses) {
    IcpcMetadata metadata = programs.metadata();
    if (!metadata.scoring()) {
      List<String> points = List.of("accept_score", "max_score");
      tree.all().forEach(node -> node.forbid(points, IcpcMessage.POINTS_IN_PASS_FAIL));
    }
    // Packages in the drafts between the two versions often keep the legacy keys.
    Stream<String> keys = tree.all().flatMap(node -> node.yaml.entries().keySet().stream());
    if (metadata.legacy() || keys.anyMatch(IcpcNode.LEGACY_KEYS::contains)) {
      var legacy = new IcpcLegacyScoring(metadata, tests, programs);
      Group root = legacy.group(tree);
      guesses.addAll(legacy.guesses(tree));
      return root;
    }
    var scoring = new IcpcScoring(tests, guesses);
    return metadata.scoring() ? scoring.scored(tree) : scoring.passFail(tree);
  }
}
