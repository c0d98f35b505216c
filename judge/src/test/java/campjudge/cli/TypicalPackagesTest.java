package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.testing.Judge;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packages as other judges' manuals describe them. Test N has the input N and the answer 2N. */
class TypicalPackagesTest {
  private static final String UOJ =
      """
      use_builtin_judger on
      use_builtin_checker ncmp
      n_tests 2
      input_pre t
      input_suf in
      output_pre t
      output_suf out
      time_limit 10
      """;

  @TempDir Path folder;
  private Judge judge;

  @BeforeEach
  void writeTests() throws IOException {
    Toolchains.assumeFor("a.c");
    Toolchains.assumeFor("a.py");
    judge = new Judge(folder);
    for (int i = 1; i <= 2; i++) {
      judge.write("p/t" + i + ".in", i + "\n");
      judge.write("p/t" + i + ".out", 2 * i + "\n");
    }
  }

  private double score(String problem, Path submission) throws IOException {
    return judge.run("grade", "--json", judge.path(problem), submission).only().score();
  }

  private double scoreOfC(String source) throws IOException {
    return score("p", judge.write("a.c", source));
  }

  @Test
  void uojsTokenIsRequiredAndThenRemoved() throws IOException {
    judge.write("p/problem.conf", UOJ + "with_implementer on\ntoken s3cret");
    judge.write(
        "p/require/implementer.c",
        """
        #include <stdio.h>
        int twice(int);
        int main() { int n; scanf("%d", &n); printf("s3cret\\n%d\\n", twice(n)); }
        """);
    assertEquals(100, scoreOfC("int twice(int n) { return 2 * n; }"));
    assertEquals(50, scoreOfC("int twice(int n) { return 2; }"));
    assertEquals(
        0,
        scoreOfC(
            """
            #include <stdio.h>
            #include <stdlib.h>
            int twice(int n) { printf("%d\\n", 2 * n); exit(0); }
            """));
    judge.run("export", judge.path("p"), "--out", judge.path("p.zip")).assertFailed(2, "token");
  }

  @Test
  void uojTakesPartOfTheOutputs() throws IOException {
    judge.write("p/problem.conf", UOJ + "submit_answer on\npoint_score_1 30\npoint_score_2 70");
    judge.write("mine/t2.out", "4\r\n");
    assertEquals(70, score("p", judge.path("mine")));
  }

  @Test
  void luoguTakesPartOfTheOutputs() throws IOException {
    judge.write("p/config.yml", "t1.in: {score: 30}\nt2.in: {score: 70}");
    judge.write("p/judge.yaml", "type: output-only");
    judge.write("mine/t2.out", "4\r\n");
    assertEquals(70, score("p", judge.path("mine")));
  }

  @Test
  void syzojTakesOutputsForCasesThatHaveNoFiles() throws IOException {
    judge.write("q/spj.py", "print(open('user_out').read())");
    judge.write(
        "q/data.yml",
        """
        subtasks:
          - {score: 20, type: sum, cases: [1]}
          - {score: 80, type: sum, cases: [2, 3]}
        userOutput: 'dat#.out'
        specialJudge: {language: python3, fileName: spj.py}
        """);
    judge.write("mine/dat1.out", "100");
    judge.write("mine/dat3.out", "25");
    assertEquals(30, score("q", judge.path("mine")));
  }

  @Test
  void syzojGivesEachLanguageItsHeader() throws IOException {
    judge.write("p/lib_c.h", "#define FACTOR 2");
    judge.write("p/lib_cpp.h", "#define FACTOR 3");
    judge.write(
        "p/spj_c.c",
        """
        #include <stdio.h>
        int main() {
          int mine, best;
          fscanf(fopen("user_out", "r"), "%d", &mine);
          fscanf(fopen("answer", "r"), "%d", &best);
          printf("%d", mine == best ? 100 : 50);
        }
        """);
    judge.write(
        "p/data.yml",
        """
        subtasks:
          - {score: 30, type: sum, cases: [1]}
          - {score: 70, type: min, cases: ['1', 2]}
        inputFile: 't#.in'
        outputFile: 't#.out'
        specialJudge: {language: c, fileName: spj_c.c}
        extraSourceFiles:
          - {language: cpp, files: [{name: lib_cpp.h, dest: lib.h}]}
          - {language: cpp11, files: [{name: lib_cpp.h, dest: lib.h}]}
          - {language: c, files: [{name: lib_c.h, dest: lib.h}]}
        """);
    assertEquals(
        65,
        scoreOfC("#include <stdio.h>\n#include \"lib.h\"\nint main() { printf(\"%d\", FACTOR); }"));
  }

  @Test
  void dmojsInteractorGetsTheInputAndTheAnswer() throws IOException {
    judge.write(
        "p/talk.py",
        """
        import sys
        print(int(open(sys.argv[1]).read()), flush=True)
        sys.exit(int(input()) != int(open(sys.argv[2]).read()))
        """);
    judge.write(
        "p/init.yml",
        """
        interactive: {files: talk.py, lang: PY3}
        test_cases: [{in: t1.in, out: t1.out, points: 3}, {in: t2.in, out: t2.out, points: 7}]
        """);
    assertEquals(7, score("p", judge.write("a.py", "print(int(input()) ** 2)")));
  }

  @Test
  void anFpsSpecialJudgeGetsTheContestantsOutputLast() throws IOException {
    judge.write(
        "set.xml",
        """
        <fps><item><title>A</title><time_limit unit="s">9</time_limit>
        <test_input>1</test_input><test_output>2</test_output>
        <test_input>2</test_input><test_output>4</test_output>
        <spj language="C"><![CDATA[#include <stdio.h>
        int main(int count, char **files) {
          int least, mine;
          fscanf(fopen(files[2], "r"), "%d", &least);
          fscanf(fopen(files[3], "r"), "%d", &mine);
          return mine < least;
        }]]></spj></item></fps>
        """);
    assertEquals(100, score("set.xml/1", judge.write("a.py", "print(9)")));
    assertEquals(50, score("set.xml/1", judge.write("a.py", "print(3)")));
  }
}
