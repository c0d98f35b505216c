package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import campjudge.testing.Stressed;
import campjudge.testing.Toolchains;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The task is to echo a number, and the generator prints its seed. */
@Execution(ExecutionMode.CONCURRENT)
final class StressCommandTest {
  private static final int RUNS = 8;
  private static final String READ = "int n = new Scanner(System.in).nextInt();";

  @TempDir static Path folder;
  private static Judge judge;
  private static Path generator;
  private static Path reference;

  @BeforeAll
  static void writeTools() throws IOException {
    judge = new Judge(folder);
    generator = judge.java("Gen.java", "System.out.println(args[0]);");
    reference = judge.java("Right.java", READ + "System.out.println(n);");
  }

  private static Run stress(Object... arguments) {
    List<Object> all = new ArrayList<>(List.of(arguments));
    all.addAll(List.of("--generator", generator, "--reference", reference, "--runs", RUNS));
    return judge.run("stress", all, "--out", judge.path("out"), "--json");
  }

  /** Programs that print ANSWER in a way that could confuse a JVM that stays. */
  enum Trap {
    STATIC_STATE(
        "class S { static int runs; }" + READ + "System.out.println(S.runs++ == 0 ? ANSWER : n);"),
    EXIT(READ + "System.out.println(ANSWER); System.exit(0); System.out.println(n);"),
    EXIT_IN_TRY(
        READ
            + """
            try { System.out.println(ANSWER); System.exit(0); }
            catch (Throwable t) { System.out.println("caught"); System.exit(3); }
            finally { System.out.println("finally"); }
            """),
    HALT(READ + "System.out.println(ANSWER); if (n > 4) Runtime.getRuntime().halt(0);"),
    LATE_THREAD(
        READ
            + """
            new Thread(null, () -> {
              try { Thread.sleep(30); } catch (InterruptedException e) {}
              System.out.println(ANSWER); }, "big", 1 << 26).start();
            """),
    DAEMON_THREAD(
        READ
            + """
            var late = new Thread(() -> {
              try { Thread.sleep(20000); } catch (InterruptedException e) {}
              System.out.println("late"); });
            late.setDaemon(true); late.start(); System.out.println(ANSWER);
            """),
    DESCRIPTORS(
        """
        int n = new Scanner(new java.io.FileInputStream(java.io.FileDescriptor.in)).nextInt();
        try (var out = new java.io.PrintWriter(new java.io.FileOutputStream(java.io.FileDescriptor.out))) { out.println(ANSWER); }
        """),
    DEV_STDIN(
        "int n = new Scanner(new java.io.FileInputStream(\"/dev/stdin\")).nextInt(); System.out.println(ANSWER);"),
    CLOSED_STREAMS(READ + "System.in.close(); System.out.println(ANSWER); System.out.close();");

    final String statements;

    Trap(String statements) {
      this.statements = statements;
    }

    Path answering(String name, String answer) throws IOException {
      return judge.java(this + name + ".java", statements.replace("ANSWER", answer));
    }
  }

  @ParameterizedTest
  @EnumSource
  void passesARightProgram(Trap trap) throws IOException {
    Stressed result = Stressed.of(stress(trap.answering("Right", "n")));
    assertEquals(Verdict.AC, result.verdict());
    assertEquals(RUNS, result.runs());
  }

  @ParameterizedTest
  @EnumSource
  void catchesAWrongProgram(Trap trap) throws IOException {
    assertFailsOnSeven(Verdict.WA, stress(trap.answering("Wrong", "n == 7 ? 0 : n")));
  }

  private static void assertFailsOnSeven(Verdict verdict, Run run) throws IOException {
    Stressed result = Stressed.of(run);
    assertEquals(verdict, result.verdict());
    assertEquals("7", result.seed());
    assertEquals("7\n", Files.readString(Path.of(result.file())));
    assertEquals("7\n", Files.readString(Path.of(result.file().replaceAll("in$", "ans"))));
  }

  @Test
  void catchesAHang() throws IOException {
    Path hang = judge.java("Hang.java", READ + "System.out.println(n); while (n == 7) {}");
    assertFailsOnSeven(Verdict.TLE, stress(hang, "--time-limit", "500ms"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"System.exit(3)", "Runtime.getRuntime().exit(3)", "throw new Error(\"no\")"})
  void catchesABadEndAfterARightAnswer(String end) throws IOException {
    Path program =
        judge.java(
            "End" + end.length() + ".java",
            READ + "System.out.println(n); if (n == 7) " + end + ";");
    assertFailsOnSeven(Verdict.RE, stress(program));
  }

  @Test
  void aSeedReproducesARun() throws IOException {
    Path program =
        judge.java("Seeded.java", READ + "System.out.println(n % 5 == 0 && n > 9 ? 1 : n);");
    Stressed first = Stressed.of(stress(program, "--seed", 1001));
    Stressed again = Stressed.of(stress(program, "--seed", first.seed(), "--fresh"));
    assertEquals(List.of("1005", 5L, "10\n"), List.of(first.seed(), first.runs(), first.input()));
    assertEquals(List.of("1005", 1L, "10\n"), List.of(again.seed(), again.runs(), again.input()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"wrong.c", "wrong.py"})
  void stressesOtherLanguages(String name) throws IOException {
    Toolchains.assumeFor(name);
    String source =
        name.endsWith(".c")
            ? "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n == 7 ? 0 : n); }\n"
            : "n = int(input())\nprint(0 if n == 7 else n)\n";
    assertFailsOnSeven(Verdict.WA, stress(judge.write(name, source)));
  }

  @Test
  void stressesAProblemWithFileInputAndOutput() throws IOException {
    Path problem = judge.problem("files", "1\n", "1\n");
    judge.write("files/judge.yaml", "time_limit: 30s\nio: {input: echo.in, output: echo.out}\n");
    String echo =
        """
        int n = new Scanner(new java.io.File("echo.in")).nextInt();
        try (var out = new java.io.PrintWriter("echo.out")) { out.println(%s); }
        """;
    assertFailsOnSeven(
        Verdict.WA,
        judge.run(
            "stress",
            problem,
            judge.java("FileWrong.java", echo.formatted("n == 7 ? 0 : n")),
            List.of("--reference", judge.java("FileRight.java", echo.formatted("n"))),
            List.of(
                "--generator", generator, "--out", judge.path("out"), "--runs", RUNS, "--json")));
  }

  @Test
  void doesNotPileUpTheInputsThatPassed(@TempDir Path own) throws Exception {
    var alone = new Judge(own);
    Path problem = alone.problem("files", "1\n", "1\n");
    alone.write("files/judge.yaml", "time_limit: 30s\nio: {input: echo.in, output: echo.out}\n");
    Path program = alone.java("Empty.java", "new java.io.PrintWriter(\"echo.out\").close();");
    Path large = alone.java("Large.java", "System.out.printf(\"%54320s\\n\", args[0]);");
    Process stress =
        alone
            .process(
                List.of("stress", problem, program, "--reference", program, "--generator", large),
                List.of("--runs", 20, "-j", 1, "--out", alone.path("out")))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    long most = 0;
    while (!stress.waitFor(20, TimeUnit.MILLISECONDS)) {
      most = Math.max(most, countOfSize(54_321, alone.temporary().toFile()));
    }
    assertEquals(0, stress.exitValue());
    assertTrue(most > 0 && most < 8, most + " inputs at once");
  }

  /** Files come and go while we count, which only File tolerates. */
  private static long countOfSize(long bytes, File file) {
    File[] children = file.listFiles();
    return children == null
        ? (file.length() == bytes ? 1 : 0)
        : Stream.of(children).mapToLong(child -> countOfSize(bytes, child)).sum();
  }

  @Test
  void keepsAFailureThatTheGeneratorWouldNotMakeAgain() throws IOException {
    // One input in a hundred fails: all but certain in these runs, and unlikely twice in a row.
    Path unseeded =
        judge.java(
            "Unseeded.java",
            "System.out.println(args[0] + \" \" + (args[0].equals(\"1\") ? 0 : System.nanoTime() % 1000003));");
    Path program =
        judge.java(
            "Rare.java",
            "var in = new Scanner(System.in); System.out.println(in.nextInt() + (in.nextLong() % 100 == 1 ? 1 : 0));");
    Run run =
        judge.run(
            "stress",
            program,
            "--generator",
            unseeded,
            "--reference",
            reference,
            List.of("--runs", 2000, "--shrink-time", "1ms", "--out", judge.path("out"), "--json"));
    assertEquals(Verdict.WA, Stressed.of(run).verdict());
  }

  @Test
  void aCheckerProgramIsShownEachInputAndAnswer() throws IOException {
    Path problem = judge.problem("signless", "1\n", "1\n");
    judge.write("signless/judge.yaml", "time_limit: 30s\nchecker: Check.java\n");
    judge.java(
        "signless/Check.java",
        """
        var numbers = new HashSet<Integer>();
        for (int i = 0; i < 3; i++) numbers.add(Math.abs(new Scanner(new java.io.File(args[i])).nextInt()));
        System.err.println(numbers.size() == 1 ? "ok" : "wrong answer");
        System.exit(numbers.size() == 1 ? 0 : 1);
        """);
    assertFailsOnSeven(
        Verdict.WA,
        stress(
            problem, judge.java("Negative.java", READ + "System.out.println(n == 7 ? 0 : -n);")));
  }

  @Test
  void theOutputLimitDoesNotBindTheGenerator() throws IOException {
    Path problem = judge.problem("terse", "1\n", "1\n");
    judge.write("terse/judge.yaml", "time_limit: 30s\noutput_limit: 1k\n");
    Path wordy = judge.java("Wordy.java", "System.out.println(\"1 \".repeat(5000));");
    Run run =
        judge.run(
            "stress",
            problem,
            reference,
            "--generator",
            wordy,
            "--reference",
            reference,
            "--runs",
            2,
            "--json");
    assertEquals(Verdict.AC, Stressed.of(run).verdict());
  }

  @Test
  void aLanguageThatTheProblemForbidsIsACompileError() throws IOException {
    judge.write(
        "onlyc/problem.yaml",
        "problem_format_version: 2025-09\nlanguages: [c]\nlimits: {time_limit: 30}");
    judge.write("onlyc/data/secret/1.in", "1\n");
    judge.write("onlyc/data/secret/1.ans", "1\n");
    assertEquals(Verdict.CE, Stressed.of(stress(judge.path("onlyc"), reference)).verdict());
  }

  @Test
  void aMistypedShrinkTimeIsRefusedBeforeTheSearch() {
    stress(reference, "--shrink-time", "30").assertFailed(2, "has no unit");
  }

  @Test
  void blamesTheGeneratorForAnInvalidInput() {
    stress("../problems/blocked-queens", reference).assertFailed(2, "the validator rejects it");
  }

  @Test
  void asksForAGeneratorAndAReferenceWithoutAProblem() {
    judge.run("stress", reference).assertFailed(2, "--generator and --reference");
  }

  static List<Path> bundledProblems() throws IOException {
    try (Stream<Path> problems = Files.list(Path.of("../problems"))) {
      return problems.filter(Files::isDirectory).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("bundledProblems")
  void stressesEveryBundledProblemThatIsNotInteractive(Path problem) throws IOException {
    Path accepted;
    try (Stream<Path> files = Files.list(problem.resolve("submissions/accepted"))) {
      accepted = files.sorted().findFirst().orElseThrow();
    }
    Run run =
        judge.run("stress", problem, accepted, "--runs", 4, "--out", judge.path("out"), "--json");
    if (Files.readString(problem.resolve("problem.yaml")).contains("interactive")) {
      run.assertFailed(2, "is interactive");
    } else {
      assertEquals(Verdict.AC, Stressed.of(run).verdict());
      assertEquals(4, Stressed.of(run).runs());
    }
  }
}
