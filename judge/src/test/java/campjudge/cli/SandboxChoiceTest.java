package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.sandbox.SandboxKind;
import campjudge.testing.Judge;
import campjudge.testing.NamespacesCondition;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which sandbox the judge takes on machines that lack something. */
@EnabledIf(
    value = "campjudge.testing.NamespacesCondition#isAvailable",
    disabledReason = NamespacesCondition.REASON)
class SandboxChoiceTest {
  private static Judge judge;
  private static Path lacking;
  private static Path problem;
  private static Path program;

  @BeforeAll
  static void build(@TempDir Path folder) throws Exception {
    Toolchains.assume("gcc");
    judge = new Judge(folder);
    lacking = judge.path("lacking");
    Run build =
        Run.of(
            new ProcessBuilder(
                "gcc", "-o", lacking.toString(), "src/test/resources/sandbox/lacking.c"));
    assertEquals(0, build.status(), build.err());
    problem = judge.problem("p", "1\n", "1\n");
    // It leaves a mark if it ever runs unconfined.
    program =
        judge.write(
            "a.c",
            "#include <stdio.h>\nint main() { fopen(\"%s\", \"w\"); puts(\"1\"); }"
                .formatted(judge.path("mark")));
  }

  private static Run without(String features, Object... arguments) throws Exception {
    ProcessBuilder command = judge.process(arguments);
    command.environment().remove(SandboxKind.VARIABLE);
    command.command().addAll(0, List.of(lacking.toString(), features));
    Run run = Run.of(command);
    assertFalse(Files.exists(judge.path("mark")));
    return run;
  }

  @ParameterizedTest
  @CsvSource({
    "nothing, auto, landlock",
    "nothing, namespaces, namespaces",
    "namespaces, auto, landlock",
    "landlock, auto, namespaces",
    "listener, auto, namespaces"
  })
  void theFirstThatWorksGradesAndIsRecorded(String features, String choice, String used)
      throws Exception {
    Run run =
        without(features, "grade", "--json", "--no-cache", "--sandbox", choice, problem, program);
    assertEquals(0, run.status(), run.toString());
    assertTrue(run.out().contains("\"sandbox\":\"" + used + "\""), run.out());
  }

  @ParameterizedTest
  @CsvSource({
    "landlock+namespaces, auto, no Landlock.*namespaces: .*bwrap",
    "listener, landlock, holds the seccomp listener",
    "namespaces, namespaces, bwrap"
  })
  void whereNoneWorksNothingRuns(String features, String choice, String reasons) throws Exception {
    Run run = without(features, "grade", "--no-cache", "--sandbox", choice, problem, program);
    assertEquals(3, run.status(), run.toString());
    assertTrue(run.toString().matches("(?s).*no sandbox works.*" + reasons + ".*"), run.toString());
  }

  @Test
  void doctorSaysWhichAndWhy() throws Exception {
    String line = without("listener", "doctor").out().lines().findFirst().orElseThrow();
    assertTrue(
        line.matches("ok +sandbox: namespaces stopped .*; passed over landlock: .*WSL 2.*"), line);
  }

  @Test
  void anUnknownKindIsBadUsage() {
    Run run = judge.run("doctor", "--sandbox", "none");
    assertEquals(2, run.status());
    assertTrue(run.err().contains("choose auto, landlock or namespaces"), run.err());
  }
}
