package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.store.Memo;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Grades every {@link Fixture} in the real sandbox. */
class VerdictsTest {
  @TempDir static Path folder;

  @TestFactory
  @Execution(ExecutionMode.CONCURRENT)
  List<DynamicTest> everyFixtureGetsItsVerdict() throws IOException {
    Map<Fixture.Setting, List<Fixture>> batches = new LinkedHashMap<>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/verdicts"))) {
      for (Path file : files.filter(VerdictsTest::isChosen).sorted().toList()) {
        for (Fixture fixture : new YAMLMapper().readValue(file.toFile(), Fixture[].class)) {
          batches.computeIfAbsent(fixture.setting(), unused -> new ArrayList<>()).add(fixture);
        }
      }
    }
    List<DynamicTest> tests = new ArrayList<>();
    for (List<Fixture> batch : batches.values()) {
      var results = new Memo<List<Run.Graded>>();
      for (Fixture fixture : batch) {
        tests.add(
            DynamicTest.dynamicTest(
                fixture.name(),
                () -> {
                  fixture.assumeToolchains();
                  check(fixture, results.get(() -> grade(batch)).get(batch.indexOf(fixture)));
                }));
      }
    }
    return tests;
  }

  /** {@code -Dverdicts=python} chooses the files whose names start so. */
  private static boolean isChosen(Path file) {
    return file.getFileName().toString().startsWith(System.getProperty("verdicts", ""));
  }

  private static void check(Fixture fixture, Run.Graded result) {
    String seen = fixture.name() + ": " + result.message();
    assertEquals(fixture.verdict(), result.verdict(), seen);
    assertTrue(result.message().contains(fixture.message()), seen);
    assertEquals(fixture.score(), result.score(), seen);
  }

  private static List<Run.Graded> grade(List<Fixture> batch)
      throws IOException, InterruptedException {
    var judge = new Judge(Files.createTempDirectory(folder, "batch"));
    List<Path> submissions = new ArrayList<>();
    for (Fixture fixture : batch) {
      submissions.add(fixture.writeSubmission(judge, "submission" + submissions.size()));
    }
    Fixture first = batch.get(0);
    Run run =
        judge.run(
            "grade",
            "--json",
            first.options(),
            first.writeProblem(judge, submissions.get(0)),
            submissions);
    List<Verdict> verdicts = run.submissions().stream().map(Run.Graded::verdict).toList();
    assertEquals(
        verdicts.contains(Verdict.JE) ? 3 : verdicts.stream().allMatch(Verdict.AC::equals) ? 0 : 1,
        run.status());
    return run.submissions();
  }
}
