package campjudge.grade;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.check.Judgement;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Group.Aggregation;
import campjudge.problem.Group.Blame;
import campjudge.problem.Group.CheckerPoints;
import campjudge.problem.Group.Leniency;
import campjudge.problem.Group.Policy;
import campjudge.problem.Limits;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoringTest {
  private static final Submission SUBMISSION =
      new Submission("Main.java", new Source("java", List.of()));
  private static final List<Verdict> FLAWS =
      List.of(Verdict.WA, Verdict.TLE, Verdict.RE, Verdict.JE, Verdict.PA);
  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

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

  private static Group tree(Random random, String name, int depth, List<String> earlier) {
    List<String> requires = earlier.stream().filter(unused -> random.nextInt(12) == 0).toList();
    List<Scored> children = new ArrayList<>();
    for (int i = random.nextInt(4); i >= 0; i--) {
      children.add(
          depth > 0 && random.nextBoolean()
              ? tree(random, name + "/" + i, depth - 1, earlier)
              : test(name + "/" + i, random.nextInt(50)));
    }
    earlier.add(name);
    return new Group(
        name,
        List.of(Aggregation.SUM, Aggregation.MIN, Aggregation.MAX, Aggregation.AVERAGE)
            .get(random.nextInt(4)),
        children,
        requires,
        new Policy(random.nextBoolean()));
  }

  private static SubmissionResult total(Group root, Map<String, Verdict> flaws) {
    return total(root, flaws, false);
  }

  @Test
  void skippingInLostSubtasksChangesNoScoreOrVerdict() {
    int shortened = 0;
    for (int seed = 0; seed < 3000; seed++) {
      var random = new Random(seed);
      Group root = tree(random, "", 2, new ArrayList<>());
      Map<String, Verdict> flaws = new HashMap<>();
      for (TestCase test : root.tests()) {
        Verdict flaw = FLAWS.get(random.nextInt(FLAWS.size()));
        if (flaw != Verdict.JE && random.nextInt(4) == 0) {
          flaws.put(test.name(), flaw);
        }
      }
      SubmissionResult all = total(root, flaws);
      SubmissionResult fewer = total(root, flaws, true);
      assertEquals(all, fewer.with(fewer.reason(), all.tests()), "seed " + seed);
      shortened += all.tests().equals(fewer.tests()) ? 0 : 1;
    }
    assertTrue(shortened > 100, "only " + shortened);
  }

  private static SubmissionResult total(Group root, Map<String, Verdict> flaws, boolean skipsLost) {
    var scoring = new Scoring(root, skipsLost);
    int index = 0;
    for (TestCase test : root.tests()) {
      Verdict verdict =
          scoring.skips(index++) ? Verdict.SKIP : flaws.getOrDefault(test.name(), Verdict.AC);
      scoring.add(
          new TestResult(
              test.name(),
              verdict,
              score(test, verdict),
              null,
              false,
              Message.of(test.name()),
              Evidence.NONE,
              null));
    }
    return scoring.total(SUBMISSION);
  }

  private static double score(Scored test, Verdict verdict) {
    return test.maxScore() * (verdict == Verdict.AC ? 1 : verdict == Verdict.PA ? 0.5 : 0);
  }

  /** The rules in their plainest form: a judge that walks the tree and notes what it runs. */
  private record Walk(Map<String, Verdict> flaws, Map<String, Verdict> ran, Set<String> passed) {
    double judge(Scored node) {
      if (!(node instanceof Group group)) {
        Verdict verdict = flaws.getOrDefault(node.name(), Verdict.AC);
        ran.put(node.name(), verdict);
        return score(node, verdict);
      }
      if (!passed.containsAll(group.requires())) {
        return 0;
      }
      List<Double> scores = new ArrayList<>();
      for (Scored child : group.children()) {
        scores.add(judge(child));
        if (group.policy().stopsAtFailure()
            && !Set.of(Verdict.AC, Verdict.PA, Verdict.SKIP).containsAll(verdicts(child))) {
          break;
        }
      }
      if (verdicts(group).stream().allMatch(verdict -> verdict == Verdict.AC)) {
        passed.add(group.name());
      }
      return group.aggregation().combine(scores.stream().mapToDouble(score -> score).toArray());
    }

    List<Verdict> verdicts(Scored node) {
      return node.tests().stream()
          .map(test -> ran.getOrDefault(test.name(), Verdict.SKIP))
          .toList();
    }
  }

  @Test
  void randomTreesAgreeWithTheRules() {
    var random = new Random(2009);
    for (int round = 0; round < 3000; round++) {
      Group root = tree(random, "", 3, new ArrayList<>());
      Map<String, Verdict> flaws = new HashMap<>();
      for (TestCase test : root.tests()) {
        if (random.nextInt(8) == 0) {
          flaws.put(test.name(), FLAWS.get(random.nextInt(FLAWS.size())));
        }
      }
      SubmissionResult result = total(root, flaws);
      var walk = new Walk(flaws, new HashMap<>(), new HashSet<>());
      assertEquals(walk.judge(root), result.score(), 1e-6);
      List<Verdict> verdicts = walk.verdicts(root);
      assertEquals(verdicts, result.tests().stream().map(TestResult::verdict).toList());
      assertEquals(total(root, Map.of()).score(), result.maxScore());
      assertEquals(
          verdicts.contains(Verdict.JE)
              ? Verdict.JE
              : verdicts.stream().filter(FLAWS::contains).findFirst().orElse(Verdict.AC),
          result.verdict());
      assertEquals(result.verdict(), flaws.getOrDefault(result.reason().toString(), Verdict.AC));
    }
  }

  @Test
  void equalSharesAddUpToExactlyTheWhole() {
    for (int count = 1; count <= 300; count++) {
      List<Scored> tests = Collections.nCopies(count, test("t", 100.0 / count));
      assertEquals(100.0, total(new Group("", Aggregation.SUM, tests), Map.of()).score());
    }
  }

  private static Verdict verdict(
      Aggregation aggregation, Blame blame, Leniency leniency, Verdict... verdicts) {
    Map<String, Verdict> flaws = new HashMap<>();
    List<Scored> tests = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      flaws.put("t" + tests.size(), verdict);
      tests.add(test("t" + tests.size(), 1));
    }
    var policy = new Policy(false, blame, leniency, CheckerPoints.CAPPED, 0, 2);
    return total(new Group("", aggregation, tests, List.of(), policy), flaws).verdict();
  }

  @Test
  void aFormatMayHaveItsOwnVerdictRule() {
    Verdict[] mixed = {Verdict.PA, Verdict.WA, Verdict.RE, Verdict.TLE};
    assertEquals(Verdict.WA, verdict(Aggregation.SUM, Blame.FIRST_FAILURE, Leniency.NONE, mixed));
    assertEquals(Verdict.RE, verdict(Aggregation.SUM, Blame.WORST_FAILURE, Leniency.NONE, mixed));
    assertEquals(Verdict.TLE, verdict(Aggregation.LAST, Blame.WORST_FAILURE, Leniency.NONE, mixed));
    Function<Leniency, List<Verdict>> lenient =
        leniency ->
            Stream.of(Verdict.AC, Verdict.RE, Verdict.JE)
                .map(
                    second ->
                        verdict(Aggregation.SUM, Blame.FIRST_FAILURE, leniency, Verdict.WA, second))
                .toList();
    assertEquals(List.of(Verdict.AC, Verdict.WA, Verdict.JE), lenient.apply(Leniency.ANY_ACCEPTED));
    assertEquals(List.of(Verdict.AC, Verdict.AC, Verdict.JE), lenient.apply(Leniency.ALWAYS));
  }

  @Test
  void aScoreAboveTheStatedMaximumIsThePackagesFault() {
    assertEquals(
        Verdict.JE,
        verdict(
            Aggregation.SUM, Blame.FIRST_FLAW, Leniency.NONE, Verdict.AC, Verdict.AC, Verdict.AC));
  }

  /** Takes the score of each test in turn; one that is negative is a TLE. */
  private static SubmissionResult scored(List<Scored> subtasks, double... scores) {
    var root = new Group("", Aggregation.SUM, subtasks);
    var scoring = new Scoring(root);
    int index = 0;
    for (TestCase test : root.tests()) {
      double score = scores[index];
      Verdict verdict =
          score < 0
              ? Verdict.TLE
              : score == 0 ? Verdict.WA : score < test.maxScore() ? Verdict.PA : Verdict.AC;
      scoring.add(
          scoring.skips(index++)
              ? TestResult.skipped(test)
              : new TestResult(
                  test.name(),
                  verdict,
                  Math.max(0, score),
                  null,
                  false,
                  Message.none(),
                  Evidence.NONE,
                  null));
    }
    return scoring.total(SUBMISSION);
  }

  private static Group lemon(String name, double worth, String... requires) {
    return new Group(
        name,
        Aggregation.MIN,
        List.of(test(name, worth)),
        List.of(requires),
        new Policy(true, CheckerPoints.LEMON));
  }

  @Test
  void lemonsPartMarksCapTheSubtasksThatDependOnThem() {
    List<Scored> chain = List.of(lemon("a", 30), lemon("b", 90, "a"), lemon("c", 10, "b"));
    assertEquals(130, scored(chain, 30, 90, 10).score());
    assertEquals(15 + 45 + 5, scored(chain, 15, 90, 10).score());
    assertEquals(Verdict.PA, scored(chain, 15, 90, 10).groups().get(1).verdict());
    assertEquals(15 + 18 + 2, scored(chain, 15, 18, 10).score());
    assertEquals(10 + 29 + 3, scored(chain, 10, 90, 10).score());
    assertEquals(0, scored(chain, 0, 90, 10).score());
    List<Scored> afterSamples = List.of(lemon("a", 0), lemon("b", 100, "a"));
    assertEquals(100, scored(afterSamples, 0, 100).score());
    assertEquals(0, scored(afterSamples, -1, 100).score());
  }

  @Test
  void hydrosMaximumStopsAtFullMarksAndItsMinimumIsCapped() {
    var policy = new Policy(false, CheckerPoints.HYDRO);
    List<Scored> subtasks =
        List.of(
            new Group(
                "a", Aggregation.MAX, List.of(test("1", 40), test("2", 40)), List.of(), policy),
            new Group("b", Aggregation.MIN, List.of(test("3", 60)), List.of("a"), policy));
    assertEquals(100, scored(subtasks, 40, 0, 75).score());
    assertEquals(40, scored(subtasks, 0, 40, 60).score());
  }

  private static String award(double amount, boolean absolute, double worth, CheckerPoints rule) {
    TestResult award =
        Verdicts.scored(new Judgement.Points(amount, absolute, Message.none(), null), worth, rule);
    return award.verdict() + " " + award.score();
  }

  @Test
  void aCheckersPointsBecomeAScore() {
    assertEquals("PA 16.0", award(0.5, false, 33, CheckerPoints.HYDRO));
    assertEquals("PA 29.0", award(0.29, false, 100, CheckerPoints.HYDRO));
    assertEquals("PA 2.0", award(0.25, false, 10, CheckerPoints.LEMON));
    assertEquals("WA 0.0", award(0.05, false, 10, CheckerPoints.LEMON));
    assertEquals("AC 10.0", award(1.5, false, 10, CheckerPoints.LEMON));
    assertEquals("PA 5.0", award(0.25, false, 20, CheckerPoints.CAPPED));
    assertEquals("PA 0.0", award(0.25, false, 0, CheckerPoints.CAPPED));
    assertEquals("PA 7.0", award(7, true, 20, CheckerPoints.BOUNDED));
    assertEquals("AC 20.0", award(1, false, 20, CheckerPoints.BOUNDED));
    assertEquals("AC 20.0", award(21, true, 20, CheckerPoints.CAPPED));
    assertEquals("JE 0.0", award(21, true, 20, CheckerPoints.BOUNDED));
    assertEquals("JE 0.0", award(1, true, 20, CheckerPoints.FORBIDDEN));
    assertEquals("AC 21.0", award(21, true, UNBOUNDED, CheckerPoints.BOUNDED));
    assertEquals("JE 0.0", award(0.5, false, UNBOUNDED, CheckerPoints.BOUNDED));
  }
}
