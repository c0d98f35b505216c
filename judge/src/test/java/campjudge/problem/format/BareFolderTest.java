package campjudge.problem.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.Overrides;
import campjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BareFolderTest extends ProblemFixture {
  @Test
  void hasTheNoipDefaultsAndNaturalOrder() throws IOException {
    pairs("road10", "road2", "road1");
    write("road3.IN", "");
    write("road3.out.txt", "");
    write("._road1.in", "");
    assertEquals(List.of("road1", "road2", "road3", "road10"), names());
    TestCase test = read().tests().get(0);
    assertEquals(new Limits(1000, 256L << 20, null), test.limits());
    assertEquals(new Checker.Lines(), test.checker());
    assertEquals(25, test.maxScore());
    assertEquals("my problem", read().name());
  }

  @Test
  void naturalOrderSortsByValue() {
    Random random = new Random(3);
    List<String> sorted =
        random
            .longs(300, 0, 5000)
            .distinct()
            .sorted()
            .mapToObj(n -> "t" + n / 70 + "-" + "0".repeat(random.nextInt(3)) + n % 70)
            .toList();
    List<String> shuffled = new ArrayList<>(sorted);
    Collections.shuffle(shuffled, random);
    shuffled.sort(new NaturalOrder());
    assertEquals(sorted, shuffled);
  }

  @Test
  void missingAndUnpairedTestsAreRefusedByName() throws IOException {
    assertRefused("no tests");
    Path input = write("2.in", "");
    assertRefused("2.in", "no answer");
    Files.delete(input);
    write("2.out", "other");
    assertRefused("2.out", "no input");
    pairs("2");
    assertRefused("2.ans", "2.out", "differs");
    assertRefused(() -> Problems.read(root.resolve("gone"), Overrides.NONE), "no such problem");
  }

  @Test
  void testsInASubfolderAreNeverLeftOutSilently() throws IOException {
    pairs("example", "tests/1");
    assertRefused("tests", "left out");
    write("judge.yaml", "data: tests");
    assertEquals(List.of("1"), names());
  }

  @Test
  void otherFormatsAreNotMistakenForIt() throws IOException {
    pairs("1");
    for (String name : List.of("problem.xml", "config.yml", "spj.cpp", "day1.cdf")) {
      Path file = write(name, "");
      assertRefused(name, "not supported");
      Files.delete(file);
    }
  }

  @Test
  void linksMayNotLeaveTheProblem() throws IOException {
    pairs("1");
    write("2.ans", "");
    Path link = Files.createSymbolicLink(root.resolve("2.in"), Path.of("1.in"));
    assertEquals(List.of("1", "2"), names());
    Files.delete(link);
    Files.createSymbolicLink(link, Path.of("../private"));
    assertRefused("2.in", "does not exist");
    write("../private", "");
    assertRefused("2.in", "outside");
  }
}
