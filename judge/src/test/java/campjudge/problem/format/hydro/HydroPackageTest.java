package campjudge.problem.format.hydro;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.Tool;
import campjudge.problem.format.ProblemFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class HydroPackageTest extends ProblemFixture {
  private static final String CONFIG =
      """
      time: 1.5s
      memory: 64MB
      filename: road
      checker_type: strict
      time_limit_rate: {java: 2, cc.cc14o2: 1.5, py.pypy3: 9}
      subtasks:
        - id: 2
          if: [1]
          time: 500
          cases: [{input: b.in, output: b.ans, memory: 32}, {input: a.in, output: a.ans}]
        - id: 1
          score: 25
          type: sum
          cases: [{input: a.in, output: a.ans}, {input: c.in, output: c.ans}]
      """;

  @Test
  void anExportWithoutConfigurationGoesByNames() throws IOException {
    write("problem.yaml", "title: \tA\npid: P1");
    pairs("testdata/1", "testdata/2", "testdata/10");
    assertEquals("SUM[1=33 2=33 10=34]", outline());
    assertEquals(new Checker.Lines(), checker());
    pairs("testdata/road2-1", "testdata/road2-2");
    assertEquals("SUM[SUM[1=16 2=17 10=17] MIN![road2-1=50 road2-2=50]]", outline());
  }

  @Test
  void readsSubtasksLimitsAndRates() throws IOException {
    pairs("a", "b", "c");
    write("config.yml", CONFIG);
    assertEquals("SUM[SUM[a (2)=12 c=13] MIN!<subtask 1>[b=75 a=75]]", outline());
    assertEquals(new Limits(1500, 64L << 20, null), read().tests().get(0).limits());
    assertEquals(new Limits(500, 32L << 20, null), read().tests().get(2).limits());
    assertEquals(new Checker.Strict(), checker());
    List<Rules.Rate> rates =
        List.of(
            new Rules.Rate("cpp", 1.5, 1),
            new Rules.Rate("java", 2, 1),
            new Rules.Rate("pypy", 9, 1));
    assertEquals(
        Rules.PLAIN.withFiles("road.in", "road.out").with(rules -> rules.rates = rates),
        read().rules());
    write("judge.yaml", "time_limit: 3s");
    assertEquals(3000, read().tests().get(2).limits().timeMs());
  }

  @Test
  void findsOrdersAndLeavesOutTestsAsHydroDoes() throws IOException {
    pairs("a1", "a2", "b1", "sample", "big");
    write("config.yaml", "time: 2s");
    assertEquals("SUM[a1=33 b1=33 a2=34]", outline());
    assertEquals(
        List.of(
            "no memory limit found: 256 MiB",
            "tests found by name",
            "big, sample left out, as in Hydro",
            "2 tests of 33 points, 1 test of 34 points"),
        guesses(read()));
  }

  @Test
  void aSubtaskThatHydroNeverRunsHoldsNothingBack() throws IOException {
    pairs("a", "b", "c");
    write(
        "config.yaml",
        """
        time: 1s
        memory: 65000k
        langs: [cc.cc14o2, cc, py.py3]
        subtasks:
          - {score: 30, cases: [{input: input/a.in, output: output/a.ans}]}
          - {score: 0, if: [1], cases: [{input: b.in, output: b.ans}]}
          - {score: 70, if: [2], cases: [{input: c.in, output: c.ans}]}
        """);
    assertEquals("SUM[MIN![a=30] MIN!<subtask 1>[b=0] MIN!<subtask 1>[c=70]]", outline());
    assertEquals(64L << 20, read().tests().get(0).limits().memoryBytes());
    assertEquals(List.of("cpp", "python"), read().rules().languages());
  }

  @Test
  void saysNothingOfWhatIsStatedButNamesAnUnusedChecker() throws IOException {
    pairs("1");
    write(
        "config.yaml", "{time: 1s, memory: 1g, cases: [{input: 1.in, output: 1.ans, score: 100}]}");
    assertEquals(List.of(), guesses(read()));
    write("spj.cc", "");
    assertEquals(
        List.of("spj.cc is not used, as in Hydro: no checker_type or type calls for it"),
        guesses(read()));
  }

  @Test
  void readsTheOlderIni() throws IOException {
    write("Input/a.txt", "");
    write("Output/a.txt", "");
    pairs("b");
    String ini = "2\r\na.txt|a.txt|0.5|40|65536\r\nb.in|b.ans|1|60\r\n";
    write("Config.ini", ini);
    assertEquals("SUM[MIN![a=40] MIN![b=60]]", outline());
    assertEquals(new Limits(500, 64L << 20, null), read().tests().get(0).limits());
    assertEquals(root.resolve("Output/a.txt"), read().tests().get(0).answer());
    assertSurvivesDamage("Config.ini", ini);
  }

  @Test
  void theTypeDecidesHowACheckerIsCalled() throws IOException {
    pairs("1");
    Path source = write("chk.cc", "");
    List<String> first = List.of("HYDRO_TESTCASE=1");
    write("config.yaml", "checker_type: lemon\nchecker: {file: chk.cc, lang: cc}");
    assertEquals(external(source, Protocol.LEMON).withEnvironment(first), checker());
    write("config.yaml", "checker_type: testlib\nchecker: rcmp6");
    assertEquals(new Checker.Stock(StockChecker.RCMP6), checker());
    write("config.yaml", "checker: chk.cc");
    assertEquals(new Checker.Lines(), checker());
    write("config.yaml", "type: interactive\ninteractor: chk.cc");
    assertEquals(
        new TaskKind.Interactive(new Tool(source), Protocol.HYDRO_TESTLIB, true), read().kind());
    assertEquals(first, read().tests().get(0).interactorCall().environment());
    assertEquals(new Checker.None(), checker());
    write("chk.cc", "getenv(\"HYDRO_TIME_USAGE\")");
    assertRefused("config.yaml:2", "HYDRO_TIME_USAGE");
  }

  @Test
  void refusesByName() throws IOException {
    pairs("1");
    for (List<String> row :
        List.of(
            List.of("type: objective", "objective"),
            List.of("type: communication", "num_processes"),
            List.of("{time: 1s, redirect: system/7}", "another problem"),
            List.of("{checker_type: lemon, checker: {file: 1.in, lang: cc}}", "rename it"),
            List.of("subtasks: [{id: 1, type: sum, if: [1]}]", "itself"),
            List.of("subtasks: [{score: 100}]", "'id'"),
            List.of("multi_pass: 2", "multi-pass"),
            List.of("checker_type: uoj", "uoj"),
            List.of("checker_type: testlib", "checker: FILE"),
            List.of("{checker_type: testlib, checker: gone.cc}", "'gone.cc' is missing"),
            List.of("user_extra_files: [execute.sh]", "execute.sh is not supported"),
            List.of("cases: [{input: ../1.in, output: 1.ans}]", "outside"),
            List.of("subtask: []", "did you mean 'subtasks'"))) {
      write("config.yaml", row.get(0));
      assertRefused("config.yaml:1", row.get(1));
    }
    write("config.yaml", "time: 1s\ntime_limit:");
    assertRefused("config.yaml:2", "no key 'time_limit'");
  }

  @Test
  void damagedFilesAreReadOrRefusedInOneLine() throws IOException {
    pairs("a", "b", "c");
    assertSurvivesDamage("config.yaml", CONFIG);
  }
}
