package campjudge.problem.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Materials;
import campjudge.problem.Overrides;
import campjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class IcpcPackageTest extends ProblemFixture {
  private static final String MODERN =
      "problem_format_version: 2025-09\nlimits: {time_limit: 1.5}\n";

  @Test
  void scoringSharesAHundredOverSecretTests() throws IOException {
    write("problem.yaml", MODERN + "type: [scoring]\nname: {en: A, zh: 甲}");
    pairs(
        "data/secret/2",
        "data/secret/10",
        "data/secret/big/1",
        "data/secret/big-2",
        "data/sample/1",
        "data/secret/-old");
    write("data/invalid_input/1.in", "");
    assertEquals(
        List.of("sample/1", "secret/10", "secret/2", "secret/big/1", "secret/big-2"), names());
    assertEquals(
        List.of(0.0, 25.0, 25.0, 25.0, 25.0),
        read().tests().stream().map(TestCase::maxScore).toList());
    assertEquals(new Limits(1500, 2048L << 20, null), read().tests().get(0).limits());
    assertTrue(read().tests().get(0).sample());
  }

  @Test
  void passFailIsAllOrNothing() throws IOException {
    write("problem.yaml", "limits:\n  memory: 512\n  output: 8\n");
    pairs("data/sample/1", "data/secret/1");
    assertEquals(new Materials.Timing(5, 1000), read().materials().timing());
    assertEquals(7, Problems.read(root, new Overrides(7L, null)).tests().get(0).limits().timeMs());
    write(".timelimit", "\uFEFF2.5\r\n");
    assertEquals(new Limits(2500, 512L << 20, 8L << 20), read().tests().get(0).limits());
    assertEquals(Group.Aggregation.MIN, read().scoring().aggregation());
    assertEquals(100, read().scoring().maxScore());
    write("domjudge-problem.ini", "timelimit = '3'\n");
    assertRefused("differs", ".timelimit");
  }

  @Test
  void validatorFlagsComeFromTheProblemAndTheNearestFolder() throws IOException {
    write("problem.yaml", "validator_flags: case_sensitive");
    write(".timelimit", "1");
    pairs("data/sample/1", "data/secret/a/1");
    write("data/testdata.yaml", "output_validator_flags: space_change_sensitive");
    write("data/secret/testdata.yaml", "output_validator_flags: float_absolute_tolerance 1e-4");
    assertEquals(
        List.of(
            new Checker.Tokens(true, true, null),
            new Checker.Tokens(true, false, new Checker.Tolerance(1e-4, 0))),
        read().tests().stream().map(TestCase::checker).toList());
    write("problem.yaml", "problem_format_version: 2025-09");
    write("data/sample/1.yaml", "output_validator_args: [float_tolerance, 0.5]");
    assertEquals(
        new Checker.Tokens(false, false, new Checker.Tolerance(0.5, 0.5)),
        read().tests().get(0).checker());
  }

  @Test
  void whatCannotBeHonouredIsRefusedByName() throws IOException {
    write("problem.yaml", MODERN + "type: scoring");
    pairs("data/sample/1");
    assertRefused("secret", "no tests");
    pairs("data/secret/a/1");
    for (List<String> row :
        List.of(
            List.of("data/secret/a/test_group.yaml", "", "max_score"),
            List.of(
                "data/secret/a/test_group.yaml", "max_score: 9\nrequire_pass: secret/b", "earlier"),
            List.of(
                "data/secret/test_group.yaml", "static_validation_score: 5", "static validators"),
            List.of("data/secret/testdata.yaml", "grading: custom", "custom graders"),
            List.of("data/secret/testdata.yaml", "grader_flags: mn", "'min'"),
            List.of("data/secret/testdata.yaml", "range: 100", "range"),
            List.of("submissions/submissions.yaml", "'{a': {}", "pattern"),
            List.of("problem.yaml", MODERN + "type: multi-pass", "multi-pass"),
            List.of("problem.yaml", MODERN + "type: [submit-answer]", "submit-answer"),
            List.of("problem.yaml", "grading: {objective: min}", "objective"),
            List.of("problem.yaml", "validation: custom", "declares an output validator"))) {
      Path file = write(row.get(0), row.get(1));
      assertRefused(row.get(2));
      Files.delete(file);
    }
    write("problem.yaml", MODERN + "constants: {n: 5}");
    write("output_validator/check.py", "n = {{n}}");
    assertRefused("constants", "{{n}}");
  }

  @Test
  void linkLoopsEnd() throws IOException {
    write("problem.yaml", MODERN);
    pairs("data/secret/1");
    Files.createSymbolicLink(root.resolve("data/secret/again"), Path.of("."));
    assertRefused("loop");
  }
}
