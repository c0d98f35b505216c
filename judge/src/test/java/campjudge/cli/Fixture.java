package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Processes;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One case in {@code src/test/resources/verdicts/*.yaml}: a submission, a test, and the right
 * result.
 *
 * @param message text that the result's message must hold
 * @param files the submission; several files are handed in as a folder
 * @param problem more files for the problem; with a problem.yaml, it is an ICPC package
 * @param score 100 for AC and 0 otherwise, unless given
 * @param input "2 3" unless given
 * @param answer "5" unless given
 * @param answerFromStockJdk whether the answer is what the JDK prints without the judge
 * @param settings lines of judge.yaml; the time limit is generous unless they set one
 * @param options for the command line
 */
record Fixture(
    String name,
    Verdict verdict,
    String message,
    Map<String, String> files,
    Map<String, String> problem,
    Double score,
    Charset sourceCharset,
    String input,
    String answer,
    boolean answerFromStockJdk,
    Charset testCharset,
    String settings,
    List<String> options) {
  /**
   * Fixtures with equal settings are graded by one command, which saves starting a compiler for
   * each.
   */
  record Setting(
      Map<String, String> problem,
      String input,
      String answer,
      Charset charset,
      String settings,
      List<String> options) {}

  Fixture {
    message = Objects.requireNonNullElse(message, "");
    problem = Objects.requireNonNullElse(problem, Map.of());
    score = Objects.requireNonNullElse(score, verdict == Verdict.AC ? 100.0 : 0.0);
    sourceCharset = Objects.requireNonNullElse(sourceCharset, UTF_8);
    input = Objects.requireNonNullElse(input, "2 3\n");
    answer = Objects.requireNonNullElse(answer, "5\n");
    testCharset = Objects.requireNonNullElse(testCharset, UTF_8);
    settings = Objects.requireNonNullElse(settings, "");
    settings += settings.contains("time_limit") ? "" : "\ntime_limit: 30s";
    options = Objects.requireNonNullElse(options, List.of());
  }

  Setting setting() {
    // A stock answer is the fixture's own, so its name keeps it apart.
    return new Setting(
        problem, input, answerFromStockJdk ? name : answer, testCharset, settings, options);
  }

  void assumeToolchains() {
    Stream.concat(files.keySet().stream(), problem.keySet().stream())
        .forEach(Toolchains::assumeFor);
    if (options.contains("pypy")) {
      Toolchains.assume("pypy3");
    }
  }

  Path writeSubmission(Judge judge, String folder) throws IOException {
    Path last = null;
    for (Map.Entry<String, String> file : files.entrySet()) {
      last = judge.write(folder + "/" + file.getKey(), file.getValue().getBytes(sourceCharset));
    }
    return files.size() == 1 ? last : judge.path(folder);
  }

  Path writeProblem(Judge judge, Path submission) throws IOException, InterruptedException {
    for (Map.Entry<String, String> file : problem.entrySet()) {
      judge.write("problem/" + file.getKey(), file.getValue());
    }
    String test = problem.containsKey("problem.yaml") ? "problem/data/secret/1" : "problem/1";
    judge.write(test + ".in", input.getBytes(testCharset));
    judge.write(
        test + ".ans",
        (answerFromStockJdk ? stockOutput(submission) : answer).getBytes(testCharset));
    return judge.write("problem/judge.yaml", settings).getParent();
  }

  private static String stockOutput(Path source) throws IOException, InterruptedException {
    String classes = source.resolveSibling("stock").toString();
    assertEquals(
        0,
        javax.tools.ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                classes,
                source.toString()));
    Run stock =
        Run.of(
            Processes.quiet(
                new ProcessBuilder(
                    Processes.jdkTool("java"),
                    "-Duser.language=en",
                    "-Duser.country=US",
                    "-cp",
                    classes,
                    "Main")));
    assertEquals(0, stock.status(), stock.err());
    return stock.out();
  }
}
