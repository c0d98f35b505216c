package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InitCommandTest {
  @TempDir Path folder;

  /** {@link ExportCommandTest} has the plain problem in Java. */
  @ParameterizedTest
  @CsvSource({
    "java, --subtasks --grader",
    "cpp, --subtasks",
    "cpp, --grader",
    "python, --subtasks",
    "python, --grader"
  })
  void makesAProblemThatVerifies(String language, String options) throws IOException {
    var judge = new Judge(folder);
    Path problem = judge.path("my problem");
    List<Object> words = new ArrayList<>(List.of("init", problem, "--language", language));
    words.addAll(List.of(options.split(" ", -1)));
    judge.succeed(words.toArray());
    String verified = judge.succeed("verify", problem);
    assertTrue(verified.contains("as expected (8 tests, 1 validator"), verified);
    assertFalse(verified.contains("not run"), verified);
    assertEquals(options.contains("--subtasks"), verified.contains(" 30/100"), verified);
    assertEquals(options.contains("--grader"), Files.exists(problem.resolve("grader/bestrun.h")));
  }
}
