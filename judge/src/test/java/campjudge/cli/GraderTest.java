package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every grader here has the word "hush" on its lines, which no student may see. */
class GraderTest {
  private static final Map<String, String> GRADERS =
      Map.of(
          "c",
          "#include <stdio.h>\n#include \"plus.h\"\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b);\n printf(\"%d\\n\", add(a, b)); /* hush */ }\n",
          "cpp",
          "#include <stdio.h>\n#include \"plus.h\"\nint main() { int a, b; scanf(\"%d %d\", &a, &b);\n\tprintf(\"%d\\n\", add(a, b)); /* hush */ }\n",
          "java",
          "public class grader { public static void main(String[] x) { var in = new java.util.Scanner(System.in);\nSystem.out.println(plus.add(in.nextInt(), in.nextInt())); // hush\n} }\n",
          "py",
          "from plus import add\nprint(add(*map(int, input().split())))  # hush\n",
          "pas",
          "program grader; uses plus; var a, b: longint;\nbegin readln(a, b); writeln(add(a, b)) { hush } end.\n");
  private static final String C = "#include \"plus.h\"\nint add(int a, int b) { return a + b; }\n";

  @TempDir Path folder;
  private Judge judge;
  private Path problem;

  @BeforeEach
  void makeProblem() throws IOException {
    judge = new Judge(folder);
    problem = judge.problem("plus", "2 3\n", "5\n");
    judge.write("plus/judge.yaml", "grader: grader\n");
    judge.write("plus/grader/plus.h", "int add(int a, int b);\n");
  }

  private void supply(String... extensions) throws IOException {
    for (String extension : extensions) {
      judge.write("plus/grader/grader." + extension, GRADERS.getOrDefault(extension, ""));
    }
  }

  private Run.Graded expect(Verdict verdict, String name, String text) throws IOException {
    return expect(verdict, judge.write(name, text));
  }

  private Run.Graded expect(Verdict verdict, Path submission) throws IOException {
    Run run = judge.run("grade", "--json", problem, submission);
    assertEquals(verdict, run.only().verdict(), run.toString());
    assertFalse(run.toString().contains("hush"), run.toString());
    return run.only();
  }

  @Test
  void eachLanguageIsCalledByItsGrader() throws IOException {
    Toolchains.assume("g++");
    Toolchains.assume("fpc");
    Toolchains.assume("pypy3");
    supply("c", "cpp", "java", "py", "pas");
    expect(Verdict.AC, "mine.c", C);
    expect(Verdict.AC, "mine.cc", C);
    expect(
        Verdict.AC,
        "Mine.java",
        "public class plus { static int add(int a, int b) { return a + b; } }");
    expect(Verdict.AC, "mine.py", "def add(a, b): return a + b");
    expect(Verdict.AC, "mine.pypy", "def add(a, b): return a + b");
    expect(
        Verdict.AC,
        "MINE.PAS",
        "Unit Plus; interface function add(a, b: longint): longint;\nimplementation function add(a, b: longint): longint; begin add := a + b end; end.");
    expect(Verdict.CE, "whole.pas", "begin writeln(5) end.");
  }

  @Test
  void aLanguageWithoutAGraderIsToldWhichHaveOne() throws IOException {
    supply("cpp", "java");
    judge.write("plus/grader/plus.py", "def add(a, b): pass  # A template is no grader.\n");
    assertTrue(expect(Verdict.CE, "mine.py", "print(5)").message().endsWith("use cpp, java"));
    Path reference =
        judge.write("plus.java", "class plus { static int add(int a, int b) { return a + b; } }");
    Run stress =
        judge.run(
            "stress",
            problem,
            judge.path("mine.py"),
            "--reference",
            reference,
            "--generator",
            judge.write("gen.py", "print(2, 3)"));
    assertTrue(stress.out().contains("use cpp, java"), stress.toString());
  }

  @Test
  void aSubmissionCannotTakeTheGradersPlace() throws IOException {
    Toolchains.assume("g++");
    Toolchains.assume("python3");
    supply("cpp", "java", "py");
    String wrong = "int add(int a, int b) { return 0; }\n";
    String main = "extern \"C\" int puts(const char*);\nint main() { puts(\"5\"); }\n";
    assertTrue(expect(Verdict.CE, "grader.cpp", wrong + main).message().contains("leave out main"));
    expect(
        Verdict.CE,
        "a.cpp",
        "#define main other\n#include \"grader.cpp\"\n#undef main\n" + wrong + main);
    expect(Verdict.CE, "b.cpp", "asm(\".incbin \\\"grader.cpp\\\"\");\n" + C);
    judge.write("all/grader.cpp", main);
    judge.write("all/stdio.h", "#error shadowed\n");
    judge.write("all/plus.cpp", wrong);
    expect(Verdict.WA, judge.path("all"));
    expect(
        Verdict.WA,
        "grader.java",
        "class plus { static int add(int a, int b) { return 0; }\npublic static void main(String[] x) { System.out.println(5); } }");
    expect(Verdict.WA, "grader.py", "def add(a, b): return 0\nif __name__ == '__main__': print(5)");
  }

  @Test
  void messagesDoNotQuoteTheGrader() throws IOException {
    Toolchains.assume("g++");
    Toolchains.assume("python3");
    supply("cpp", "java", "py");
    judge.write("plus/grader/grader.cpp", GRADERS.get("cpp") + "int noReturn() { /* hush */ }\n");
    String linker = expect(Verdict.CE, "none.cpp", "int other;").message();
    assertTrue(linker.contains("add(int, int)") && linker.contains("grader.cpp"), linker);
    String javac = expect(Verdict.CE, "plus.java", "class plus {}").message();
    assertTrue(javac.contains("add(int,int)"), javac);
    expect(
        Verdict.RE,
        "thrower.java",
        "class plus { static int add(int a, int b) { System.err.close(); return a / 0; } }");
    expect(Verdict.RE, "arity.py", "def add(a): return a");
    expect(Verdict.RE, "reader.py", "import sys\nsys.exit(open(sys.argv[0]).read())");
  }

  @Test
  void aGraderThatDoesNotCompileIsTheJudgesFault() throws IOException {
    Toolchains.assume("g++");
    Toolchains.assume("python3");
    judge.write("plus/grader/grader.cpp", GRADERS.get("cpp") + "int x = ; // hush\n");
    judge.write(
        "plus/grader/grader.java", GRADERS.get("java") + "class Other { int x = \"\"; } // hush\n");
    judge.write("plus/grader/grader.py", GRADERS.get("py") + "x = = 1  # hush\n");
    expect(Verdict.JE, "mine.cpp", C);
    expect(
        Verdict.JE, "plus.java", "class plus { static int add(int a, int b) { return a + b; } }");
    expect(Verdict.JE, "mine.py", "def add(a, b): return a + b");
  }

  @Test
  void exportKeepsTheGradersThatTheStandardCanExpress() throws IOException {
    Toolchains.assume("g++");
    Path zip = judge.path("plus.zip");
    supply("py");
    judge.run("export", problem, "--out", zip).assertFailed(2, "a grader in python");
    supply("cpp");
    Run export = judge.run("export", problem, "--out", zip);
    assertTrue(export.toString().contains("in python are left out"), export.toString());
    problem = zip;
    expect(Verdict.AC, "mine.cpp", C);
    expect(Verdict.CE, "mine.py", "print(5)");
  }
}
