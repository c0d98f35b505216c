package campjudge.problem.format.bare;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.Overrides;
import campjudge.problem.Protocol;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.files.NaturalOrder;
import campjudge.problem.format.ProblemFixture;
import campjudge.problem.format.Problems;
import campjudge.problem.format.SomeLanguages;
import campjudge.store.Workspace;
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
  void pairsTheUsualNamings() throws IOException {
    for (List<String> row :
        List.of(
            List.of("input7.txt", "output7.txt", "7"),
            List.of("input7.in", "output7.out", "input7"),
            List.of("road.in7", "road.ou7", "road7"),
            List.of("road.in.7a", "road.out.7a", "road7a"),
            List.of("ROAD.I7", "ROAD.O7", "ROAD7"),
            List.of("7_in.txt", "7_out.txt", "7"),
            List.of("7.txt", "7.ans", "7"),
            List.of("07", "07.a", "07"),
            List.of("tests/7.in", "tests/7.out", "7"),
            List.of("Input/input7.txt", "Output/output7.txt", "7"),
            List.of("input/7.txt", "output/7.txt", "7"))) {
      root = Files.createTempDirectory(outside, "");
      write("a.out", "");
      write("main1.txt", "");
      write("out/Main.class", "");
      if (row.get(0).contains("/")) {
        Workspace.delete(root.resolve("out"));
      }
      Path input = write(row.get(0), "in");
      Path answer = write(row.get(1), "out");
      assertEquals(List.of(row.get(2)), names());
      assertEquals(input, read().tests().get(0).input());
      assertEquals(answer, read().tests().get(0).answer());
      Files.delete(input);
      assertRefused(answer.getFileName().toString());
    }
  }

  @Test
  void twoNumbersMakeSubtasksOnlyIfTheFirstVaries() throws IOException {
    pairs("road1-1", "road1-2");
    assertEquals("SUM[road1-1=50 road1-2=50]", outline());
    pairs("road10_1", "road2-7", "road3-1", "sample/1");
    assertEquals(
        "SUM[sample/1=0 MIN[road1-1=25 road1-2=25] MIN[road2-7=25] MIN[road3-1=25] MIN[road10_1=25]]",
        outline());
  }

  @Test
  void aCheckerBesideTheTestsIsCalledAsItsSourceShows() throws IOException {
    pairs("1");
    Path source = write("checker.cpp", "registerTestlibCmd(argc, argv);");
    assertEquals(Checker.External.assumed(new Tool(source), Protocol.TESTLIB), checker());
    write("checker.cpp", "fopen(argv[5], \"w\");");
    assertEquals(Checker.External.assumed(new Tool(source), Protocol.LEMON), checker());
    write("judge.yaml", "checker: lines");
    assertEquals(new Checker.Lines(), checker());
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
    assertRefused(
        () -> Problems.read(root.resolve("gone"), Overrides.NONE, SomeLanguages.USUAL),
        "no such problem");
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
    for (String name : List.of("info.toml", "day1.cdf")) {
      Path file = write(name, "");
      assertRefused(name, name.endsWith(".cdf") ? "judge contest" : "not supported");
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
