package campjudge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Processes;
import campjudge.testing.Run;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GradeWatchTest {
  private Judge judge;
  private Path problem;
  private Process watch;
  private BufferedReader output;

  @BeforeEach
  void writeProblem(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    problem = judge.problem("echo", "1\n", "1\n", "2\n", "2\n", "3\n", "3\n");
  }

  @AfterEach
  void stop() throws InterruptedException {
    watch.destroy();
    watch.waitFor();
  }

  private Path save(String name, String printed) throws IOException {
    return judge.java(
        name, "int n = new Scanner(System.in).nextInt(); System.out.println(" + printed + ");");
  }

  private void start(Path program, String... options) throws IOException {
    watch =
        judge
            .process("grade", problem, program, "--watch", List.of(options))
            .redirectErrorStream(true)
            .start();
    output = watch.inputReader(UTF_8);
  }

  private String await(String text) throws IOException {
    for (String line; (line = output.readLine()) != null; ) {
      if (line.contains(text)) {
        return line;
      }
    }
    throw new AssertionError("the watch ended before showing " + text);
  }

  private List<Verdict> nextVerdicts() throws IOException {
    return new Run(0, await("\"schema\""), "").only().verdicts();
  }

  @Test
  void earlierSavesAreNotKept() throws IOException {
    start(save("Main.java", "n"), "--json");
    for (int i = 0; i < 3; i++) {
      nextVerdicts();
      save("Main.java", "n /* save " + i + " */");
    }
    nextVerdicts();
    List<String> texts = new ArrayList<>();
    for (File workspace : judge.temporary().toFile().listFiles(File::isDirectory)) {
      for (File file : workspace.listFiles(File::isFile)) {
        try {
          texts.add(Files.readString(file.toPath(), ISO_8859_1));
        } catch (NoSuchFileException endedMeanwhile) {
          // A file of a run that warms the JVM.
        }
      }
    }
    assertTrue(texts.stream().anyMatch(text -> text.contains("/* save 2 */")));
    assertTrue(texts.stream().noneMatch(text -> text.contains("/* save 0 */")));
  }

  @Test
  void runsTheLastFailureFirstAndOutlivesErrors() throws IOException {
    Path source = save("Main.java", "n == 3 ? 0 : n");
    start(source);
    assertTrue(await(" on test ").startsWith("AC on test 1"));
    await("echo: 3 tests");
    save("Main.java", "(");
    await("  CE ");
    Files.delete(source);
    await("no such file");
    Files.move(save("Next.java", "n"), source);
    assertTrue(await(" on test ").startsWith("AC on test 3"));
    await("100/100");
  }

  @Test
  void skipsAsAPlainGradeDoesAndSeesNewTests() throws IOException {
    start(save("program/Main.java", "n == 3 ? 0 : n").getParent(), "--json", "--fail-fast");
    assertEquals(List.of(Verdict.AC, Verdict.AC, Verdict.WA), nextVerdicts());
    judge.write("echo/4.in", "4\n");
    judge.write("echo/4.out", "4\n");
    save("program/Main.java", "n == 1 ? 0 : n");
    assertEquals(List.of(Verdict.WA, Verdict.SKIP, Verdict.SKIP, Verdict.SKIP), nextVerdicts());
  }

  @Test
  void seesASaveThatLeavesTheAttributesAsTheyWere() throws IOException {
    Path source = save("Main.java", "1");
    start(source, "--json");
    nextVerdicts();
    FileTime tick = Files.getLastModifiedTime(save("Main.java", "2"));
    assertEquals(List.of(Verdict.WA, Verdict.AC, Verdict.WA), nextVerdicts());
    Files.setLastModifiedTime(save("Main.java", "3"), tick);
    assertEquals(List.of(Verdict.WA, Verdict.WA, Verdict.AC), nextVerdicts());
  }

  @Test
  void aSaveCancelsTheGradingAndCtrlCLeavesNothing() throws Exception {
    start(judge.java("Main.java", "Thread.sleep(80_000);"), "--json");
    List<ProcessHandle> sleeping = Processes.awaitDescendants(watch.toHandle(), " Main", 1);
    save("Main.java", "n");
    assertEquals(List.of(Verdict.AC, Verdict.AC, Verdict.AC), nextVerdicts());
    Processes.assertAllEnd(sleeping);
    List<ProcessHandle> children = watch.descendants().toList();
    new ProcessBuilder("sh", "-c", "kill -INT " + watch.pid()).start().waitFor();
    assertEquals(130, watch.waitFor());
    Processes.assertAllEnd(children);
    try (Stream<Path> left = Files.list(judge.temporary())) {
      assertEquals(List.of(), left.toList());
    }
  }
}
