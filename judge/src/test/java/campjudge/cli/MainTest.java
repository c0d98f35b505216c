package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import campjudge.grade.Verdict;
import campjudge.language.Compilation;
import campjudge.store.Packed;
import campjudge.testing.Judge;
import campjudge.testing.Processes;
import campjudge.testing.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The judge as a process: signals, streams, environment and exit statuses. */
@Execution(ExecutionMode.CONCURRENT)
class MainTest {
  private Judge judge;
  private Path problem;
  private Path right;

  @BeforeEach
  void writeFiles(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    problem = judge.problem("第一题 a+b", "2 3", "你好 1.50");
    right = judge.java("小明 的/作业 1.java", "System.out.printf(\"你好 %.2f%n\", 1.5);");
  }

  private void assertNoTemporaryFiles() {
    assertArrayEquals(new String[0], judge.temporary().toFile().list());
  }

  /** Signals a judge that is running a test, and waits for all its children to end. */
  private Run signalWhileGrading(String signal) throws Exception {
    Process process =
        judge.process("grade", problem, judge.java("Slow.java", "Thread.sleep(120_000);")).start();
    try {
      Processes.awaitDescendants(process.toHandle(), "Launcher Main", 1);
      List<ProcessHandle> children = process.descendants().toList();
      assertEquals(
          0,
          new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + process.pid())
              .start()
              .waitFor());
      Run run = Run.of(process);
      Processes.assertAllEnd(children);
      return run;
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void ctrlCLeavesNothingBehind() throws Exception {
    signalWhileGrading("INT").assertFailed(130, "interrupted");
    assertNoTemporaryFiles();
    try (Stream<Path> files = Files.walk(judge.cache().resolve("entries"))) {
      List<Path> entries = files.filter(Files::isRegularFile).toList();
      assertEquals(1, entries.size(), "the compiled program, and no result");
      assertInstanceOf(
          Compilation.Built.class,
          Packed.read(Files.readAllBytes(entries.get(0)), Compilation.class));
      assertFalse(entries.get(0).toString().endsWith(".partial"));
    }
  }

  @Test
  void aKilledJudgeLeavesNoProcessAndTheNextOneTidiesUp() throws Exception {
    assertEquals(137, signalWhileGrading("KILL").status());
    assertEquals(0, Run.of(judge.process("grade", problem, right)).status());
    assertNoTemporaryFiles();
  }

  @Test
  void chinesePathsWorkAndProgramsInheritNoLocale() throws Exception {
    ProcessBuilder command = judge.process("grade", "--json", problem, right);
    command
        .environment()
        .put(
            "JAVA_TOOL_OPTIONS", "-Duser.language=de -Duser.country=DE -Dfile.encoding=ISO-8859-1");
    Run.Graded result = Run.of(command).only();
    assertEquals(Verdict.AC, result.verdict(), result.message());
    assertEquals(right.toString(), result.source());
  }

  @Test
  void badYamlNamesItsLine() throws Exception {
    judge.write(problem + "/judge.yaml", "time_limit: 1s\nchecker: [lines\n");
    Run.of(judge.process("grade", problem, right)).assertFailed(2, "judge.yaml:");
    assertNoTemporaryFiles();
  }

  @Test
  void aFullDiskUnderStandardOutputIsOurFault() throws Exception {
    Run.of(judge.process("grade", problem, right).redirectOutput(Path.of("/dev/full").toFile()))
        .assertFailed(3, "standard output");
  }

  @Test
  void outputThatCannotBeStoredIsOurFault() throws Exception {
    Path talker = judge.java("Talker.java", "System.out.println(\"x\".repeat(8 << 20));");
    // The runtime must be prepared before files are limited.
    assertEquals(0, judge.run("doctor").status());
    ProcessBuilder command = judge.process("grade", "--json", problem, talker);
    command.command().addAll(0, List.of("prlimit", "--fsize=2000000:"));
    Run run = Run.of(command);
    run.assertFailed(3, "cannot store");
    assertEquals(Verdict.JE, run.only().verdict());
    assertNoTemporaryFiles();
  }

  @Test
  void aHundredMegabytesInAndOutNeedLittleOfOurMemory() throws Exception {
    Path large = judge.problem("large");
    byte[] block = "123456789\n".repeat(100_000).getBytes(UTF_8);
    try (OutputStream out = Files.newOutputStream(large.resolve("1.in"))) {
      for (int i = 0; i < 100; i++) {
        out.write(block);
      }
    }
    Files.createLink(large.resolve("1.out"), large.resolve("1.in"));
    ProcessBuilder command =
        judge.process(
            "grade",
            "--json",
            large,
            judge.java("Copy.java", "System.in.transferTo(System.out);"),
            judge.java("Deaf.java", "System.out.println(123456789);"));
    command.environment().put("JAVA_TOOL_OPTIONS", "-Xmx48m");
    assertEquals(
        List.of(Verdict.AC, Verdict.WA),
        Run.of(command).submissions().stream().map(Run.Graded::verdict).toList());
  }
}
