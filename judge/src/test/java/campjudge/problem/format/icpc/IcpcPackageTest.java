package campjudge.problem.format.icpc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Overrides;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.ToolLimits;
import campjudge.problem.format.ProblemFixture;
import campjudge.problem.format.Problems;
import campjudge.problem.format.SomeLanguages;
import campjudge.problem.setter.SetterFiles;
import campjudge.problem.setter.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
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
    assertEquals(new SetterFiles.Timing(5, 1000), read().setterFiles().timing());
    assertEquals(
        7,
        Problems.read(root, new Overrides(7L, null), SomeLanguages.USUAL)
            .tests()
            .get(0)
            .limits()
            .timeMs());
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
            List.of("data/secret/testdata.yaml", "grading: custom", "one program in graders"),
            List.of("data/secret/testdata.yaml", "grader_flags: mn", "'min'"),
            List.of("data/secret/testdata.yaml", "range: 100", "range"),
            List.of("submissions/submissions.yaml", "'{a': {}", "pattern"),
            List.of("problem.yaml", MODERN + "type: multi-pass", "declares an output validator"),
            List.of("problem.yaml", MODERN + "type: [submit-answer, interactive]", "submit-answer"),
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
  void whatWouldBeIgnoredIsRefused() throws IOException {
    pairs("data/secret/1");
    for (List<String> row :
        List.of(
            List.of("output_validators/v/v.cpp", "", "validation: custom"),
            List.of("output_validator/v.cpp", "", "validation: custom"),
            List.of("Output-Validators/v.cpp", "", "belongs in output_validators"),
            List.of("checker.pas", "", "'checker' in judge.yaml"),
            List.of("data/spj.cpp", "", "'checker' in judge.yaml"),
            List.of("interactor.cpp", "", "'interactive'"),
            List.of("graders/g.py", "", "grading: custom"),
            List.of("include/cpp/words.txt", "", "data files"),
            List.of("include/grader.h", "", "include/cpp"),
            List.of("include/python3numpy/main.py", "", "include/python3,"),
            List.of("data/secret/1.yaml", "args: [5]", "problem_format_version"),
            List.of("data/secret/1.yml", "args: [5]", "rename it 1.yaml"),
            List.of("data/testdata.yaml", "accept_score: 5", "type: scoring"),
            List.of("data/testdata.yaml", "output_validator_flags: {name: a}", "by name"),
            List.of("domjudge-problem.ini", "time_limit = 2", "'timelimit'"))) {
      Path file = write(row.get(0), row.get(1));
      assertRefused(row.get(2));
      Files.delete(file);
      if (file.getParent().toFile().list().length == 0) {
        Files.delete(file.getParent());
      }
    }
    write("problem.yaml", "validation: default\nlimits: {memory: 64}");
    write("output_validators/v.py", "#!/usr/bin/env python2");
    assertEquals(
        List.of("output_validators is not run, as validation is default"), guesses(read()));
    write("problem.yaml", MODERN + "type: scoring");
    assertRefused("Python 2");
    write("output_validator/v.py", "");
    assertRefused("keep one");
    write("data/secret/empty/test_group.yaml", "max_score: 5");
    assertRefused("no tests");
  }

  @Test
  void namesThatTheFormatIgnoresAreSkippedAndMentioned() throws IOException {
    write("problem.yaml", MODERN + "type: scoring");
    write("judge.yaml", "memory_limit: 64m");
    pairs("data/secret/1", "data/secret/1 (2)", "data/secret/old tests/1", "data/secret/2");
    write("submissions/accepted/a b.py", "");
    assertEquals(List.of("secret/1", "secret/2"), names());
    assertEquals(List.of(), read().setterFiles().submissions());
    assertEquals("no groups or points found: 2 tests of 50 points", guesses(read()).get(0));
    assertTrue(guesses(read()).get(1).startsWith("skipped '1 (2).ans' and 3 more"));
  }

  @Test
  void anAcceptScoreThatDomjudgeCountsOnceIsPointedOut() throws IOException {
    write("problem.yaml", "type: scoring\nlimits: {memory: 64}");
    pairs("data/secret/g/1", "data/secret/g/2", "data/secret/g/3");
    assertEquals(
        List.of("no accept_score found for secret/g/1 and 2 more: 1 point each"), guesses(read()));
    write("data/secret/g/testdata.yaml", "accept_score: 100\ngrader_flags: sum");
    assertEquals(300, read().scoring().maxScore());
    assertTrue(
        guesses(read()).get(0).contains("'grader_flags: min' to the testdata.yaml of secret/g"));
    for (String settled : List.of("range: 0 300", "grader_flags: min")) {
      write("data/secret/g/testdata.yaml", "accept_score: 100\n" + settled);
      assertEquals(List.of(), guesses(read()));
    }
    assertEquals(100, read().scoring().maxScore());
  }

  @Test
  void toolLimitsAndLanguagesAreRead() throws IOException {
    pairs("data/secret/1");
    write(
        "problem.yaml",
        "languages: C++ python3\nlimits: {validation_time: 90, validation_output: 2, compilation_memory: 3}");
    assertEquals(new ToolLimits(90_000L, null, 2L << 20), read().rules().validation());
    assertEquals(new ToolLimits(null, 3L << 20, null), read().rules().compilation());
    assertEquals(List.of("cpp", "python"), read().rules().languages());
    assertEquals(List.of("no memory limit found: 2048 MiB"), guesses(read()));
    write("generators/generators.yaml", "");
    assertTrue(guesses(read()).get(1).startsWith("generators.yaml is not run"));
  }

  @Test
  void wrongAnswersBoundTheTimeLimitInTheModernFormatAlone() throws IOException {
    pairs("data/secret/1");
    write("submissions/wrong_answer/a.py", "");
    assertEquals(Set.of(), read().setterFiles().submissions().get(0).timedOn());
    write("problem.yaml", "problem_format_version: 2025-09");
    assertEquals(Set.of("secret/1"), read().setterFiles().submissions().get(0).timedOn());
  }

  @Test
  void onlyATestlibValidatorMeansValidByZero() throws IOException {
    pairs("data/secret/1");
    String testlib = "#include \"testlib.h\"\nint main() {\n  registerValidation();\n";
    write("testlib.h", "");
    Path first = write("input_validators/a.cpp", testlib + "}");
    write("input_validators/b.cpp", testlib + "return 42; }");
    write("input_validators/c.cpp", "// testlib.h, registerValidation()\nint main() {}");
    List<Validator> validators = read().setterFiles().validators();
    assertEquals(
        List.of(true, false, false), validators.stream().map(v -> v.meansValid(0)).toList());
    assertTrue(validators.stream().allMatch(v -> v.meansValid(42) && !v.meansValid(3)));
    assertEquals(new Tool(first, List.of(first.getParent(), root)), validators.get(0).tool());
  }

  @Test
  void aStatedLanguageMustBeThatOfTheExtension() throws IOException {
    pairs("data/secret/1");
    for (String name : List.of("a.C", "b.cxx", "c.c", "d.py", "notes.txt")) {
      write("submissions/accepted/" + name, "");
    }
    write("submissions/submissions.yaml", "accepted: {language: cpp}");
    assertEquals(
        List.of("null", "null", "its language is cpp", "its language is cpp"),
        read().setterFiles().submissions().stream()
            .map(each -> String.valueOf(each.obstacle()))
            .toList());
  }

  @Test
  void validatorArgumentsMayBeGivenByName() throws IOException {
    pairs("data/secret/1");
    write("input_validators/a.py", "");
    write("input_validators/b.py", "");
    for (String flags : List.of("{a: n 5}", "{a.py: [n, 5]}", "{name: a, flags: n 5}")) {
      write("data/testdata.yaml", "input_validator_flags: " + flags);
      assertEquals(
          List.of(List.of("n", "5"), List.of()),
          read().setterFiles().validators().stream()
              .map(v -> v.calls().get(0).arguments())
              .toList());
    }
  }

  @Test
  void linkLoopsEnd() throws IOException {
    write("problem.yaml", MODERN);
    pairs("data/secret/1");
    Files.createSymbolicLink(root.resolve("data/secret/again"), Path.of("."));
    assertRefused("loop");
  }
}
