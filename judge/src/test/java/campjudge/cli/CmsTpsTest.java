package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.NamedFile;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Statements;
import campjudge.problem.TaskKind;
import campjudge.problem.format.Problems;
import campjudge.problem.format.SomeLanguages;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** CMS tasks and TPS packages in which a solution doubles a number. */
class CmsTpsTest {
  private static final String DOUBLES = "print(2 * int(input()))\n";
  private static final String WRONG_ON_THREE = "n = int(input())\nprint(0 if n == 3 else 2 * n)\n";
  private static final String STREAMS = "infile: ''\noutfile: ''\n";

  @TempDir Path folder;
  private Judge judge;

  @BeforeEach
  void start() throws IOException {
    Toolchains.assumeFor("a.py");
    judge = new Judge(folder);
  }

  private Path cms(String settings) throws IOException {
    for (int i = 0; i < 3; i++) {
      judge.write("c/input/input" + i + ".txt", (i + 1) + "\n");
      judge.write("c/output/output" + i + ".txt", (2 * i + 2) + "\n");
    }
    String common = "name: twice\ntime_limit: 10\nmemory_limit: 256\nn_input: 3\n";
    return judge.write("c/task.yaml", common + settings).getParent();
  }

  private Path tps(String type) throws IOException {
    judge.write(
        "t/gen/data", "@subtask small\nmanual one.in\n@subtask full\n@include small\ngen 3\n");
    judge.write("t/gen/manual/one.in", "1\r\n");
    judge.write("t/gen/gen.py", "import sys\nprint(sys.argv[1])\n");
    judge.write("t/validator/v.py", "import sys\nassert sys.argv[1] == 'full' or input() == '1'\n");
    judge.write("t/solution/right.py", DOUBLES);
    judge.write("t/solution/wrong.py", WRONG_ON_THREE);
    judge.write(
        "t/subtasks.json",
        """
        {"subtask_sensitive_validators": ["v.py {subtask}"], "subtasks": {
        \t"full": {"index": 1, "score": 70}, "small": {"index": 0, "score": 30}}}
        """);
    solutions(", \"except\": {\"small\": \"correct\"}");
    String json =
        """
        {"name": "twice", "type": "%s", "time_limit": 10.0, "memory_limit": 256,
         "has_grader": false, "has_checker": false}
        """;
    return judge.write("t/problem.json", json.formatted(type)).getParent();
  }

  private void solutions(String exceptions) throws IOException {
    judge.write(
        "t/solutions.json",
        "{\"right.py\": {\"verdict\": \"model_solution\"}, \"wrong.py\": {\"verdict\": \"incorrect\"%s}}"
            .formatted(exceptions));
  }

  private void expect(int status, String text, Object... command) {
    Run run = judge.run(command);
    assertEquals(status, run.status(), run.toString());
    assertTrue((run.out() + run.err()).contains(text), run.toString());
  }

  @Test
  void cmsScoresBySumThenGenThenScoreType() throws IOException {
    Path task = cms(STREAMS);
    judge.write("c/sol/wrong.py", WRONG_ON_THREE);
    expect(0, " 67/100", "verify", task);
    judge.write("c/gen/GEN", "#ST: 40\r\n#COPY: a\r\n2 # two\r\n\r\n# ST: 60\r\n3\r\n");
    expect(0, " 40/100", "verify", task);
    cms(STREAMS + "score_type: GroupMin\nscore_type_parameters: [[15, '00[01]'], [85, '.*']]");
    expect(0, " 15/100", "verify", task);
  }

  @Test
  void cmsUsesFilesUnlessToldOtherwise() throws IOException {
    judge.write(
        "c/sol/solution.py",
        "print(' ', 2 * int(open('input.txt').read()), file=open('output.txt', 'w'))");
    expect(0, "100/100", "verify", cms(""));
  }

  @Test
  void cmsBuildsTheCheckerAndTheGrader() throws IOException {
    judge.write("c/sol/grader.py", "import twice\nprint(twice.f(int(input())))\n");
    judge.write("c/sol/half.py", "def f(n): return n\n");
    judge.write("c/check/checker", "a stale binary");
    judge.write(
        "c/check/checker.py",
        "import sys\nprint(int(open(sys.argv[3]).read()) / int(open(sys.argv[2]).read()))\n");
    expect(0, " 50/100", "verify", cms(STREAMS));
  }

  @Test
  void cmsTalksThroughItsManager() throws IOException {
    judge.write("c/sol/wrong.py", WRONG_ON_THREE);
    judge.write(
        "c/check/manager.py",
        """
        import sys
        n = int(input())
        ask = open(sys.argv[2], 'w')
        reply = open(sys.argv[1])
        print(n, file=ask, flush=True)
        print(int(reply.readline().strip() == str(2 * n)))
        """);
    expect(0, " 66.67/100", "verify", cms("score_precision: 2"));
  }

  @Test
  void whatCannotBeHonouredIsRefusedByName() throws IOException {
    expect(2, "output_only_testcases", "verify", cms("output_only_testcases: 1"));
    expect(
        2,
        "GroupThreshold",
        "verify",
        cms("score_type: GroupThreshold\nscore_type_parameters: [[9, 3, 1]]"));
    judge.write("c/gen/GEN", "1\n2\n");
    expect(2, "gen/GEN lists 2 tests", "verify", cms(""));
    judge.write("c/check/checker", "a binary");
    expect(2, "has no source", "verify", cms(""));
    expect(2, "BatchAndOutput", "generate", tps("BatchAndOutput"));
  }

  @Test
  void tpsIsGeneratedAndHeldToItsVerdicts() throws IOException {
    Path task = tps("Batch");
    expect(2, "run 'judge generate'", "verify", task);
    judge.succeed("generate", task);
    assertEquals(
        "small 0-01\nfull 0-01\nfull 1-01\n", Files.readString(task.resolve("tests/mapping")));
    assertEquals("6\n", Files.readString(task.resolve("tests/1-01.out")));
    expect(0, " 30/100", "verify", task);
    solutions("");
    expect(1, "should get WA on some test of subtask small", "verify", task);

    judge.write("t/tests/1-01.in", "mine\n");
    expect(2, "1-01.in was edited", "generate", task);
    judge.write("t/gen/input.header", "5");
    expect(2, "rejects 0-01", "generate", "--force", task);
    assertEquals("mine\n", Files.readString(task.resolve("tests/1-01.in")));
  }

  @Test
  void theProgramsOfAnOutputOnlyTaskMakeItsOutputs() throws IOException {
    Path task = tps("OutputOnly");
    judge.succeed("generate", task);
    expect(0, " 30/100", "verify", task);
    expect(1, "30/100", "grade", task, judge.write("mine/output_01.txt", "2\n").getParent());
  }

  @Test
  void aStubThatReadsOnlyItsNumberUsesTheStandardStreams() throws IOException {
    Path task = tps("Communication");
    judge.write(
        "t/problem.json",
        """
        {"name": "twice", "title": "Twice over", "type": "Communication", "num_processes": 2,
         "time_limit": 10, "memory_limit": 256}
        """);
    judge.write("t/grader/manager.py", "");
    judge.write("t/grader/py/grader.py", "import sys\nprint(sys.argv[1])\n");
    judge.write("t/solutions.json", "{\"right.py\": {\"verdict\": \"model_solution\"}}");
    judge.write("t/statement/index.md", "Double it.");
    judge.write("t/public/py/twice.py", "");
    judge.succeed("generate", task);
    Problem problem = Problems.read(task, Overrides.NONE, SomeLanguages.USUAL);
    assertEquals(
        TaskKind.Communication.Style.STREAMS, ((TaskKind.Communication) problem.kind()).style());
    Statements statements = problem.materials().statements();
    assertEquals("Twice over", statements.title().orElseThrow().english());
    assertEquals("index.md", statements.files("t").get(0).name());
    assertEquals(List.of("py/twice.py"), problem.handouts().stream().map(NamedFile::name).toList());
  }

  @Test
  void anExportForCmsIsRead() throws IOException {
    judge.problem("e/tests", "1\n", "2\n", "3\n", "6\n");
    judge.write("e/subtasks/01-small.json", "{\"score\": 30, \"testcases\": [\"1\"]}");
    judge.write("e/subtasks/02-full.json", "{\"score\": 70, \"testcases\": [\"1\", \"2\"]}");
    judge.write("e/solutions/incorrect/wrong.py", WRONG_ON_THREE);
    judge.write(
        "e/problem.json",
        """
        {"code": "twice", "name": "Twice", "task_type": "Batch", "time_limit": 10,
         "memory_limit": 268435456, "task_type_params": ["alone", ["", ""], "diff"]}
        """);
    expect(0, " 30/100", "verify", judge.path("e"));
  }
}
