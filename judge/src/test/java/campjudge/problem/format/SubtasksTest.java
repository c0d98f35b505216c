package campjudge.problem.format;

import static campjudge.problem.Group.Aggregation.MIN;
import static campjudge.problem.Group.Aggregation.SUM;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubtasksTest {
  private static final Path FILE = Path.of("subtasks.json");

  private static List<TestCase> tests(String... names) {
    return Stream.of(names)
        .map(name -> new TestFiles(name, Path.of(name), Path.of(name)))
        .map(files -> files.toTest(0, new Limits(1, 1, null), new Checker.Lines()))
        .map(test -> test.withInteractorCall(List.of("seed"), List.of()))
        .toList();
  }

  @Test
  void aSharedTestIsNamedAndScoredInEachSubtask() {
    var subtasks = new Subtasks(FILE);
    subtasks.add("small", SUM, tests("a", "b")).worth(30);
    subtasks.add("full", MIN, tests("a", "a (2)")).worth(70);
    List<TestCase> all = subtasks.total().tests();
    assertEquals(
        List.of("a", "b", "a (2)", "a (2) (2)"), all.stream().map(TestCase::name).toList());
    assertEquals(List.of(15.0, 15.0, 70.0, 70.0), all.stream().map(TestCase::maxScore).toList());
    assertEquals(List.of("seed"), all.get(2).interactorCall().arguments());
  }

  @Test
  void aCircleIsRefused() {
    var subtasks = new Subtasks(FILE);
    subtasks.add(1, MIN, tests("a")).needs(List.of(2));
    subtasks.add(2, MIN, tests("b")).needs(List.of(1));
    ProblemFixture.assertRefused(subtasks::total, "subtasks.json", "circle");
  }

  @Test
  void everySubtaskKeepsItsPointsAndFollowsThoseThatItNeeds() {
    var random = new Random(1);
    for (int round = 0; round < 200; round++) {
      var subtasks = new Subtasks(FILE);
      int[] ids = random.ints(0, 8).distinct().limit(8).toArray();
      int needed = 0;
      for (int id : ids) {
        List<Integer> needs =
            IntStream.range(0, id).filter(unused -> random.nextBoolean()).boxed().toList();
        needed += needs.size();
        subtasks
            .add(id, random.nextBoolean() ? MIN : SUM, tests("a", "b", "c"))
            .worth(id)
            .needs(needs);
      }
      Set<String> earlier = new HashSet<>();
      for (Scored part : subtasks.total().children()) {
        List<String> requires = ((Group) part).requires();
        assertTrue(earlier.containsAll(requires));
        assertEquals(Subtasks.name(Math.round(part.maxScore())), part.name());
        earlier.add(part.name());
        needed -= requires.size();
      }
      assertEquals(List.of(8, 0), List.of(earlier.size(), needed));
    }
  }
}
