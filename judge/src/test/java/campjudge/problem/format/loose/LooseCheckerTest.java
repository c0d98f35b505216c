package campjudge.problem.format.loose;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Checker;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.TaskKind;
import campjudge.problem.Tool;
import campjudge.problem.format.ProblemFixture;
import campjudge.problem.format.Problems;
import campjudge.problem.format.SomeLanguages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LooseCheckerTest extends ProblemFixture {
  @Test
  void aCheckerInADeclaredLanguageIsFound() throws IOException {
    pairs("1");
    Path source = write("checker.zig", "x");
    write("checker.exe", "x");
    Problem problem = Problems.read(root, Overrides.NONE, new SomeLanguages(Map.of("zig", "zig")));
    assertEquals(
        Checker.External.assumed(new Tool(source), Protocol.TESTLIB),
        problem.tests().get(0).checker());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "checker.zig",
        "spj.pas",
        "checker.exe",
        "Checker.jar",
        "cor/x.cpp",
        "src/checker.cpp",
        "prog/abcchk.cpp",
        "files/interactor.cpp",
        "check/a.cpp",
        "road_checker.cpp",
        "roadspj.cpp",
        "roadchk.cpp",
        "rcmp6.cpp",
        "verifier.py",
        "评测器.cpp",
        "interactor.go",
        "interactor",
        "manager.cpp",
        "stub.py",
        "grader.h",
        "output_validator.rs"
      })
  void aProgramThatCannotBeRunIsRefused(String name) throws IOException {
    pairs("1");
    write(name, "x");
    assertRefused(name.split("/", 2)[0]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "validator.cpp",
        "std.cpp",
        "checker.md",
        "manager.cpp",
        "checkmate.cpp",
        "check_data.py",
        "input_checker.cpp",
        "check-list.txt",
        "compare.bat"
      })
  void otherFilesAreNotTakenForCheckers(String name) throws IOException {
    pairs("manager1");
    write(name, "x");
    assertEquals(new Checker.Lines(), checker());
  }

  @ParameterizedTest
  @ValueSource(strings = {"registerTestlibCmd", "registerInteraction"})
  void aTestlibProgramIsKnownUnderAnyName(String call) throws IOException {
    pairs("1");
    write("road_e.cpp", call + "(argc, argv);");
    assertRefused("road_e.cpp", "looks like");
    write("judge.yaml", "checker: road_e.cpp");
    assertEquals(Checker.External.class, checker().getClass());
  }

  @Test
  void aSolutionMayBeNamedAfterItsProblem() throws IOException {
    root = root.resolveSibling("compare");
    pairs("1");
    write("compare.cpp", "x");
    assertEquals(new Checker.Lines(), checker());
  }

  @Test
  void anEmptyLibraryMakesLuogusCheckerTheInteractor() throws IOException {
    pairs("1");
    write("interactive_lib.cpp", "\r\n// empty\r\n");
    assertRefused("no checker.cpp");
    Path source = write("checker.cpp", "registerInteraction(argc, argv);");
    assertEquals(
        new TaskKind.Interactive(new Tool(source), Protocol.TESTLIB, false), read().kind());
    assertEquals(new Checker.None(), checker());
    write("interactive_lib.cpp", "int main() {}");
    assertEquals("interactive_lib.cpp", read().rules().includes().get(0).entry());
    assertEquals("interactive", read().kind().label());
  }
}
