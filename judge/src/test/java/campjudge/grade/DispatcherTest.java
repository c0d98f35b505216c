package campjudge.grade;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.execute.Check;
import campjudge.execute.Executor;
import campjudge.execute.Job;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.execute.WorkingFolder;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.JudgedLimits;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.sandbox.Usage;
import campjudge.store.Hash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/**
 * Which runs are repeated and which are remembered. Reports are scripted: no real run ends within 1
 * ms on demand.
 */
class DispatcherTest {
  private static final Hash FILE = Hash.ofParts("file");
  private static final Source SOURCE = new Source("java", List.of());
  private static final JobResult PASSED = ran(Status.FINISHED, 990);
  private static final JobResult NEAR_MISS = ran(Status.OUT_OF_TIME, 1150);

  private final List<Job> jobs = new ArrayList<>();
  private final Map<Hash, JobResult> remembered = new HashMap<>();
  private String environment = "first";

  private static JobResult ran(Status status, long cpuMs) {
    return new JobResult.Ran(
        new Execution(status, null, new Usage(cpuMs, cpuMs, null), Message.none(), ""), null, null);
  }

  private static Task task(int number) {
    return new Task.Run(
        SOURCE,
        List.of("" + number),
        FILE,
        new JudgedLimits(1000, 1, 1),
        new Check.KeepOutput(),
        WorkingFolder.EMPTY);
  }

  private Dispatcher dispatcher(JobResult shared, JobResult alone) {
    var executor =
        new Executor() {
          @Override
          public Future<JobResult> submit(Job job) {
            jobs.add(job);
            return CompletableFuture.completedFuture(job.alone() ? alone : shared);
          }

          @Override
          public String environment(Task task) {
            return environment;
          }

          @Override
          public int parallelism() {
            return 2;
          }

          @Override
          public void close() {}
        };
    var store =
        new ResultStore() {
          @Override
          public void forget(Hash key) {
            remembered.remove(key);
          }

          @Override
          public JobResult get(Hash key) {
            return remembered.get(key);
          }

          @Override
          public void put(Hash key, JobResult report) {
            remembered.put(key, report);
          }
        };
    return new Dispatcher(executor, store, new Grader.Options(false, true));
  }

  @Test
  void nearMissesAreRepeatedAloneThreeTimesAtMost() throws Exception {
    Dispatcher dispatcher = dispatcher(NEAR_MISS, PASSED);
    for (int i = 0; i < 5; i++) {
      assertEquals(i < 3 ? PASSED : NEAR_MISS, dispatcher.perform(task(i)).report());
    }
    assertEquals(3, jobs.stream().filter(Job::alone).count());
    assertFalse(
        remembered.containsValue(NEAR_MISS), "a near miss that never ran alone is still in doubt");
  }

  @Test
  void aNearMissThatAlsoMissesAloneCounts() throws Exception {
    assertEquals(NEAR_MISS, dispatcher(NEAR_MISS, NEAR_MISS).perform(task(0)).report());
    assertEquals(2, jobs.size());
    assertTrue(remembered.containsValue(NEAR_MISS));
  }

  @Test
  void aSlowCompilerIsNotRepeated() throws Exception {
    JobResult slow = new JobResult.CompilerTimedOut();
    assertEquals(slow, dispatcher(slow, PASSED).perform(new Task.Compile(SOURCE)).report());
    assertEquals(1, jobs.size());
  }

  @Test
  void aClearMissIsNotRepeated() throws Exception {
    JobResult clear = ran(Status.OUT_OF_TIME, 1151);
    assertEquals(clear, dispatcher(clear, PASSED).perform(task(0)).report());
  }

  @Test
  void aStalledRunIsRepeatedAndNeverTheContestantsFault() throws Exception {
    JobResult stalled = ran(Status.STALLED, 5);
    assertEquals(PASSED, dispatcher(stalled, PASSED).perform(task(0)).report());
    assertEquals(
        Verdict.JE,
        TestResult.of(task(1), dispatcher(stalled, stalled).perform(task(1)).report()).verdict());
  }

  @Test
  void whatDependsOnTheDayIsNotRemembered() throws Exception {
    for (JobResult report :
        List.of(
            new JobResult.Fault(Message.of("disk")),
            new JobResult.CompilerTimedOut(),
            ran(Status.IDLE, 5),
            ran(Status.STALLED, 5))) {
      dispatcher(report, report).perform(task(0));
      assertEquals(Map.of(), remembered);
    }
  }

  @Test
  void anotherJudgeOrToolchainReusesNothing() throws Exception {
    assertFalse(dispatcher(PASSED, PASSED).perform(task(0)).cached());
    assertTrue(dispatcher(PASSED, PASSED).perform(task(0)).cached());
    environment = "second";
    assertFalse(dispatcher(PASSED, PASSED).perform(task(0)).cached());
  }
}
