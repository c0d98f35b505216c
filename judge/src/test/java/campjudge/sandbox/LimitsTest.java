package campjudge.sandbox;

import static campjudge.sandbox.Probe.MIB;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.execute.Threads;
import campjudge.sandbox.Outcome.Exceeded;
import campjudge.sandbox.kernel.Proc;
import campjudge.testing.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each limit, each measurement, and each way to end. */
class LimitsTest {
  @TempDir static Path folder;
  private static Probe probe;

  @BeforeAll
  static void build() throws Exception {
    probe = Probe.build(folder);
  }

  private static Probe within(long cpuMs, long wallMs, long memoryBytes) {
    return probe.with(new KillLimits(cpuMs, wallMs, memoryBytes, 8 * MIB, MIB));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void limitsHoldWithAndWithoutConfinement(boolean confined) throws Exception {
    Sandbox sandbox = confined ? probe.sandbox() : new UnconfinedSandbox(folder);
    assertEquals(
        Exceeded.CPU,
        within(100, 60_000, 64 * MIB).in(sandbox).outcome("spin-twice", 20_000).ending());
    assertEquals(
        Exceeded.WALL, within(30_000, 300, 64 * MIB).in(sandbox).outcome("rest", "").ending());
    assertEquals(Exceeded.OUTPUT, probe.in(sandbox).outcome("flood", "").ending());
    assertEquals(
        new Outcome.Signalled("SIGSEGV"), probe.in(sandbox).outcome("recurse", 32).ending());
  }

  @Test
  void cpuTimeIsTheSumOverThreads() throws Exception {
    // The probe counts CPU time itself, so a busy machine does not change this figure.
    assertEquals(340, (double) probe.outcome("spin-twice", 150).usage().cpuMs(), 45);
  }

  @Test
  void peakMemoryIsTheChildsOwnAndOutlivesItsRelease() throws Exception {
    assertTrue(probe.outcome("touch-and-free", 1).usage().memoryKb() < 8 << 10);
    assertEquals(
        66 << 10, (double) probe.outcome("touch-and-free", 64).usage().memoryKb(), 4 << 10);
    assertEquals(
        Exceeded.MEMORY, within(30_000, 60_000, 32 * MIB).outcome("touch-and-free", 40).ending());
  }

  @Test
  void theStackIsAsLargeAsTheBudgetSays() throws Exception {
    assertTrue(
        probe.with(new KillLimits(30_000, 60_000, 512 * MIB, 64 * MIB, MIB)).may("recurse", 32));
  }

  @Test
  void liveThreadsAreCapped() throws Exception {
    assertTrue(probe.may("threads", SyscallHandler.MAX_THREADS - 1));
    assertEquals(
        Outcome.Refusal.THREAD, probe.outcome("threads", SyscallHandler.MAX_THREADS).refusal());
  }

  @Test
  void writtenFilesCountAsOutput(@TempDir Path scratch) throws Exception {
    Probe writer =
        probe.with(new Access(Access.Profile.SINGLE_PROCESS, List.of(), List.of(scratch)));
    assertEquals(Exceeded.OUTPUT, writer.outcome("fill", scratch.resolve("file")).ending());
    assertTrue(Files.size(scratch.resolve("file")) <= MIB + 1);
  }

  @Test
  void keepsOnlyBothEndsOfStandardError() throws Exception {
    Outcome outcome = probe.outcome("errors", 200_000);
    assertTrue(outcome.succeeded());
    assertTrue(outcome.errors().startsWith("first\n") && outcome.errors().endsWith("last\n"));
    assertTrue(outcome.errors().length() < 20_000);
  }

  @Test
  void reportsStatusesAndSignals() throws Exception {
    assertEquals(new Outcome.Exited(99), probe.outcome("unknown", "").ending());
    assertEquals(Probe.KIND, probe.outcome("unknown", "").usage().sandbox());
    assertEquals(new Outcome.Signalled("SIGABRT"), probe.outcome("raise", 6).ending());
    assertEquals(new Outcome.Signalled("SIGKILL"), probe.outcome("raise", 9).ending());
  }

  @Test
  void aProgramThatStopsItselfRunsOutOfWallTime() throws Exception {
    assertEquals(Exceeded.WALL, within(30_000, 1000, 64 * MIB).outcome("raise", 19).ending());
  }

  @Test
  void aProgramThatCannotStartIsOurFault() throws Exception {
    Probe missing = Probe.of(folder.resolve("missing"));
    assertTrue(
        assertThrows(IOException.class, () -> missing.run("rest", ""))
            .getMessage()
            .contains("cannot start"));
  }

  @Test
  void aKillFromOutsideIsOurFault() throws Exception {
    var run = new java.util.concurrent.FutureTask<>(() -> probe.run("threads-and-rest", 1));
    new Thread(run).start();
    ProcessHandle child =
        Processes.awaitDescendants(
                ProcessHandle.current(), probe.program() + " threads-and-rest", 1)
            .get(0);
    while (!run.isDone() && Proc.threads((int) child.pid()).size() < 2) {
      Thread.sleep(5);
    }
    child.destroyForcibly();
    assertTrue(
        assertThrows(IOException.class, () -> Threads.await(run))
            .getMessage()
            .contains("from outside"));
  }

  @Test
  void aTreeIsCappedAndEndsWithItsFirstProcess() throws Exception {
    assertTrue(probe.asTree().may("fork", 3));
    Outcome outcome = probe.asTree().outcome("fork-and-rest", SyscallHandler.MAX_THREADS + 20);
    assertEquals(Outcome.Refusal.THREAD, outcome.refusal());
    // By the probe's own path, since the pids that a child sees may be those of its namespace.
    Processes.assertAllEnd(
        ProcessHandle.allProcesses()
            .filter(
                process -> process.info().command().equals(Optional.of(probe.program().toString())))
            .toList());
  }

  @Test
  void aTreeForksUndisturbedByItsChildrensSignals() throws Exception {
    assertTrue(probe.asTree().may("fork-under-signals", 10_000));
  }

  @Test
  void aProgramMayRaiseItsStackLimit() throws Exception {
    assertTrue(probe.may("raise-stack-limit", ""));
    assertTrue(probe.in(new UnconfinedSandbox(folder)).may("raise-stack-limit", ""));
  }

  @Test
  void filesThatWereThereAlreadyAreNoOutput(@TempDir Path scratch) throws Exception {
    Files.write(scratch.resolve("input"), new byte[(int) (2 * MIB)]);
    assertTrue(
        probe
            .with(new Access(Access.Profile.SINGLE_PROCESS, List.of(), List.of(scratch)))
            .may("write", scratch.resolve("output")));
  }

  @Test
  void aTreeIsMeasuredAsAWhole() throws Exception {
    assertEquals(
        Exceeded.MEMORY,
        within(30_000, 60_000, 48 * MIB).asTree().outcome("fork-and-touch", 32).ending());
    assertEquals(
        Exceeded.CPU,
        within(100, 60_000, 48 * MIB).asTree().outcome("fork-and-spin", 20_000).ending());
  }

  @Test
  void aSingleProcessDiesWithAKilledJudge() throws Exception {
    List<String> arguments = List.of(probe.program().toString(), "threads-and-rest");
    Process judge = Processes.java(folder, Probe.class, arguments).start();
    List<ProcessHandle> child;
    try {
      child = Processes.awaitDescendants(judge.toHandle(), "threads-and-rest 2", 1);
      // With its threads started it asks for nothing more, so only a signal can end it.
      while (child.get(0).isAlive() && Proc.threads((int) child.get(0).pid()).size() < 3) {
        Thread.sleep(5);
      }
    } finally {
      judge.destroyForcibly().waitFor();
    }
    Processes.assertAllEnd(child);
  }

  @Test
  void aTreeDiesWithAKilledJudge() throws Exception {
    Process judge =
        Processes.java(folder, Probe.class, List.of(probe.program().toString())).start();
    List<ProcessHandle> tree;
    try {
      // The guarding shell, the probe, and its two children.
      tree = Processes.awaitDescendants(judge.toHandle(), "fork-and-rest", 4);
    } finally {
      judge.destroyForcibly().waitFor();
    }
    Processes.assertAllEnd(tree);
  }
}
