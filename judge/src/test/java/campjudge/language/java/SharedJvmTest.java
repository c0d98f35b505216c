package campjudge.language.java;

import static campjudge.grade.Verdict.AC;
import static campjudge.grade.Verdict.MLE;
import static campjudge.grade.Verdict.RE;
import static campjudge.grade.Verdict.TLE;
import static campjudge.grade.Verdict.WA;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which runs in a shared JVM count. In each problem, a test's input and answer are its number. */
class SharedJvmTest {
  private record Tested(Verdict verdict, boolean shared, String message) {}

  private record Graded(List<Tested> tests) {
    List<Verdict> verdicts() {
      return tests.stream().map(Tested::verdict).toList();
    }

    /** A letter for each test: shared or fresh. */
    String ways() {
      return tests.stream().map(test -> test.shared() ? "s" : "f").collect(Collectors.joining());
    }
  }

  private record Document(List<Graded> submissions) {}

  private Judge judge;

  @BeforeEach
  void makeJudge(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
  }

  @Test
  void freshTurnsSharingOffEvenWithSharedResultsCached() throws IOException {
    Path problem = problem(3);
    Path echo = echo("A", "");
    assertEquals("sss", grade(problem, echo).get(0).ways());
    assertEquals("fff", grade(problem, echo, "--fresh").get(0).ways());
  }

  @Test
  void onlyAcceptedRunsCountAndOnlyForListedUsesOfTheJdk() throws IOException {
    List<Graded> all =
        grade(
            problem(4),
            echo("Wrong", "if (n == 2) n = 0;"),
            echo("Throws", "if (n == 2) throw new IllegalStateException();"),
            echo("Exits", "if (n == 2) { System.out.println(n); System.exit(7); }"),
            echo("Sets", "System.setProperty(\"seen\", \"yes\");"));
    assertEquals(List.of(AC, WA, AC, AC), all.get(0).verdicts());
    assertEquals(List.of(AC, RE, AC, AC), all.get(1).verdicts());
    assertEquals(List.of(AC, RE, AC, AC), all.get(2).verdicts());
    assertEquals(List.of("sfss", "sfss", "sfss", "ffff"), all.stream().map(Graded::ways).toList());
    assertTrue(all.get(1).tests().get(1).message().contains("IllegalStateException"));
  }

  @Test
  void stopsSharingAfterThreeFailures() throws IOException {
    Graded graded = grade(problem(5), echo("A", "if (n > 1 && n < 5) n = 0;")).get(0);
    assertEquals(List.of(AC, WA, WA, WA, AC), graded.verdicts());
    assertEquals("sffff", graded.ways());
  }

  @Test
  void aRunNearALimitIsLeftToAFreshJvm() throws IOException {
    List<Graded> all =
        grade(
            problem(2),
            echo("Fits", "if (n == 2) n += new byte[40 << 20].length % 2;"),
            echo("Hoards", "if (n == 2) n += new byte[200 << 20].length % 2;"),
            "--memory-limit",
            "64m");
    assertEquals(List.of(AC, AC), all.get(0).verdicts());
    assertEquals(List.of(AC, MLE), all.get(1).verdicts());
    assertEquals(List.of("sf", "sf"), all.stream().map(Graded::ways).toList());

    Graded spins = grade(problem(2), echo("Spins", "while (n == 2) {}"), "--time-limit=1s").get(0);
    assertEquals(List.of(AC, TLE), spins.verdicts());
    assertFalse(spins.tests().get(1).shared());
  }

  @Test
  void submissionsWithTheSameClassNameKeepApart() throws IOException {
    List<Graded> all = grade(problem(2), echo("A", ""), echo("B", "n = 1;"), echo("C", "n = 2;"));
    assertEquals(List.of("ss", "sf", "fs"), all.stream().map(Graded::ways).toList());
    assertEquals(
        List.of(List.of(AC, AC), List.of(AC, WA), List.of(WA, AC)),
        all.stream().map(Graded::verdicts).toList());
  }

  @Test
  void aShortInputShowsNothingOfTheLongOneBefore() throws IOException {
    Path problem = judge.problem("p", "1 2 3 4 5 6\n", "1\n", "2\n", "2\n");
    Graded graded = grade(problem, echo("A", "if (n == 2 && in.hasNext()) n = 0;")).get(0);
    assertEquals("ss", graded.ways());
  }

  @Test
  void aFileProblemDoesNotShare() throws IOException {
    Path problem = problem(1);
    judge.write("p/judge.yaml", "time_limit: 30s\nio: {input: a.in, output: a.out}\n");
    Graded graded = grade(problem, judge.java("A.java", "System.out.println(1);")).get(0);
    assertEquals(List.of(WA), graded.verdicts());
    assertEquals("f", graded.ways());
  }

  private Path problem(int tests) throws IOException {
    return judge.problem(
        "p",
        IntStream.range(0, 2 * tests).mapToObj(i -> (i / 2 + 1) + "\n").toArray(String[]::new));
  }

  /** Reads n, does the given statements, and prints n. */
  private Path echo(String name, String statements) throws IOException {
    return judge.java(
        name + ".java",
        "var in = new Scanner(System.in); int n = in.nextInt(); %s System.out.println(n);"
            .formatted(statements));
  }

  private List<Graded> grade(Object... arguments) throws IOException {
    return new ObjectMapper()
        .reader()
        .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .readValue(judge.run("grade", "--json", "-j1", List.of(arguments)).out(), Document.class)
        .submissions();
  }
}
