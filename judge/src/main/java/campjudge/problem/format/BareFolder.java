package campjudge.problem.format;

import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** A folder of pairs such as {@code 1.in} and {@code 1.out}, judged by the NOIP's rules. */
final class BareFolder implements Format {

  @Override
  public boolean recognises(ProblemFolder folder) {
    return true;
  }

  @Override
  public Path data(ProblemFolder folder) {
    return LooseTests.dataFolder(folder);
  }

  @Override
  public boolean findsTest(String name) {
    int slash = name.indexOf('/');
    return slash < 0 || TestListing.isTestFolder(name.substring(0, slash));
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    Checker checker = LooseChecker.find(folder, data, settings);
    List<TestFiles> files = LooseTests.find(folder, data, settings);
    Limits limits = settings.over(LooseTests.DEFAULT_LIMITS);
    Map<Integer, List<TestFiles>> subtasks = subtasks(files);
    Function<TestFiles, Double> share = TestFiles.equalShares(files);
    List<Scored> parts = new ArrayList<>();
    files.stream()
        .filter(test -> subtasks.isEmpty() || test.sample())
        .forEach(test -> parts.add(test.toTest(share.apply(test), limits, checker)));
    subtasks.forEach(
        (number, tests) -> {
          double points = TestFiles.FULL_SCORE / subtasks.size();
          parts.add(
              new Group(
                  Subtasks.name(number),
                  Group.Aggregation.MIN,
                  tests.stream()
                      .<Scored>map(test -> test.toTest(points, limits, checker))
                      .toList()));
        });
    return new Problem(folder.name(), folder.root(), new Group("", Group.Aggregation.SUM, parts));
  }

  /** None unless every test names one and they differ: in P1001_7, 1001 is only the problem. */
  private static Map<Integer, List<TestFiles>> subtasks(List<TestFiles> files) {
    Map<Integer, List<TestFiles>> subtasks = new TreeMap<>();
    for (TestFiles test : files) {
      Optional<Integer> number = Subtasks.numberOf(test);
      if (!test.sample()) {
        if (number.isEmpty()) {
          return Map.of();
        }
        subtasks.computeIfAbsent(number.get(), unused -> new ArrayList<>()).add(test);
      }
    }
    return subtasks.size() > 1 ? subtasks : Map.of();
  }
}
