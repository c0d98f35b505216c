package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Test N has the input N and the answer 1. A submission is the list of what it prints on each. */
class OtherJudgesTest {
  private static final String UOJ =
      "use_builtin_judger on\r\nn_tests 3\r\ntime_limit 10\r\ninput_pre t\r\ninput_suf in\r\noutput_pre t\r\noutput_suf out\r\n";

  @TempDir Path folder;
  private Judge judge;

  @BeforeEach
  void writeTests() throws IOException {
    Toolchains.assumeFor("a.py");
    judge = new Judge(folder);
    for (int i = 1; i <= 4; i++) {
      String name = i == 4 ? "p/ex_t1" : "p/t" + i;
      judge.write(name + ".in", i + "\n");
      judge.write(name + ".out", "1\n");
    }
  }

  private List<Double> scores(String problem, String... outputs) throws IOException {
    List<Object> arguments = new ArrayList<>(List.of("grade", "--json", judge.path(problem)));
    for (int i = 0; i < outputs.length; i++) {
      arguments.add(judge.write("s" + i + ".py", "print([" + outputs[i] + "][int(input()) - 1])"));
    }
    return judge.run(arguments.toArray()).submissions().stream().map(Run.Graded::score).toList();
  }

  private double scoreOfC(String problem, String source) throws IOException {
    Toolchains.assumeFor("a.c");
    return judge
        .run("grade", "--json", judge.path(problem), judge.write("a.c", source))
        .only()
        .score();
  }

  private void assertRefused(String problem, String cause) throws IOException {
    judge.run("grade", judge.path(problem), judge.write("s.py", "print(1)")).assertFailed(2, cause);
  }

  private void zip(String name, String... namesAndTexts) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(judge.path(name)))) {
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
        zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
      }
    }
  }

  @Test
  void syzojMultipliesSharesAndRoundsTheTotalUp() throws IOException {
    judge.write("p/spj.py", "print(100 * float(open('user_out').read()))");
    judge.write(
        "p/data.yml",
        """
        subtasks:
          - {score: 50, type: mul, cases: [1, 2]}
          - {score: 30, type: min, cases: [2, 3]}
          - {score: 20, type: sum, cases: [1, 3]}
        inputFile: t#.in
        outputFile: t#.out
        specialJudge: {language: python3, fileName: spj.py}
        """);
    assertEquals(List.of(100.0, 43.0, 40.0), scores("p", "1, 1, 1", ".5, .5, 1", "0, 1, 1"));
  }

  @Test
  void syzojsOlderRuleComparesAsDiff() throws IOException {
    judge.write("p/data_rule.txt", "min:40 1 2\r\nsum:60 3\r\nt#.in\r\nt#.out\r\n");
    assertEquals(List.of(100.0, 60.0), scores("p", "'\\n1 ', 1, 1", "' 1', 1, 1"));
  }

  @Test
  void uojGivesAHundredForEveryTestLessThreeForAnExtraOne() throws IOException {
    judge.write("p/problem.conf", UOJ + "use_builtin_checker ncmp\nn_ex_tests 1");
    assertEquals(List.of(100.0, 97.0, 66.0), scores("p", "1, 1, 1, 1", "1, 1, 1, 0", "1, 0, 1, 1"));
    judge.write("p/problem.conf", UOJ + "use_builtin_checker ncmp\n#n_ex_tests 1");
    assertEquals(List.of(100.0, 66.0), scores("p", "1, 1, 1", "0, 1, 1"));
  }

  @Test
  void uojsMinimumInheritsTheShareOfWhatItDependsOn() throws IOException {
    judge.write(
        "p/chk.py",
        "import sys\nprint('points', open(sys.argv[2]).read(), file=sys.stderr)\nsys.exit(7)");
    judge.write(
        "p/problem.conf",
        UOJ
            + """
            n_subtasks 3
            subtask_end_1 1
            subtask_score_1 15
            subtask_type_1 min
            subtask_end_2 2
            subtask_score_2 30
            subtask_type_2 min
            subtask_dependence_2 1
            subtask_end_3 3
            subtask_score_3 55
            """);
    assertEquals(
        List.of(100.0, 7.0 + 15 + 55, 45.0, 55.0),
        scores("p", "1, 1, 1", ".5, 1, 1", "1, 1, .9", "0, 1, 1"));
  }

  @Test
  void uojsImplementerIsCompiledWithTheSubmission() throws IOException {
    judge.write("p/problem.conf", UOJ + "use_builtin_checker ncmp\nwith_implementer on");
    judge.write("p/require/one.h", "int one(void);");
    judge.write(
        "p/require/implementer.c",
        "#include <stdio.h>\n#include \"one.h\"\nint main() { printf(\"%d\", one()); }");
    assertEquals(100, scoreOfC("p", "#include \"one.h\"\nint one(void) { return 1; }"));
  }

  @Test
  void dmojSkipsAfterAPretestAndAFailedDependency() throws IOException {
    zip("p/a.zip", "d/3.in", "3\r\n");
    judge.write(
        "p/init.yml",
        """
        archive: a.zip
        out: t1.out
        pretest_test_cases: [{in: ex_t1.in}]
        test_cases:
          - {points: 2, batched: [{in: t1.in}]}
          - {points: 4, batched: [{in: t2.in}], dependencies: [1]}
          - {in: d/3.in}
        """);
    assertEquals(List.of(7.0, 1.0, 0.0), scores("p", "' 1', 1, 1, 1", "0, 1, 1, 1", "1, 1, 1, 0"));
  }

  @Test
  void dmojMatchesCasesInItsArchive() throws IOException {
    zip(
        "p/a.zip",
        "a.1.1.in",
        "1",
        "a.1.1.out",
        "1",
        "a.1.2.in",
        "2",
        "a.1.2.out",
        "1",
        "a.10.in",
        "3",
        "a.10.out",
        "1");
    judge.write("p/init.yml", "archive: a.zip\ntest_cases: {case_points: [30, 70]}");
    assertEquals(List.of(100.0, 70.0, 30.0), scores("p", "1, 1, 1", "1, 0, 1", "1, 1, 0"));
  }

  @Test
  void dmojsSignatureGraderSetsTheSubmissionsMainAside() throws IOException {
    judge.write(
        "p/init.yml",
        "signature_grader: {entry: g.c, header: one.h}\ntest_cases: [{in: t1.in, out: t1.out}]");
    judge.write("p/one.h", "#define ONE 1\nint one(void);");
    judge.write(
        "p/g.c", "#include <stdio.h>\n#include \"one.h\"\nint main() { printf(\"%d\", one()); }");
    assertEquals(1, scoreOfC("p", "int one(void) { return ONE; }\nint main() { return 1; }"));
  }

  @Test
  void aProblemOfAnFpsFileIsChosenByNumberOrTitle() throws IOException {
    String set =
        """
        <?xml version="1.0" encoding="%s"?>
        <fps><item><title>道路</title><time_limit unit="ms">9000</time_limit>
        <sample_input>1</sample_input><sample_output><![CDATA[<]]>&lt;</sample_output>
        <test_input>2</test_input><test_output>1</test_output></item>
        <item><title>B</title><time_limit>9</time_limit>
        <test_input name="1[30]">1</test_input><test_output name="1[30]">1</test_output>
        <test_input name="2[70]">2</test_input><test_output name="2[70]">1</test_output>
        <prepend language="C">#include &lt;stdio.h></prepend></item>
        <item><title>C</title><interactor>x</interactor></item></fps>
        """;
    judge.write("set.xml", set.formatted("GBK").getBytes(Charset.forName("GBK")));
    zip("set.zip", "export/set.xml", set.formatted("UTF-8"));
    assertEquals(List.of(100.0, 50.0), scores("set.xml/道路", "'<<', 1", "1, 1"));
    assertEquals(
        70,
        scoreOfC("set.zip/2", "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", n - 1); }"));
    assertRefused("set.xml", "1 道路");
    assertRefused("set.xml/4", "from 1 to 3");
    assertRefused("set.xml/C", "<interactor>");
  }

  @Test
  void anFpsFileReadsNoOtherFile() throws IOException {
    judge.write(
        "set.xml",
        "<!DOCTYPE fps [<!ENTITY x SYSTEM 'p/t1.out'>]><fps><item><test_input>1</test_input><test_output>&x;</test_output></item></fps>");
    assertRefused("set.xml", "XML");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "problem.conf | n_tests 3 | judger of its own",
        "problem.conf | use_builtin_judger on memeory_limit 5 | memory_limit",
        "problem.conf | use_builtin_judger on | chk.cpp",
        "init.yml | custom_judge: a.py | custom_judge",
        "init.yml | {checker: c.py, test_cases: [{in: t1.in}]} | c.py",
        "init.yml | test_cases: [{generator: g.cpp}] | generator",
        "init.yml | test_cases: [{in: ../s.py, out: t1.out}] | outside",
        "data.yml | subtasks: [{score: 1, type: max, cases: [1]}] | max"
      })
  void whatCannotBeHonouredIsRefusedByName(String file, String text, String cause)
      throws IOException {
    judge.write("p/" + file, text);
    assertRefused("p", cause);
  }

  @Test
  void theTestsOfAPackageAreNotTakenForAPlainFolder() throws IOException {
    judge.write("q/init.yml", "test_cases: [{in: tests/1.in, out: tests/1.out}]");
    judge.write("q/tests/1.in", "1");
    judge.write("q/tests/1.out", "1");
    assertRefused("q/tests", "give its folder");
  }
}
