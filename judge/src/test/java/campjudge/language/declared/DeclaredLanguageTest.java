package campjudge.language.declared;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.language.Host;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.problem.Tool;
import campjudge.store.Cache;
import campjudge.store.Workspace;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeclaredLanguageTest {
  private static final String SUM = "#include <stdio.h>\nint main(void) { puts(ANSWER); }\n";

  @TempDir Path folder;
  private Judge judge;
  private Path problem;

  @BeforeEach
  void makeProblem() throws IOException {
    judge = new Judge(folder);
    problem = judge.problem("problem", "2 3\n", "31337\n");
  }

  private Run grade(String languages, Path source) throws IOException {
    return judge.run(
        "grade",
        "--json",
        "--languages",
        judge.write("languages.yaml", languages),
        problem,
        source);
  }

  @Test
  void aCompilerCannotReadTheAnswers() throws IOException {
    Toolchains.assume("gcc");
    Path answer = problem.resolve("1.out");
    for (String thief :
        List.of(
            "int x =\n#include \"%s\"\n; int main(void) {}",
            "asm(\".incbin \\\"%s\\\"\"); int main(void) {}")) {
      Run.Graded result = grade("", judge.write("thief.c", thief.formatted(answer))).only();
      assertEquals(Verdict.CE, result.verdict(), result.message());
      assertFalse(result.message().contains("31337"), result.message());
    }
  }

  @Test
  void testsThatProgramsCouldReadAreRefused() throws IOException {
    Toolchains.assume("python3");
    Run run = grade("python: {readable: ['" + problem + "']}", judge.write("a.py", "print(1)"));
    assertEquals(2, run.status(), run.toString());
    assertTrue(run.err().contains("which submissions can read"), run.err());
  }

  @Test
  void changedFlagsApplyAndOutdateEarlierResults() throws IOException {
    Toolchains.assume("gcc");
    Path source = judge.write("a.c", SUM);
    assertEquals(Verdict.AC, grade("c: {flags: -DANSWER=\"31337\"}", source).only().verdict());
    assertEquals(Verdict.WA, grade("c: {flags: -DANSWER=\"1\"}", source).only().verdict());
  }

  @Test
  void javaTakesFlagsToo() throws IOException {
    Path source = judge.java("A.java", "assert false; System.out.println(31337);");
    assertEquals(Verdict.AC, grade("", source).only().verdict());
    assertEquals(Verdict.RE, grade("java: {flags: -ea}", source).only().verdict());
  }

  @Test
  void aUserCanAddAnInterpreter() throws IOException {
    assertEquals(
        Verdict.AC,
        grade(
                "shell:\n  extensions: [.dash]\n  run: sh {main}\n",
                judge.write("a b.dash", "read a b; echo 3133$((a + b + 2))"))
            .only()
            .verdict());
  }

  private void assertAccepted(String languages, String name, String text) throws IOException {
    Toolchains.assumeFor(name);
    Run.Graded result = grade(languages, judge.write(name, text)).only();
    assertEquals(Verdict.AC, result.verdict(), result.message());
  }

  @Test
  void theDeclarationsOfTheManualWork() throws IOException {
    Toolchains.assume("perl");
    String manual = Files.readString(Path.of("../docs/languages.md"));
    String yaml = manual.substring(manual.lastIndexOf("```yaml") + 7, manual.lastIndexOf("```"));
    assertAccepted(yaml, "a.pas", "begin writeln(31333 + sizeof(integer)) end.");
    assertAccepted(yaml, "a.pl", "use strict; print 31337");
    assertEquals(Verdict.RE, grade(yaml, judge.write("b.pl", "die")).only().verdict());
  }

  @Test
  void aUsersOwnDeclarationOfABuiltInLanguageWorks() throws IOException {
    String yaml =
        """
        pascal:
          extensions: [pas]
          package: fp-compiler
          compile: fpc -O2 -o{program} {main}
          readable: [/etc/fpc*]
        rust:
          extensions: [rs]
          compile: rustc -O {flags} -o {program} {main}
        pypy:
          extensions: [py]
          run: pypy3 {main}
        """;
    Toolchains.assume("pypy3");
    assertAccepted(yaml, "a.pas", "begin writeln(31337) end.");
    assertAccepted(yaml, "a.rs", "fn main() { println!(\"31337\"); }");
    assertAccepted(yaml, "a.py", "import __pypy__; print(31337)");
  }

  @Test
  void changingPypysFlagsLeavesPyFilesToPython() throws IOException {
    assertAccepted(
        "pypy: {flags: -O}", "a.py", "import sys; print(31337 + ('PyPy' in sys.version))");
  }

  @Test
  void includeDirectivesCannotReadTheAnswers() throws IOException {
    Path answer = Files.copy(problem.resolve("1.out"), problem.resolve("answer.inc"));
    for (Path source :
        List.of(
            judge.write("a.pas", "begin writeln({$I " + answer + "}) end."),
            judge.write("a.rs", "fn main() { print!(include_str!(\"" + answer + "\")); }"))) {
      Toolchains.assumeFor(source.toString());
      Run.Graded result = grade("", source).only();
      assertEquals(Verdict.CE, result.verdict(), result.message());
      assertFalse(result.message().contains("31337"), result.message());
    }
  }

  @Test
  void aUsersCompilerIsHeldToTheBuiltInSelfTest() throws IOException {
    grade(
            "mine: {extensions: [rs], compile: 'false {main} {program}'}",
            judge.write("a.rs", "fn main() {}"))
        .assertFailed(3, "rejects a correct program");
  }

  @Test
  void aRuntimeThatCrashesEveryProgramIsNotTheContestantsError() throws IOException {
    Toolchains.assume("python3");
    grade("python: {flags: --no-such-flag}", judge.write("a.py", "print(31337)"))
        .assertFailed(3, "a correct python program fails too");
  }

  @Test
  void aMissingToolchainIsOurErrorAndNamesThePackage() throws IOException {
    Run run =
        grade(
            "cpp:\n  compile: no-such-g++ {sources} -o {program}\n",
            judge.write("a.cpp", "int main() {}"));
    assertEquals(Verdict.JE, run.only().verdict());
    run.assertFailed(3, "install the package g++");
  }

  @Test
  void aMistypedFlagIsNotTheContestantsError() throws IOException {
    Toolchains.assume("gcc");
    grade("c: {flags: --no-such-flag}", judge.write("a.c", "int main(void) {}"))
        .assertFailed(3, "rejects a correct program");
  }

  @Test
  void anX86PragmaIsNeverACompileError() throws IOException {
    Toolchains.assume("gcc");
    Verdict verdict =
        grade(
                "",
                judge.write(
                    "a.c", "#pragma GCC target(\"sse4.2\")\n#define ANSWER \"31337\"\n" + SUM))
            .only()
            .verdict();
    assertEquals(System.getProperty("os.arch").equals("amd64") ? Verdict.AC : Verdict.JE, verdict);
  }

  @Test
  void aBadDeclarationNamesItsLine() throws IOException {
    Path source = judge.write("a.c", SUM);
    grade("c:\n  flag: -O0\n", source).assertFailed(2, "languages.yaml:2");
    grade("zig:\n  extensions: [zig]\n", source).assertFailed(2, "needs 'extensions', and either");
  }

  @Test
  void aSlowCompilerIsStopped() throws IOException {
    Declaration slow =
        Declarations.read(
                judge.write(
                    "slow.yaml",
                    "slow:\n  extensions: [x]\n  compile: [sh, -c, 'sleep 30 & sleep 30; : {program}']\n"))
            .declared()
            .get(0);
    try (var workspace = Workspace.createIn(judge.temporary())) {
      var host = new Host(workspace, new Cache(judge.cache(), Cache.DEFAULT_MAX_BYTES));
      var language = new DeclaredLanguage(host, slow, 100);
      assertThrows(
          TimeoutException.class, () -> language.compile(language.selfTestSource(host.blobs())));
    }
  }

  @Test
  void anEditedHeaderInANamedFolderIsAnotherToolchain() throws Exception {
    Toolchains.assume("gcc");
    Path headers = judge.write("headers/sub/five.h", "#define FIVE 5\n").getParent().getParent();
    try (var workspace = Workspace.createIn(judge.temporary())) {
      var host = new Host(workspace, new Cache(judge.cache(), Cache.DEFAULT_MAX_BYTES));
      for (String setting : List.of("flags: -I", "flags: -isystem ", "readable: ")) {
        Path file = judge.write("named.yaml", "c:\n  " + setting + headers + "\n");
        var language = new DeclaredLanguage(host, Declarations.read(file).declared().get(0), 1000);
        String before = language.toolchain();
        judge.write("headers/sub/five.h", "// " + setting);
        assertNotEquals(before, language.toolchain(), setting);
      }
    }
  }

  @Test
  void aHeaderOnTheIncludePathIsFoundInBracketsAndWatched() throws IOException {
    Path headers =
        judge.write("headers/lib/outer.h", "#include \"inner.h\"\n").getParent().getParent();
    judge.write("headers/lib/inner.h", "#define STATUS 0\n");
    var tool = new Tool(judge.write("problem/chk.c", "#include <lib/outer.h>\n"));
    try (var workspace = Workspace.createIn(judge.temporary())) {
      var host = new Host(workspace, new Cache(judge.cache(), Cache.DEFAULT_MAX_BYTES));
      var c = new DeclaredLanguage(host, Declarations.read(null).declared().get(0), 1000);
      var sources =
          new SourceReader(new Languages(List.of(c)), host.blobs(), UTF_8, List.of(headers));
      assertEquals(
          List.of("chk.c", "lib/inner.h", "lib/outer.h"),
          sources.read(tool).files().stream().map(Source.Part::name).toList());
      assertEquals(0, sources.headerEdits());
      judge.write("headers/lib/inner.h", "#define STATUS 10\n");
      assertEquals(1, sources.headerEdits());
    }
  }

  @Test
  void testlibIsFoundOnTheIncludePathOrAskedFor() throws IOException {
    Toolchains.assume("gcc");
    judge.write("problem/chk.c", "#include \"testlib.h\"\nint main(void) { return STATUS; }");
    judge.write(
        "problem/judge.yaml", "time_limit: 30s\nchecker: {source: chk.c, protocol: testlib}\n");
    Path source = judge.java("A.java", "");
    if (!Files.exists(Path.of("/usr/include/testlib.h"))) {
      judge.run("grade", problem, source).assertFailed(2, "--include");
    }
    Path headers = judge.write("headers/testlib.h", "#define STATUS 0\n").getParent();
    assertEquals(
        Verdict.AC,
        judge.run("grade", "--json", "--include", headers, problem, source).only().verdict());
    judge.write("headers/testlib.h", "#define STATUS 1\n");
    assertEquals(
        Verdict.WA,
        judge.run("grade", "--json", "--include", headers, problem, source).only().verdict());
  }
}
