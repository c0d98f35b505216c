package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
  private static final String READ = "int n = new Scanner(System.in).nextInt();";
  private static final String RIGHT = READ + "System.out.println(n);";
  private static final String WRONG_ON_TWO = READ + "System.out.println(n == 2 ? 0 : n);";
  private static final String MODERN =
      "problem_format_version: 2025-09\nlimits: {time_limit: 30}\n";

  @TempDir Path folder;
  private Judge judge;
  private Path problem;

  @BeforeEach
  void writeTests() throws IOException {
    judge = new Judge(folder);
    problem = judge.write("p/problem.yaml", MODERN).getParent();
    List<String> names = List.of("sample/1", "secret/a/1", "secret/a/2", "secret/b/1");
    for (int i = 0; i < names.size(); i++) {
      judge.write("p/data/" + names.get(i) + ".in", (i + 1) + "\n");
      judge.write("p/data/" + names.get(i) + ".ans", (i + 1) + "\n");
    }
    judge.java("p/submissions/accepted/Main.java", RIGHT);
  }

  @Test
  void surprisesAndWhatWasNotRunFollowTheMatrix() throws IOException {
    judge.java("p/submissions/wrong_answer/Main.java", WRONG_ON_TWO);
    judge.java(
        "p/input_validators/Main.java",
        READ + "System.exit(n <= Integer.parseInt(args[0]) ? 42 : 43);");
    judge.write("p/data/test_group.yaml", "input_validator_args: {Main: [4]}");
    Run quiet = judge.run("verify", problem);
    assertEquals(
        new Run(
            0,
            """
        p: as expected (4 tests, 1 validator, 2 submissions)
          no memory limit found: 2048 MiB
          accepted/Main.java      100/100  [a][AA][A]
          wrong_answer/Main.java    0/100  [a][WA][A]
          only secret/a/1 catches wrong_answer/Main.java
        """,
            ""),
        new Run(
            quiet.status(),
            quiet.out().replaceAll("  (slowest accepted|time limit): .*\n", ""),
            quiet.err()));

    judge.write("p/data/secret/b/1.yaml", "input_validator_args: [3]");
    judge.write("p/input_validators/shape.ctd", "INT(1,4) NEWLINE");
    judge.write("p/submissions/accepted/a.hs", "");
    judge.java("p/submissions/run_time_error/Main.java", RIGHT);
    Run run = judge.run("verify", problem);
    assertEquals(1, run.status());
    for (String line :
        List.of(
            "rejects secret/b/1 (exit status 43, not 42)",
            "shape.ctd: not run",
            "a.hs: not run",
            "should get MLE or RE on some test")) {
      assertTrue(run.out().contains(line), run.out());
    }

    Run both = judge.run("verify", "--json", judge.path("absent"), problem);
    assertEquals(2, both.status());
    assertTrue(both.out().contains("\"problem\":\"p\",\"status\":\"UNEXPECTED\""), both.out());
  }

  @Test
  void findsDuplicatesAndRunsATooSlowSubmissionAgainWithMoreTime() throws IOException {
    judge.write("p/data/secret/b/2.in", "1\r\n");
    judge.write("p/data/secret/b/2.ans", "1");
    judge.java(
        "p/submissions/time_limit_exceeded/Main.java",
        READ + "while (n == 4) {} System.out.println(n);");
    String json = judge.run("verify", "--json", "--time-limit", "1s", problem).out();
    for (String part :
        List.of(
            "'duplicateInputs':[['sample/1','secret/b/2']]",
            "'caughtByOneTest':[{'submission':'time_limit_exceeded/Main.java','test':'secret/b/1'}]",
            "'test':'secret/b/1','cpuMs':2000,'over':true}")) {
      assertTrue(json.contains(part.replace('\'', '"')), json);
    }
    String text = judge.run("verify", "--time-limit", "1s", problem).out();
    assertTrue(text.contains("same input: sample/1, secret/b/2"), text);
    assertTrue(text.contains("fastest too slow: over 2000 ms"), text);
  }

  @Test
  void groupsDependOnEachOtherAndPromisesSpeakOfThem() throws IOException {
    judge.write("p/problem.yaml", MODERN + "type: scoring");
    judge.write("p/data/secret/a/test_group.yaml", "max_score: 40");
    judge.write("p/data/secret/b/test_group.yaml", "max_score: 60\nrequire_pass: secret/a");
    judge.java("p/submissions/some/Main.java", READ + "System.out.println(n == 4 ? 0 : n);");
    String expectation =
        "some/*.{java,py}:\n  score: %d\n  secret/a: {permitted: [AC]}\n  secret/b: {required: [WA]}";
    judge.write("p/submissions/submissions.yaml", expectation.formatted(40));
    assertEquals(0, judge.run("verify", problem).status());
    judge.write("p/submissions/submissions.yaml", expectation.formatted(50));
    assertTrue(judge.run("verify", problem).out().contains("scored 40, but should score 50"));
    String out = judge.run("grade", problem, judge.java("Main.java", WRONG_ON_TWO)).out();
    assertTrue(out.contains(" 0/100") && out.contains("[a][W-][-]"), out);
  }

  @Test
  void aLegacyPackageIsScoredByItsGraderFlagsUnderADerivedLimit() throws IOException {
    judge.write("p/problem.yaml", "type: scoring\nlimits: {time_multiplier: 50}");
    judge.write("p/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample");
    judge.write("p/data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted");
    judge.write(
        "p/data/secret/a/testdata.yaml", "on_reject: break\ngrader_flags: min\naccept_score: 30");
    judge.write("p/data/secret/b/testdata.yaml", "accept_score: 70");
    Path partial = judge.java("p/submissions/partially_accepted/Main.java", WRONG_ON_TWO);
    judge.java("p/submissions/odd/Main.java", "// @EXPECTED_RESULTS@: COMPILER-ERROR\nnonsense");
    Run verified = judge.run("verify", problem);
    assertTrue(
        verified.out().startsWith("p: as expected (4 tests, 0 validators, 3 submissions)\n"),
        verified.out());
    assertTrue(verified.err().contains("states no time limit; derived"), verified.err());

    Run run = judge.run("grade", "--json", problem, partial);
    assertEquals(verified.err(), run.err());
    assertEquals(List.of(Verdict.AC, Verdict.WA, Verdict.SKIP, Verdict.AC), run.only().verdicts());
    assertEquals(Verdict.AC, run.only().verdict());
    assertTrue(
        run.out()
            .contains("{\"name\":\"secret/b\",\"verdict\":\"AC\",\"score\":70,\"maxScore\":70}"),
        run.out());
    assertEquals(List.of(70.0, 100.0), List.of(run.only().score(), run.only().maxScore()));

    judge.java("p/submissions/accepted/Main.java", WRONG_ON_TWO);
    judge.run("grade", problem, partial).assertFailed(2, "--time-limit");
  }

  @Test
  void aDerivedLimitNamesTheSolutionsThatItLeavesOut() throws IOException {
    Toolchains.assumeFor("a.c");
    judge.write("p/problem.yaml", "limits: {time_multiplier: 50}");
    judge.write("p/submissions/accepted/a.hs", "");
    // Builds on no machine; elsewhere than on x86-64, for want of the header.
    judge.write("p/submissions/accepted/vector.c", "#include <immintrin.h>\nnonsense");
    Run run = judge.run("grade", problem, judge.java("Main.java", RIGHT));
    assertEquals(0, run.status(), run.err());
    assertTrue(run.out().contains("leaving out accepted/vector.c, accepted/a.hs"), run.out());

    // A failure of the judge's own must not tighten the limit.
    judge.write("p/problem.yaml", "validation: custom");
    judge.java("p/output_validators/Main.java", "System.exit(1);");
    judge.run("grade", problem, judge.path("Main.java")).assertFailed(3, "cannot derive");
  }

  @Test
  void testsHaveArgumentsAndFilesAndLanguagesMayBeBarred() throws IOException {
    judge.write("p/data/sample/1.yaml", "args: [extra.txt]");
    judge.write("p/data/sample/1.files/extra.txt", "7");
    judge.write("p/data/sample/1.ans", "7");
    Path source =
        judge.java(
            "Main.java",
            "System.out.println((args.length > 0 ? new Scanner(new java.io.File(args[0])) : new Scanner(System.in)).next());");
    assertEquals(Verdict.AC, judge.run("grade", "--json", problem, source).only().verdict());
    judge.write("p/problem.yaml", MODERN + "languages: [python3]");
    assertEquals(
        "this problem allows only python",
        judge.run("grade", "--json", problem, source).only().message());
  }

  @Test
  void theCodeLimitCountsOnlyTheSubmissionsOwnFiles() throws IOException {
    judge.write("p/problem.yaml", MODERN.replace("}", ", code: 1}"));
    String padding = "/*" + " ".repeat(1024) + "*/";
    judge.write("p/include/java/Helper.java", "class Helper {}" + padding);
    String echo = "System.out.println(new Scanner(System.in).next());";
    assertEquals(
        Verdict.AC,
        judge.run("grade", "--json", problem, judge.java("Main.java", echo)).only().verdict());
    assertEquals(
        "the source is over this problem's limit of 1024 bytes",
        judge
            .run("grade", "--json", problem, judge.java("Main.java", echo + padding))
            .only()
            .message());
  }
}
