package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** An ICPC problem package, legacy or 2025-09, that the default validator can judge. */
final class IcpcPackage implements Format {
  /** By name within each folder, so 10 precedes 2. */
  private static final Comparator<String> ORDER =
      Comparator.comparing(name -> name.replace('/', '\0'));

  @Override
  public boolean recognises(ProblemFolder folder) {
    return folder.has("problem.yaml")
        || folder.has(IcpcLimits.DOMJUDGE_FILE)
        || folder.has("data/secret");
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
    IcpcMetadata metadata = IcpcMetadata.read(folder, settings);
    Limits limits = IcpcLimits.read(folder, metadata.yaml(), settings);
    List<TestFiles> files =
        new TestFinder(
                folder, List.of("ans"), file -> file.getFileName().toString().startsWith("-"))
            .find(data, ORDER);
    for (TestFiles test : files) {
      if (!findsTest(test.name())) {
        throw new BadInputException(test.input(), "move it into the sample or secret folder");
      }
    }
    if (files.stream().allMatch(TestFiles::sample)) {
      throw new BadInputException(
          data.resolve("secret"), "no tests; add pairs of files such as 1.in and 1.ans");
    }
    IcpcTestSettings testSettings = new IcpcTestSettings(folder, data, metadata, settings);
    Function<TestFiles, Double> score =
        metadata.scoring() ? TestFiles.equalShares(files) : test -> TestFiles.FULL_SCORE;
    Group scoring =
        new Group(
            "",
            metadata.scoring() ? Group.Aggregation.SUM : Group.Aggregation.MIN,
            files.stream()
                .<Scored>map(
                    test -> test.toTest(score.apply(test), limits, testSettings.checker(test)))
                .toList());
    return new Problem(folder.name(), folder.root(), scoring);
  }
}
