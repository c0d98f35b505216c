package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Toolchains;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Graders, outputs and several runs, as ICPC, Polygon, Hydro and Lemon describe them. */
class PackageKindsTest {
  private static final String GRADER =
      """
      #include <cstdio>
      #include "twice.h"
      int main() { int n; scanf("%d", &n); printf("%d\\n", twice(n)); }
      """;
  private static final String HEADER = "int twice(int);\n";
  private static final String TWICE = "#include \"twice.h\"\nint twice(int n) { return 2 * n; }\n";
  private static final String POLYGON =
      """
      <problem><judging %s><testset name="tests">
        <time-limit>9000</time-limit><memory-limit>268435456</memory-limit><test-count>1</test-count>
        <input-path-pattern>%%d.in</input-path-pattern><answer-path-pattern>%%d.ans</answer-path-pattern>
        <tests><test/></tests></testset></judging>
      <files><resources>%s</resources></files>
      <assets><checker name="std::wcmp.cpp"/>%s</assets></problem>
      """;
  private static final String LEMON =
      """
      {"tasks": [{"sourceFileName": "twice", "standardInputCheck": true, "standardOutputCheck": true,
        "comparisonMode": 1, %s, "testCases": [
          {"fullScore": 40, "timeLimit": 9000, "memoryLimit": 256, "inputFiles": ["1.in"], "outputFiles": ["1.ans"]},
          {"fullScore": 60, "timeLimit": 9000, "memoryLimit": 256, "inputFiles": ["2.in"], "outputFiles": ["2.ans"]}]}]}
      """;

  @TempDir Path folder;
  private Judge judge;

  @BeforeEach
  void start() throws IOException {
    Toolchains.assumeFor("a.py");
    Toolchains.assumeFor("a.cpp");
    judge = new Judge(folder);
  }

  private void writeTests(String place) throws IOException {
    for (int n = 1; n <= 2; n++) {
      judge.write(place + "/" + n + ".in", n + "\n");
      judge.write(place + "/" + n + ".ans", 2 * n + "\n");
    }
  }

  private String grade(String name, String text) throws IOException {
    return grade(judge.write(name, text));
  }

  private String grade(Path handIn) throws IOException {
    var run = judge.run("grade", "--json", judge.path("p"), handIn);
    JsonNode result = new ObjectMapper().readTree(run.out());
    assertTrue(result.findValue("verdict") != null, run.err());
    return result.findValue("verdict").asText()
        + " "
        + result.findValue("score")
        + "/"
        + result.findValue("maxScore");
  }

  private List<Integer> contest() throws IOException {
    return new ObjectMapper()
        .readTree(judge.succeed("contest", "--json", judge.path("c")))
        .get("ranking")
        .valueStream()
        .sorted(Comparator.comparing(row -> row.get("contestant").asText()))
        .map(row -> row.get("score").asInt())
        .toList();
  }

  @Test
  void aCustomGraderScoresNestedGroupsAndAJournalledContestAlike() throws IOException {
    judge.write("c/problems/p/problem.yaml", "type: scoring");
    judge.write("c/problems/p/.timelimit", "9");
    judge.write(
        "c/problems/p/data/testdata.yaml", "{grading: custom, on_reject: continue, range: 0 16}");
    judge.write(
        "c/problems/p/graders/g.py",
        "import sys\nprint('AC', sum(float(line.split()[1]) for line in sys.stdin) ** 2)");
    writeTests("c/problems/p/data/secret");
    judge.write("c/submissions/a/p.py", "print(2 * int(input()))");
    judge.write("c/submissions/b/p.py", "print(4)");
    assertEquals(List.of(16, 1), contest());
    assertEquals(List.of(16, 1), contest());
  }

  @Test
  void icpcSubmitAnswer() throws IOException {
    judge.write(
        "p/problem.yaml", "{problem_format_version: 2025-09, type: [scoring, submit-answer]}");
    writeTests("p/data/secret");
    assertEquals("WA 50/100", grade(judge.write("out/2.ans", "4").getParent()));
  }

  @Test
  void icpcMultiPass() throws IOException {
    judge.write(
        "p/problem.yaml",
        "{problem_format_version: 2025-09, type: multi-pass, limits: {time_limit: 9, validation_passes: 3}}");
    judge.write("p/data/secret/1.in", "1\n");
    judge.write("p/data/secret/1.ans", "");
    judge.write(
        "p/output_validator/v.py",
        """
        import sys
        n = int(open(sys.argv[1]).read())
        if int(input()) != 2 * n: sys.exit(43)
        if n < 3: open(sys.argv[3] + "nextpass.in", "w").write(f"{n + 1}\\n")
        sys.exit(42)
        """);
    assertEquals("AC 100/100", grade("a.py", "print(2 * int(input()))"));
    assertEquals("WA 0/100", grade("b.py", "print(2 ** int(input()))"));
  }

  @Test
  void polygonGrader() throws IOException {
    String resource =
        "<file for-types='cpp.*' path='files/%s'><stages><stage name='compile'/></stages><assets><asset name='solution'/></assets></file>";
    judge.write(
        "p/problem.xml",
        POLYGON.formatted(
            "", resource.formatted("grader.cpp") + resource.formatted("twice.h"), ""));
    judge.write("p/files/grader.cpp", GRADER);
    judge.write("p/files/twice.h", HEADER);
    writeTests("p");
    assertEquals("AC 100/100", grade("a.cpp", TWICE));
    assertEquals("CE 0/100", grade("a.py", "print(2)"));
  }

  @Test
  void polygonRunsTwice() throws IOException {
    judge.write(
        "p/problem.xml",
        POLYGON.formatted(
            "run-count='2'",
            "",
            "<interactor><source path='i.py'/><runs><run>1</run><run>2</run></runs></interactor>"));
    judge.write(
        "p/i.py",
        "import sys\nprint(int(open(sys.argv[1]).read()), flush=True)\nopen(sys.argv[2], 'w').write(input())");
    judge.write("p/1.in", "1\n");
    judge.write("p/1.ans", "4\n");
    assertEquals("AC 100/100", grade("a.py", "print(2 * int(input()))"));
    assertEquals("WA 0/100", grade("b.py", "print(4 * int(input()))"));
  }

  @Test
  void hydroReadsItsCompileScript() throws IOException {
    judge.write("p/config.yaml", "{time: 9s, user_extra_files: [compile.sh, main.cc, twice.h]}");
    judge.write("p/compile.sh", "#!/bin/bash\r\ng++ foo.cc main.cc -o foo -DFACTOR=2 -lm\r\n");
    judge.write("p/main.cc", GRADER);
    judge.write("p/twice.h", HEADER);
    writeTests("p");
    assertEquals("AC 100/100", grade("main.cc", TWICE.replace("2", "FACTOR")));
    for (String script :
        List.of(
            "",
            "g++ main.cc -o foo",
            "g++ foo.cc main.cc -o foo\nstrip foo",
            "g++ foo.cc $X -o foo")) {
      judge.write("p/compile.sh", script);
      assertTrue(
          judge
              .run("grade", judge.path("p"), judge.path("main.cc"))
              .err()
              .contains("one call of g++"),
          script);
    }
  }

  @Test
  void hydroNamesAnswersByPatternOrByTheInputsText() throws IOException {
    writeTests("p");
    judge.write("p/config.yaml", "{type: submit_answer, subType: multi, filename: 'road#.txt'}");
    assertEquals("WA 50/100", grade(judge.write("a/road2.txt", "4").getParent()));
    judge.write("p/config.yaml", "{type: submit_answer, subType: multi}");
    judge.write("p/1.in", "left.txt\r\n");
    judge.write("p/2.in", "right.txt\r\n");
    judge.write("b/left.txt", "2");
    assertEquals("AC 100/100", grade(judge.write("b/right.txt", "4").getParent()));
  }

  @Test
  void hydroCommunication() throws IOException {
    writeTests("p");
    judge.write(
        "p/config.yaml", "{type: communication, manager: m.py, num_processes: 2, time: 9s}");
    judge.write(
        "p/m.py",
        """
        import sys
        n = start = int(input())
        for i in (1, 3):
            with open(sys.argv[i + 1], "w") as to: print(n, file=to)
            n = int(open(sys.argv[i]).readline())
        print(1 if n == 4 * start else 0.5)
        """);
    assertEquals("AC 100/100", grade("a.py", "print(2 * int(input()))"));
    assertEquals("PA 50/100", grade("b.py", "print(input())"));
  }

  @Test
  void hydroMultiPass() throws IOException {
    writeTests("p");
    judge.write("p/config.yaml", "{multi_pass: 2, checker_type: testlib, checker: c.py, time: 9s}");
    judge.write(
        "p/c.py",
        """
        import sys
        n, got = (int(open(name).read()) for name in sys.argv[1:3])
        if n < 9: open("nextpass.in", "w").write("9\\n")
        print("ok" if got == 2 * n else "wrong answer", "for", n, file=sys.stderr)
        sys.exit(got != 2 * n)
        """);
    assertEquals("AC 100/100", grade("a.py", "print(2 * int(input()))"));
    assertEquals("WA 0/100", grade("b.py", "print(2 ** int(input()))"));
  }

  private void writeLemon(String fields) throws IOException {
    judge.write("c/c.cdf", LEMON.formatted(fields));
    writeTests("c/data");
    judge.write("c/data/g.cpp", GRADER);
    judge.write("c/data/lib.h", HEADER);
  }

  @Test
  void lemonGradesPascal() throws IOException {
    Toolchains.assumeFor("a.pas");
    writeLemon("\"compilerConfiguration\": {\"fpc\": \"default\", \"python\": \"disable\"}");
    judge.write("c/source/a/twice.pas", "var n: longint; begin readln(n); writeln(2 * n) end.");
    judge.write("c/source/b/twice.py", "print(2 * int(input()))");
    assertEquals(List.of(100, 0), contest());
  }

  @Test
  void lemonAnswersOnly() throws IOException {
    writeLemon("\"taskType\": 1, \"answerFileExtension\": \"res\"");
    judge.write("c/source/a/1.res", "2");
    judge.write("c/source/a/2.res", "4");
    judge.write("c/source/b/2.res", "4");
    assertEquals(List.of(100, 60), contest());
  }

  @Test
  void lemonInteraction() throws IOException {
    writeLemon(
        "\"taskType\": 2, \"grader\": \"g.cpp\", \"interactor\": \"lib.h\", \"interactorName\": \"twice.h\"");
    judge.write("c/source/a/twice.cpp", TWICE);
    judge.write("c/source/b/twice.cpp", TWICE.replace("2 * n", "n + 1"));
    assertEquals(List.of(100, 40), contest());
  }

  @Test
  void lemonCommunication() throws IOException {
    writeLemon(
        """
        "taskType": 3, "sourceFilesPath": ["alice.cpp", "bob.cpp"], "sourceFilesName": ["a.cpp", "b.cpp"],
        "graderFilesPath": ["g.cpp", "lib.h"], "graderFilesName": ["grader.cpp", "twice.h"]
        """);
    judge.write("c/source/a/alice.cpp", "int two();\n" + TWICE.replace("2", "two()"));
    judge.write("c/source/a/bob.cpp", "int two() { return 2; }");
    assertEquals(List.of(100), contest());
  }
}
