package campjudge.execute;

import static campjudge.grade.Verdict.AC;
import static campjudge.grade.Verdict.JE;
import static campjudge.grade.Verdict.PA;
import static campjudge.grade.Verdict.RE;
import static campjudge.grade.Verdict.TLE;
import static campjudge.grade.Verdict.WA;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.KindsOfTask;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(180)
class RunnersTest {
  private static final String OPENS_FIFOS =
      "import sys\nsys.stdin = open(sys.argv[1])\nsys.stdout = open(sys.argv[2], 'w')\ndel sys.argv[1:3]\n";

  @TempDir Path folder;
  private Judge judge;

  @BeforeEach
  void makeJudge() throws IOException {
    judge = new Judge(folder);
  }

  private void assertVerdicts(List<Verdict> expected, Path problem, String... programs)
      throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String program : programs) {
      sources.add(judge.write("p" + sources.size() + ".py", program));
    }
    Run run = judge.run("grade", "--json", "--jobs", 1, problem, sources);
    assertEquals(
        expected,
        run.submissions().stream().map(graded -> graded.verdicts().get(0)).toList(),
        run.out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"std_io", "fifo_io"})
  void copiesTalkWithAManager(String io) throws IOException {
    String start = io.equals("fifo_io") ? OPENS_FIFOS : "import sys\n";
    assertVerdicts(
        List.of(AC, PA, WA, WA, RE, RE),
        KindsOfTask.communication(judge, io, 21),
        start + KindsOfTask.DOUBLES_ONCE,
        start + "print(43)",
        start + "print(1)",
        "pass",
        "raise Exception()",
        start + "print(1 // (1 - int(sys.argv[1])))");
  }

  @Test
  void theTimeLimitIsOnTheSumOfTheCopies() throws IOException {
    assertVerdicts(
        List.of(TLE),
        KindsOfTask.communication(judge, "std_io", 21),
        "import time\nwhile time.process_time() < 0.6: pass\n" + KindsOfTask.DOUBLES_ONCE);
  }

  @Test
  void aCrashOfTheManagerIsNotTheProgramsFault() throws IOException {
    assertVerdicts(
        List.of(JE, JE),
        KindsOfTask.communication(judge, "std_io", 13),
        KindsOfTask.DOUBLES_ONCE,
        "input()\ninput()");
  }

  @Test
  void aCopyCannotOpenAnothersFifoOrLeaveAFile() throws IOException {
    String tries =
        """
        import os, sys
        other = sys.argv[1][:-1] + str(1 - int(sys.argv[3]))
        for path in other, "input.txt", "note", os.path.dirname(other) + "/note":
            try: os.open(path, os.O_RDWR | os.O_CREAT)
            except OSError: continue
            sys.exit(1)
        """;
    assertVerdicts(
        List.of(AC),
        KindsOfTask.communication(judge, "fifo_io", 21),
        tries + OPENS_FIFOS + KindsOfTask.DOUBLES_ONCE);
  }

  @Test
  void javaTalksOverFifos() throws IOException {
    Path problem = KindsOfTask.communication(judge, "fifo_io", 21);
    judge.write("talk/judge.yaml", "time_limit: 10s\n");
    Path source =
        judge.java(
            "Main.java",
            """
            var in = new Scanner(new java.io.FileInputStream(args[0]));
            new java.io.PrintStream(args[1]).println(in.nextInt() * (1 + Integer.parseInt(args[2])));
            """);
    assertEquals(AC, judge.run("grade", "--json", problem, source).only().verdict());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachPassIsAFreshRun(boolean interactive) throws IOException {
    assertVerdicts(
        List.of(AC, WA, RE, TLE, RE),
        KindsOfTask.multiPass(judge, interactive, 2),
        KindsOfTask.DOUBLES,
        "print(42)",
        "n = int(input())\nassert n == 21\nprint(42)",
        "n = int(input())\nwhile n != 21: pass\nprint(42)",
        "open('note', 'w')\n" + KindsOfTask.DOUBLES);
  }

  @Test
  void aPassTooManyIsTheProblemsFault() throws IOException {
    assertVerdicts(List.of(JE), KindsOfTask.multiPass(judge, false, 3), KindsOfTask.DOUBLES);
  }

  @Test
  void outputsAreJudgedAsHandedIn() throws IOException {
    Run.Graded graded =
        judge
            .run("grade", "--json", KindsOfTask.outputOnly(judge), KindsOfTask.someOutputs(judge))
            .only();
    assertEquals(List.of(AC, WA, WA), graded.verdicts());
    assertTrue(
        graded.tests().get(2).message().contains("no output was handed in"), graded.toString());
  }
}
