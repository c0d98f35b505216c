package campjudge.cli;

import static org.junit.jupiter.api.Assertions.*;

import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Test N holds the number N, to be echoed. One submission is right, and one fails each test. */
class ExportFormatsTest {
  private static final int TESTS = 4;

  private Judge judge;
  private Path problem;
  private Path zip;
  private final List<Path> submissions = new ArrayList<>();

  @BeforeEach
  void writeSubmissions(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    problem = judge.path("p");
    zip = judge.path("out.zip");
    judge.write("p/judge.yaml", "time_limit: 30s");
    for (int failed = 0; failed <= TESTS; failed++) {
      submissions.add(
          judge.java(
              failed + "/Main.java",
              "int n = System.in.read() - '0'; System.out.println(n == " + failed + " ? 0 : n);"));
    }
  }

  private void writeTest(String input, String answer, int number) throws IOException {
    judge.write("p/" + input, number + "\r\n");
    judge.write("p/" + answer, number + "\r\n");
  }

  private void polygon(String tests, String groups) throws IOException {
    for (int i = 1; i <= TESTS; i++) {
      writeTest("tests/0" + i, "tests/0" + i + ".a", i);
    }
    judge.write("p/暴力 1.py", "print(input())\n");
    judge.write(
        "p/problem.xml",
        """
        <problem><judging><testset name="tests">
          <time-limit>1000</time-limit><memory-limit>268435456</memory-limit>
          <test-count>4</test-count>
          <input-path-pattern>tests/%%02d</input-path-pattern>
          <answer-path-pattern>tests/%%02d.a</answer-path-pattern>
          <tests>%s</tests><groups>%s</groups>
        </testset></judging>
        <assets><checker name="std::ncmp.cpp"/>
          <solutions><solution tag="main"><source path="暴力 1.py"/></solution></solutions>
        </assets></problem>
        """
            .formatted(tests, groups));
  }

  private void legacy(String settings, String root, String secret) throws IOException {
    judge.write("p/problem.yaml", "name: Echo\n" + settings);
    List<String> names = List.of("sample/1", "secret/a/1", "secret/a/2", "secret/b/1");
    for (int i = 0; i < TESTS; i++) {
      writeTest("data/" + names.get(i) + ".in", "data/" + names.get(i) + ".ans", i + 1);
    }
    judge.write("p/data/testdata.yaml", root);
    judge.write("p/data/secret/testdata.yaml", secret);
    if (settings.contains("scoring")) {
      judge.write("p/data/sample/testdata.yaml", "accept_score: 0");
      judge.write("p/data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: min");
      judge.write("p/data/secret/b/testdata.yaml", "accept_score: 70\ngrader_flags: min");
    }
  }

  private String results(Path graded, boolean withVerdicts) throws IOException {
    return judge.run("grade", "--json", graded, submissions).submissions().stream()
        .map(one -> (withVerdicts ? one.verdict().name() : "") + Math.round(one.score()))
        .collect(Collectors.joining(" "));
  }

  /** Returns what the export printed. */
  private String assertBothGive(String expected) throws IOException {
    String printed = judge.succeed("export", problem, "--out", zip);
    boolean withVerdicts = expected.startsWith("AC");
    assertEquals(
        List.of(expected, expected),
        List.of(results(problem, withVerdicts), results(zip, withVerdicts)));
    return printed;
  }

  @Test
  void polygonWithoutPointsIsPassFailAndKeepsItsTests() throws IOException {
    polygon("<test sample='true'/><test/><test/><test/>", "");
    assertBothGive("AC100 WA0 WA0 WA0 WA0");
    assertEquals(
        TESTS, judge.run("grade", "--json", zip, submissions.get(0)).only().tests().size());
  }

  @Test
  void aPolygonGroupMayRequireSomeOfTheSamples() throws IOException {
    polygon(
        "<test sample='true' group='0'/><test sample='true' group='1' points='10'/><test group='1' points='20'/><test group='2' points='70'/>",
        "<group name='2' points-policy='complete-group'><dependencies><dependency group='0'/></dependencies></group>");
    assertBothGive("AC100 WA30 WA90 WA80 WA30");
  }

  @Test
  void luoguKeepsItsPointsAndSubtasks() throws IOException {
    for (int i = 1; i <= TESTS; i++) {
      writeTest(i + ".in", i + ".out", i);
    }
    judge.write("p/config.yml", "1.in: {score: 10}\n2.in: {score: 20}");
    assertBothGive("AC100 WA90 WA80 WA65 WA65");
    judge.write(
        "p/config.yml",
        IntStream.rangeClosed(1, TESTS)
            .mapToObj(
                i ->
                    i
                        + ".in: "
                        + (i < 3 ? "{score: 40, subtaskId: 1}" : "{score: 60, subtaskId: 2}"))
            .collect(Collectors.joining("\n")));
    assertBothGive("AC100 WA60 WA60 WA40 WA40");
  }

  @Test
  void legacyPassFailIsRefusedWhereAFailedTestIsForgiven() throws IOException {
    legacy("", "", "");
    assertBothGive("AC100 WA0 WA0 WA0 WA0");
    legacy("", "", "on_reject: continue\ngrader_flags: accept_if_any_accepted");
    judge.run("export", problem, "--out", zip).assertFailed(2, "fails a test");
  }

  @Test
  void legacyScoringStopsWhereItDid() throws IOException {
    legacy(
        "type: scoring", "grader_flags: ignore_sample", "on_reject: continue\ngrader_flags: sum");
    assertBothGive("AC100 WA0 WA70 WA70 WA30");
    legacy("type: scoring", "", "");
    assertBothGive("AC100 WA0 WA0 WA0 WA30");
  }

  @Test
  void aDraftWithLegacyScoringKeepsItsScoresAndSaysThatVerdictsDiffer() throws IOException {
    legacy(
        "type: scoring\nproblem_format_version: 2023-07-draft",
        "on_reject: continue\ngrader_flags: ignore_sample",
        "grader_flags: accept_if_any_accepted");
    assertTrue(assertBothGive("100 100 70 70 30").contains("no longer accepted"));
  }
}
