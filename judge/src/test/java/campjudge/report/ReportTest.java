package campjudge.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.check.CheckMessage;
import campjudge.check.Difference;
import campjudge.grade.Evidence;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.language.SourceLine;
import campjudge.message.Catalogue;
import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.report.json.GradeJson;
import campjudge.report.terminal.GradeReport;
import campjudge.report.terminal.ProgressBar;
import campjudge.report.terminal.Terminal;
import campjudge.report.terminal.TestLetters;
import campjudge.report.terminal.Text;
import campjudge.sandbox.Usage;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final Usage USAGE = new Usage(41, 44, 35120L);
  private static final Terminal COLOUR = new Terminal(true, true, 40, Catalogue.ENGLISH);
  private static final TestResult WRONG =
      new TestResult(
          "t1",
          Verdict.WA,
          0,
          USAGE,
          false,
          CheckMessage.DIFFERS.with(1, "2858", "2851"),
          new Evidence("1 2\n3\n", new Difference(1, "2858", "2851"), null, ""),
          null);

  @Test
  void rowsAlignAndFailuresAreExplained() {
    TestResult crash =
        new TestResult(
            "t0",
            Verdict.RE,
            0,
            USAGE,
            false,
            Message.of("/ by zero"),
            new Evidence(null, null, new SourceLine("B.java", 3, "\tx /= 0;"), "\033[2J\n"),
            null);
    List<SubmissionResult> results =
        List.of(
            result("张三.java", Verdict.WA, 200.0 / 3, "", List.of(passed(0), WRONG)),
            result("B.java", Verdict.RE, 0, "", List.of(crash, skipped())),
            result(
                "C.java",
                Verdict.CE,
                0,
                "C.java:1: error\n\tx\n ^\n",
                List.of(skipped(), skipped())));
    assertEquals(
        """
        p: 2 tests, 1000 ms, 256 MiB
        张三.java  WA   66.67/100     41 ms    34 MiB  aW
            t1: line 1: expected 2858, got 2851
              expected  2858
              got       2851
              input     1 2
                        3
        B.java     RE       0/100     41 ms    34 MiB  r-
            t0: / by zero
              at        B.java:3:  x /= 0;
              stderr    \\u{1b}[2J
        C.java     CE       0/100         -         -  --
            C.java:1: error
             x
             ^
        """,
        printed(out -> GradeReport.print(out, Terminal.PLAIN, problem(2), results)));
  }

  @Test
  void manyTestsWrapAndVeryManyAreCounted() {
    assertTrue(
        accepted(45).endsWith("\n    aAAAAAAAAA AAAAAAAAAA AAAAAAAAAA\n    AAAAAAAAAA AAAAA\n"));
    assertTrue(accepted(5000).endsWith("34 MiB  5000 AC\n"));
  }

  @Test
  void subtasksAreBracketedAndWrap() {
    List<TestCase> tests = problem(45).tests();
    List<Scored> subtasks = new ArrayList<>();
    for (List<TestCase> part :
        List.of(tests.subList(0, 1), tests.subList(1, 4), tests.subList(4, 45))) {
      subtasks.add(new Group("g" + subtasks.size(), Group.Aggregation.MIN, List.copyOf(part)));
    }
    var letters =
        new TestLetters(
            Terminal.PLAIN,
            new Problem("p", Path.of("p"), new Group("", Group.Aggregation.SUM, subtasks)));
    assertEquals(51, letters.width());
    assertEquals(
        List.of("[a][AAA][" + "A".repeat(20), "A".repeat(21) + "]"),
        letters.lines(IntStream.range(0, 45).mapToObj(ReportTest::passed).toList(), 30));
  }

  @Test
  void jsonFollowsTheContract() {
    List<SubmissionResult> results =
        List.of(result("张", Verdict.WA, 94.99999999999999, "m", List.of(WRONG)));
    assertEquals(
        """
        {"schema":1,"problem":"p","guesses":[],"submissions":[{"source":"\\u5F20","language":"java",\
        "verdict":"WA","score":95,"maxScore":100,"message":"m",\
        "reason":{"code":"common.text","args":["m"]},"tests":[{"name":"t1",\
        "verdict":"WA","score":0,"cpuMs":41,"wallMs":44,"memoryKb":35120,"cached":false,\
        "message":"line 1: expected 2858, got 2851",\
        "reason":{"code":"check.differs","args":[1,"2858","2851"]}}]}]}
        """,
        printed(out -> GradeJson.print(out, problem(1), results, Map.of(), true)));
    assertTrue(
        printed(out -> GradeJson.print(out, problem(1), results, Map.of(), false))
            .contains("\"sandbox\":false"));
  }

  @Test
  void usersTextStaysText() {
    assertEquals("中\\r\\n\\u{9b}\\u{202e}", Text.safe("中\r\n" + (char) 0x9b + (char) 0x202e));
    assertEquals("中…", Text.truncate("中文字", 4));
  }

  @Test
  void progressIsErasedAndSilentInAPipe() {
    assertEquals("", progress(Terminal.PLAIN));
    assertTrue(progress(COLOUR).endsWith("\rGrading [#############] 2/2\033[K\r\033[K"));
  }

  private static String progress(Terminal terminal) {
    return printed(
        out -> {
          try (ProgressBar bar = new ProgressBar(out, terminal, "Grading", 2)) {
            bar.advance();
            bar.advance();
          }
        });
  }

  private static String accepted(int count) {
    List<TestResult> tests = IntStream.range(0, count).mapToObj(ReportTest::passed).toList();
    List<SubmissionResult> results = List.of(result("A", Verdict.AC, 100, "", tests));
    return printed(out -> GradeReport.print(out, COLOUR, problem(count), results))
        .replaceAll("\033\\[\\d+m", "");
  }

  private static TestResult passed(int index) {
    return new TestResult(
        "t" + index, Verdict.AC, 1, USAGE, false, Message.none(), Evidence.NONE, null);
  }

  private static TestResult skipped() {
    return new TestResult("t1", Verdict.SKIP, 0, null, false, Message.none(), Evidence.NONE, null);
  }

  private static SubmissionResult result(
      String source, Verdict verdict, double score, String message, List<TestResult> tests) {
    return new SubmissionResult(
        source, "java", verdict, score, 100, Message.of(message), tests, List.of());
  }

  private static Problem problem(int count) {
    Path path = Path.of("p");
    Limits limits = new Limits(1000, 256L << 20, null);
    List<Scored> tests =
        IntStream.range(0, count)
            .<Scored>mapToObj(
                i ->
                    new TestCase(
                        "t" + i,
                        path.resolve(i + ".in"),
                        path,
                        i == 0,
                        1,
                        limits,
                        new Checker.Lines()))
            .toList();
    return new Problem("p", path, new Group("", Group.Aggregation.SUM, tests));
  }

  private static String printed(Consumer<PrintStream> printer) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    printer.accept(new PrintStream(bytes, true, UTF_8));
    return bytes.toString(UTF_8);
  }
}
