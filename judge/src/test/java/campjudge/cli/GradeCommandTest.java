package campjudge.cli;

import static campjudge.grade.Verdict.AC;
import static campjudge.grade.Verdict.SKIP;
import static campjudge.grade.Verdict.WA;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.store.Workspace;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class GradeCommandTest {
  private Judge judge;
  private Path problem;
  private Path echo;

  @BeforeEach
  void writeFiles(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    problem = judge.problem("echo", "1", "1", "2", "2");
    echo = judge.java("Echo.java", "System.out.println(new Scanner(System.in).next());");
  }

  private Run.Graded grade(Path submission, String... options) throws IOException {
    return judge.run("grade", "--json", List.of(options), problem, submission).only();
  }

  @Test
  void everyTestRunsInNaturalOrderUnlessFailingFast() throws IOException {
    problem =
        judge.problem(
            "ten",
            IntStream.range(0, 20).mapToObj(i -> i == 3 ? "no" : "1").toArray(String[]::new));
    Run.Graded fast = grade(echo, "--fail-fast");
    assertEquals(List.of(AC, WA, SKIP, SKIP, SKIP, SKIP, SKIP, SKIP, SKIP, SKIP), fast.verdicts());
    assertEquals(10, fast.score());
    Run.Graded all = grade(echo);
    assertEquals(90, all.score());
    assertEquals(
        IntStream.rangeClosed(1, 10).mapToObj(String::valueOf).toList(),
        all.tests().stream().map(Run.Tested::name).toList());
  }

  @Test
  void theTableSkipsTheRestOfALostSubtaskAndJsonDoesNot() throws IOException {
    problem = judge.problem("parts", "1", "1", "2", "no", "3", "3", "4", "4", "5", "5");
    judge.write(
        "parts/judge.yaml",
        """
        time_limit: 30s
        subtasks:
          - {name: first, score: 30, tests: 1-4}
          - {name: second, score: 70, tests: 4-5}
        """);
    String table = judge.run("grade", problem, echo).out();
    assertTrue(table.contains("70/100") && table.contains("AW--"), table);
    Run.Graded all = grade(echo);
    assertEquals(List.of(AC, WA, AC, AC, AC, AC), all.verdicts());
    assertEquals(70, all.score());
  }

  @Test
  void aSampleWhoseCheckerMayQuoteItsOutputRunsFresh() throws IOException {
    for (String file : List.of("sample/1.in", "sample/1.ans", "secret/1.in", "secret/1.ans")) {
      judge.write("quoted/data/" + file, file.substring(0, 6) + "\n");
    }
    judge.write("quoted/problem.yaml", "name: Quoted\nvalidation: custom\n");
    judge.write(
        "quoted/output_validators/check/Check.java",
        """
        import java.nio.file.*;
        public class Check { public static void main(String[] args) throws Exception {
          String output = new String(System.in.readAllBytes());
          Files.writeString(Path.of(args[2], "judgemessage.txt"), output);
          System.exit(output.equals(Files.readString(Path.of(args[1]))) ? 42 : 43);
        } }
        """);
    problem = judge.write("quoted/judge.yaml", "time_limit: 30s\n").getParent();
    Run.Graded graded = grade(echo);
    assertEquals(List.of(AC, AC), graded.verdicts());
    assertEquals(List.of(false, true), graded.tests().stream().map(Run.Tested::shared).toList());
  }

  @Test
  void aResultIsReusedOnlyWhileAllThatItDependsOnStaysTheSame() throws IOException {
    List<Boolean> fresh = List.of(false, false);
    assertEquals(fresh, grade(echo).cached());
    assertEquals(List.of(true, true), grade(echo).cached());
    assertEquals(fresh, grade(echo, "--no-cache").cached());
    assertEquals(fresh, grade(echo, "--time-limit", "29s").cached());
    assertEquals(fresh, grade(echo, "--memory-limit", "64m").cached());
    assertEquals(fresh, grade(echo, "--no-sandbox").cached());
    judge.write("echo/2.out", "3");
    assertEquals(List.of(true, false), grade(echo).cached());
    assertEquals(List.of(AC, WA), grade(echo).verdicts());
    judge.write("echo/2.in", "3");
    assertEquals(List.of(AC, AC), grade(echo).verdicts());
    judge.write("echo/judge.yaml", "time_limit: 30s\nchecker: exact");
    assertEquals(List.of(WA, WA), grade(echo).verdicts());
    assertEquals(
        List.of(AC, WA), grade(judge.java("Echo.java", "System.out.print(1);")).verdicts());
  }

  @Test
  void judgeErrorsAreNotCached() throws IOException {
    judge.write("echo/2.out", "2".getBytes(java.nio.charset.StandardCharsets.UTF_16BE));
    assertEquals(Verdict.JE, grade(echo).verdict());
    assertEquals(List.of(true, false), grade(echo).cached());
  }

  @Test
  void aDamagedOrDeletedCacheCostsOnlyTime() throws IOException {
    assertEquals(AC, grade(echo).verdict());
    Path entries = judge.cache().resolve("entries");
    try (Stream<Path> files = Files.walk(entries)) {
      for (Path entry : files.filter(Files::isRegularFile).toList()) {
        Files.writeString(entry, "damaged");
      }
    }
    Run.Graded afterDamage = grade(echo);
    assertEquals(List.of(AC, AC), afterDamage.verdicts());
    assertEquals(List.of(false, false), afterDamage.cached());
    Workspace.delete(judge.cache());
    assertEquals(AC, grade(echo).verdict());
    try (Stream<Path> files = Files.walk(judge.cache())) {
      Files.writeString(
          files.filter(file -> file.endsWith("child.jar")).findFirst().orElseThrow(), "damaged");
    }
    assertEquals(AC, grade(echo, "--no-cache").verdict());
  }

  @Test
  void onlyNoSandboxLetsAProgramReadTheAnswersAndItIsStamped() throws IOException {
    Path cheat =
        judge.java(
            "Cheat.java",
            "System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of(\"%s\", new Scanner(System.in).next() + \".out\")));"
                .formatted(problem));
    Run open = judge.run("grade", "--json", "--no-sandbox", problem, cheat);
    assertEquals(AC, open.only().verdict());
    assertTrue(open.out().contains("\"sandbox\":false"));
    assertTrue(
        judge.run("grade", "--no-sandbox", problem, cheat).out().contains("without the sandbox"));
    assertTrue(grade(cheat).message().matches(".*(AccessDenied|NoSuchFile)Exception.*"));
  }

  @Test
  void terminalEscapesAreShownAsText() throws IOException {
    Run run =
        judge.run(
            "grade",
            problem,
            judge.java(
                "\033[2J.java",
                "System.out.println(\"\\033[2J\"); System.err.println(\"\\033[2J\");"));
    assertEquals(1, run.status());
    assertTrue(run.out().contains("[2J") && !run.out().contains("\033"), run.out());
  }

  @Test
  void badInputGetsOneLineAndStatusTwo() throws IOException {
    judge
        .run("grade", problem, judge.path("Missing.java"))
        .assertFailed(2, "Missing.java: no such file");
    judge.run("grade", judge.path("nowhere"), echo).assertFailed(2, "nowhere");
    judge.run("grade", problem, judge.write("notes.docx", "")).assertFailed(2, "unknown extension");
    judge
        .run("grade", problem, judge.write("Big.java", new byte[1_000_001]))
        .assertFailed(2, "1 MB");
    judge.run("grade", problem, echo, "--time-limit", "soon").assertFailed(2, "soon");
    judge.run("grade", problem, echo, "--encoding", "runes").assertFailed(2, "runes");
    judge.run("grade", problem, echo, "--jobs", "0").assertFailed(2, "--jobs");
    judge.run("grade", problem, echo, "--fail-fats").assertFailed(2, "did you mean --fail-fast");
    judge.run("grade", judge.problem("empty"), echo).assertFailed(2, "empty");
    judge.run("grade", judge.problem("unanswered", "1", "1", "2"), echo).assertFailed(2, "2.in");
    judge.write("echo/3.out", "3");
    judge.run("grade", problem, echo).assertFailed(2, "3.out");
  }

  @Test
  void aFolderMayNotLinkToFilesOutsideIt() throws IOException {
    Path program = judge.java("program/Main.java", "").getParent();
    Files.createSymbolicLink(program.resolve("Answer.java"), problem.resolve("1.out"));
    judge.run("grade", problem, program).assertFailed(2, "links outside");
  }

  @Test
  void aFolderThatIsNoJdkIsNotTheContestantsFault() {
    judge.run("grade", problem, echo, "--jdk", problem).assertFailed(3, "is not a JDK");
  }
}
