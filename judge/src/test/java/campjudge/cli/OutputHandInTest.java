package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputHandInTest {
  @TempDir Path folder;
  private Judge judge;
  private Path problem;

  @BeforeEach
  void makeProblem() throws IOException {
    judge = new Judge(folder);
    problem = judge.problem("p", "a\n", "1\n", "b\n", "2\n", "c\n", "3\n", "d\n", "4\n");
    judge.write("p/judge.yaml", "type: output-only\n");
  }

  private Run grade(Path handIn) {
    return judge.run("grade", "--json", problem, handIn);
  }

  @Test
  void aZipFromWindowsIsReadLikeACleanFolder() throws IOException {
    Path zip = judge.path("mine.zip");
    try (var out = new ZipOutputStream(Files.newOutputStream(zip), Charset.forName("GBK"))) {
      for (String entry :
          List.of(
              "答案/1.OUT=\uFEFF1\r\n",
              "答案/2.out.txt=2",
              "答案/output_3.txt=3\r\n",
              "答案/4.ans=4\n",
              "__MACOSX/答案/._1.out=x")) {
        String[] parts = entry.split("=", -1);
        out.putNextEntry(new ZipEntry(parts[0]));
        out.write(parts[1].getBytes(UTF_8));
      }
    }
    Run.Graded graded = grade(zip).only();
    assertEquals(Verdict.AC, graded.verdict(), graded.message());
    assertEquals("", graded.message());
  }

  @Test
  void aPartialHandInScoresWhatItHolds() throws IOException {
    judge.write("mine/1.out", "1" + " ".repeat(3_000_000));
    judge.write("mine/2.out", "wrong");
    judge.write("mine/33.out", "3");
    Run.Graded graded = grade(judge.path("mine")).only();
    assertEquals(graded.maxScore() / 4, graded.score());
    assertTrue(graded.message().contains("no test has such a name: 33.out"), graded.message());
    assertTrue(judge.run("grade", problem, judge.path("mine")).out().contains("33.out"));

    judge.write("mine/2.out", "2");
    assertEquals(List.of(true, false), grade(judge.path("mine")).only().cached().subList(0, 2));
    assertEquals(graded.maxScore() / 4, grade(judge.write("4.out", "4")).only().score());
  }

  @Test
  void aSampleNeedNotBeHandedIn() throws IOException {
    judge.write("p/judge.yaml", "type: output-only\nsamples: ['1']\n");
    for (int test = 2; test <= 4; test++) {
      judge.write("mine/" + test + ".out", test + "\n");
    }
    Run.Graded graded =
        judge.run("grade", "--json", "--fail-fast", problem, judge.path("mine")).only();
    assertEquals(Verdict.AC, graded.verdict());
    assertEquals(graded.maxScore(), graded.score());
  }

  @Test
  void whatCannotBeGradedIsRefusedWithItsCause() throws IOException {
    grade(judge.write("mine.cpp", "int main() {}")).assertFailed(2, "takes outputs, not a program");
    grade(judge.write("answer.txt", "1")).assertFailed(2, "names such as 1.out");
    judge.write("mine/1.out", "1");
    judge.write("mine/old/1.out", "0");
    grade(judge.path("mine")).assertFailed(2, "both are for test 1");
    judge.run("export", problem, "--out", judge.path("p.zip")).assertFailed(2, "output-only");
  }

  @Test
  void foldersTellTestsOfOneNameApart() throws IOException {
    for (int group = 1; group <= 2; group++) {
      judge.write("q/data/secret/subtask" + group + "/1.in", "a\n");
      judge.write("q/data/secret/subtask" + group + "/1.ans", group + "\n");
    }
    judge.write(
        "q/problem.yaml",
        "problem_format_version: 2025-09\nname: q\ntype: submit-answer\nlimits: {time_limit: 1}\n");
    problem = judge.path("q");
    grade(judge.write("mine/subtask1/1.out", "1")).assertFailed(2, "any of the tests");
    judge.write("mine/subtask2/1.out", "2");
    assertEquals(Verdict.AC, grade(judge.path("mine")).only().verdict());
    judge.succeed("export", problem, "--out", judge.path("q.zip"));
    problem = judge.path("q.zip");
    assertEquals(Verdict.AC, grade(judge.path("mine")).only().verdict());
  }

  @Test
  void aTestInSeveralSubtasksRunsOnceWithoutTheCache() throws IOException {
    Toolchains.assume("python3");
    judge.write(
        "p/judge.yaml",
        """
        subtasks:
          - {name: a, score: 40, rule: sum, tests: ['1', '2']}
          - {name: b, score: 60, rule: sum, tests: ['1', '2', '3', '4']}
        """);
    Path random = judge.write("random.py", "import os\nprint(os.urandom(8).hex())");
    Run.Graded graded = judge.run("grade", "--json", "--no-cache", problem, random).only();
    assertEquals(6, graded.tests().size());
    assertEquals(4, graded.tests().stream().map(Run.Tested::message).distinct().count());
  }
}
