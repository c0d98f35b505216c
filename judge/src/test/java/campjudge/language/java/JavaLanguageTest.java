package campjudge.language.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.execute.LocalExecutor;
import campjudge.grade.CachedResults;
import campjudge.grade.Grader;
import campjudge.grade.Submission;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.language.Host;
import campjudge.language.Languages;
import campjudge.language.SourceReader;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.format.Problems;
import campjudge.problem.format.SomeLanguages;
import campjudge.store.Cache;
import campjudge.store.Workspace;
import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("it checks that this JVM has no children left")
class JavaLanguageTest {
  @TempDir Path folder;

  private static Set<ProcessHandle> children() {
    return ProcessHandle.current().children().collect(Collectors.toSet());
  }

  @Test
  void aCompilerThatRunsTooLongIsStoppedAndGivesACompileError() throws Exception {
    var judge = new Judge(folder);
    Problem problem =
        Problems.read(
            judge.problem("sum", "", "5"), new Overrides(null, null), SomeLanguages.USUAL);
    Path file = judge.java("Main.java", "System.out.println(5);");
    assertEquals(0, judge.run("doctor").status());
    // Other tests share a server that outlives them.
    Set<ProcessHandle> before = children();
    try (var workspace = Workspace.createIn(judge.temporary())) {
      var host = new Host(workspace, new Cache(judge.cache(), Cache.DEFAULT_MAX_BYTES));
      // No JVM starts in a millisecond.
      var languages =
          new Languages(
              List.of(
                  new JavaLanguage(host, Path.of(System.getProperty("java.home")), List.of(), 1)));
      var sources = new SourceReader(languages, host.blobs(), UTF_8, List.of(judge.temporary()));
      var submission = new Submission("Main.java", sources.read(file));
      try (var executor = new LocalExecutor(host, languages, 2, true)) {
        var grader =
            new Grader(
                executor,
                host.blobs(),
                sources,
                new CachedResults(host.cache(), host.blobs()),
                true);
        SubmissionResult result = grader.open(problem).grade(submission, test -> {});
        assertEquals(Verdict.CE, result.verdict());
        assertTrue(result.reason().toString().contains("ran too long"), result.reason().toString());
        // The JVM that was started ahead for its tests may still be waiting.
        Set<ProcessHandle> left = new HashSet<>(children());
        left.removeAll(before);
        left.removeIf(child -> !child.info().commandLine().orElse("").contains("CompilerServer"));
        assertEquals(Set.of(), left);
      }
      assertEquals(before, children());
    }
    assertEquals(0, judge.run("grade", problem.root(), file).status(), "the timeout is not cached");
  }

  @Test
  void anOldJdkIsRefusedAndAnotherBuildIsAnotherToolchain() throws IOException {
    var judge = new Judge(folder);
    assertTrue(judge.write("jdk/bin/javac", "").toFile().setExecutable(true));
    judge.write("jdk/lib/modules", "");
    judge.write("jdk/conf/settings", "");
    Path home = judge.write("jdk/release", "JAVA_VERSION=\"1.8.0_402\"").getParent();
    assertTrue(
        assertThrows(IOException.class, () -> Jdk.at(home)).getMessage().contains("17 or newer"));
    judge.write("jdk/release", "JAVA_VERSION=\"17.0.1\"");
    String before = Jdk.at(home).identity();
    judge.write("jdk/release", "JAVA_VERSION=\"17.0.2\"");
    assertNotEquals(before, Jdk.at(home).identity());
  }
}
