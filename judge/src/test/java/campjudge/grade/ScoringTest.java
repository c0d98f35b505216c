package campjudge.grade;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.language.Source;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ScoringTest {
  private static final Submission SUBMISSION =
      new Submission("Main.java", new Source("java", List.of()));
  private static final List<Verdict> FAILURES =
      List.of(Verdict.WA, Verdict.TLE, Verdict.RE, Verdict.JE);

  private static TestCase test(String name, double worth) {
    return new TestCase(
        name,
        Path.of("in"),
        Path.of("ans"),
        false,
        worth,
        new Limits(1, 1, null),
        new Checker.Lines());
  }

  private static Group tree(Random random, String name, int depth) {
    List<Scored> children = new ArrayList<>();
    for (int i = random.nextInt(4); i >= 0; i--) {
      children.add(
          depth > 0 && random.nextBoolean()
              ? tree(random, name + "/" + i, depth - 1)
              : test(name + "/" + i, random.nextInt(50)));
    }
    return new Group(
        name, random.nextBoolean() ? Group.Aggregation.SUM : Group.Aggregation.MIN, children);
  }

  private static SubmissionResult total(Group scoring, Function<TestCase, Verdict> verdicts) {
    List<TestResult> results =
        scoring.tests().stream()
            .map(
                test ->
                    new TestResult(
                        test.name(),
                        verdicts.apply(test),
                        verdicts.apply(test) == Verdict.AC ? test.maxScore() : 0,
                        null,
                        false,
                        test.name(),
                        Evidence.NONE))
            .toList();
    return Scoring.total(new Problem("p", Path.of("p"), scoring), SUBMISSION, results);
  }

  /** The rule in its plainest form: by name, where the code under test goes by position. */
  private static long expected(Scored node, Set<String> failed) {
    if (node instanceof Group group) {
      var scores = group.children().stream().mapToLong(child -> expected(child, failed));
      return group.aggregation() == Group.Aggregation.SUM
          ? scores.sum()
          : scores.min().orElseThrow();
    }
    return failed.contains(node.name()) ? 0 : (long) node.maxScore();
  }

  @Test
  void randomTreesAgreeWithTheRules() {
    var random = new Random(2009);
    for (int round = 0; round < 2000; round++) {
      Group scoring = tree(random, "", 3);
      Map<String, Verdict> failed = new LinkedHashMap<>();
      for (TestCase test : scoring.tests()) {
        if (random.nextInt(6) == 0) {
          failed.put(test.name(), FAILURES.get(random.nextInt(FAILURES.size())));
        }
      }
      SubmissionResult result =
          total(scoring, test -> failed.getOrDefault(test.name(), Verdict.AC));
      assertEquals((double) expected(scoring, failed.keySet()), result.score());
      assertEquals((double) expected(scoring, Set.of()), result.maxScore());
      assertEquals(
          failed.containsValue(Verdict.JE)
              ? Verdict.JE
              : failed.values().stream().findFirst().orElse(Verdict.AC),
          result.verdict());
      assertEquals(result.verdict(), failed.getOrDefault(result.message(), Verdict.AC));
    }
  }

  @Test
  void equalSharesAddUpToExactlyTheWhole() {
    for (int count = 1; count <= 300; count++) {
      List<Scored> tests = Collections.nCopies(count, test("t", 100.0 / count));
      assertEquals(
          100.0, total(new Group("", Group.Aggregation.SUM, tests), test -> Verdict.AC).score());
    }
  }
}
