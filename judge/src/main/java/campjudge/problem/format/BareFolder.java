package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A folder of {@code 1.in} and {@code 1.out} pairs, judged by the NOIP's rules. */
final class BareFolder implements Format {
  private static final Limits DEFAULT_LIMITS = new Limits(1000, 256L << 20, null);
  private static final Pattern JUDGE_PROGRAM =
      Pattern.compile("(?i)(check|checker|chk|spj|interactor)\\.(c|cc|cpp|py|java)");
  private static final Set<String> NOT_FOR_TESTS = Set.of("generators", "submissions");

  @Override
  public boolean recognises(ProblemFolder folder) {
    return true;
  }

  @Override
  public Path data(ProblemFolder folder) {
    return folder.root();
  }

  @Override
  public boolean findsTest(String name) {
    int slash = name.indexOf('/');
    return slash < 0 || TestFinder.isTestFolder(name.substring(0, slash));
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    Set<Path> ingredients = RecipeReader.ingredients(folder, data, settings);
    for (Path entry : folder.list(data)) {
      String name = entry.getFileName().toString();
      if (settings.checker() == null && JUDGE_PROGRAM.matcher(name).matches()) {
        throw new BadInputException(
            entry,
            "checker programs are not supported yet; to compare without it, set 'checker: lines'"
                + " in judge.yaml");
      }
      if (settings.data() == null && holdsOtherTests(folder, entry, ingredients)) {
        throw new BadInputException(
            entry,
            "holds tests that would be left out; give that folder as the problem, or name the"
                + " tests' folder with 'data:' in judge.yaml");
      }
    }
    List<TestFiles> files =
        new TestFinder(
                folder,
                List.of("out", "ans"),
                file -> ingredients.contains(file.toAbsolutePath().normalize()))
            .find(data, new NaturalOrder());
    if (files.isEmpty()) {
      throw new BadInputException(data, "no tests; add pairs of files such as 1.in and 1.out");
    }
    Limits limits = settings.over(DEFAULT_LIMITS);
    Checker checker = Objects.requireNonNullElse(settings.checker(), new Checker.Lines());
    Function<TestFiles, Double> share = TestFiles.equalShares(files);
    Group scoring =
        new Group(
            "",
            Group.Aggregation.SUM,
            files.stream()
                .<Scored>map(test -> test.toTest(share.apply(test), limits, checker))
                .toList());
    return new Problem(folder.name(), folder.root(), scoring);
  }

  private static boolean holdsOtherTests(ProblemFolder folder, Path entry, Set<Path> ingredients) {
    String name = entry.getFileName().toString();
    return Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
        && Files.isReadable(entry)
        && !TestFinder.isTestFolder(name)
        && !NOT_FOR_TESTS.contains(name)
        && folder.list(entry).stream()
            .filter(file -> !ingredients.contains(file.toAbsolutePath().normalize()))
            .filter(TestFinder::isAnswerOrInput)
            .anyMatch(file -> !file.endsWith("a.out"));
  }
}
