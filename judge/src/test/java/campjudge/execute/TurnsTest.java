package campjudge.execute;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import campjudge.execute.Turns.Turn;
import campjudge.language.Source;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The order in which work starts on two slots. A job's first letter is its owner. */
@Timeout(120)
class TurnsTest {
  private final Turns turns = new Turns(2);
  private final Map<String, Turn> started = Collections.synchronizedMap(new LinkedHashMap<>());

  /** A thread that waits for a turn. */
  private record Waiter(Thread thread, FutureTask<Turn> turn) {
    /** Returns once it waits, or has its turn. */
    static Waiter of(Callable<Turn> asking) {
      var turn = new FutureTask<>(asking);
      var thread = new Thread(turn);
      thread.start();
      while (!turn.isDone() && thread.getState() != Thread.State.WAITING) {
        Thread.onSpinWait();
      }
      return new Waiter(thread, turn);
    }
  }

  private void request(String... jobs) {
    for (String job : jobs) {
      request(job, job.substring(0, 1), 0, job);
    }
  }

  private void request(String name, String owner, int priority, String program) {
    var task = new Task.Compile(new Source(program, List.of()));
    turns.request(new Job(task, owner, priority, false), turn -> started.put(name, turn));
  }

  @Test
  void eachSlotKeepsToOneProgramUntilNoOtherWaits() {
    request("x1", "x2");
    for (String job : List.of("a1", "a2", "a3", "a4", "b1")) {
      request(job, "", 0, job.substring(0, 1));
    }
    for (String job : List.of("x1", "x2", "a1", "b1")) {
      Objects.requireNonNull(started.get(job)).close();
    }
    assertEquals(List.of("x1", "x2", "a1", "b1", "a2", "a3"), List.copyOf(started.keySet()));
  }

  @Test
  void theBackgroundFillsIdleSlotsAndHoldsNobodyUp() {
    for (String job : List.of("r1", "r2", "r3")) {
      request(job, "a", -2, job);
    }
    request("a1", "b1", "b2");
    Objects.requireNonNull(started.get("r1")).close();
    assertEquals(List.of("r1", "r2", "a1", "b1"), List.copyOf(started.keySet()));
  }

  @Test
  void aSearchHasOneCoreWhileStudentsNeedTheOthers() throws Exception {
    turns.beside();
    turns.beside().close();
    request("a1");
    Waiter second = Waiter.of(turns::beside);
    assertFalse(second.turn().isDone());
    Objects.requireNonNull(started.get("a1")).close();
    second.turn().get().close();
  }

  private Waiter repeat(String job) {
    request(job);
    return Waiter.of(started.get(job)::exchangeForAlone);
  }

  private void assertStarted(String... jobs) {
    assertEquals(List.of(jobs), List.copyOf(started.keySet()));
  }

  @Test
  void slowJobsLendTheirSlotsToOtherOwnersOnly() {
    request("a1", "a2", "a3", "b1", "b2", "b3", "c1");
    started.get("a1").markOverdue();
    started.get("a2").markOverdue();
    assertStarted("a1", "a2", "b1", "c1");
    started.get("b1").markOverdue();
    started.get("c1").markOverdue();
    assertEquals(4, started.size(), "never more than twice the slots");
  }

  @Test
  void othersGoOnWhileARepeatWaitsForASlowCompiler() throws Exception {
    request("a1");
    Waiter repeat = repeat("b1");
    request("a2", "c1");
    assertStarted("a1", "b1");
    started.get("a1").markOverdue();
    assertStarted("a1", "b1", "c1");
    turns.beside().close();
    started.get("a1").close();
    assertFalse(repeat.turn().isDone());
    started.get("c1").close();
    Turn alone = repeat.turn().get();
    assertStarted("a1", "b1", "c1");
    alone.close();
    assertStarted("a1", "b1", "c1", "a2");
  }

  @Test
  void aRepeatThatOutlastsItsLimitLosesTheMachine() throws Exception {
    Turn alone = repeat("a1").turn().get();
    request("b1", "b2");
    assertStarted("a1");
    alone.markOverdue();
    assertStarted("a1", "b1", "b2");
  }

  @Test
  void aRepeatAndASearchNeverOverlap() throws Exception {
    Turn search = turns.beside();
    Waiter repeat = repeat("a1");
    Waiter next = Waiter.of(turns::beside);
    assertFalse(repeat.turn().isDone());
    search.close();
    Turn alone = repeat.turn().get();
    assertFalse(next.turn().isDone());
    alone.close();
    next.turn().get().close();
  }

  @Test
  void theQueueGetsATurnBetweenTwoRepeats() throws Exception {
    request("a1", "a2", "b1");
    Waiter first = Waiter.of(started.get("a1")::exchangeForAlone);
    Waiter second = Waiter.of(started.get("a2")::exchangeForAlone);
    first.turn().get().close();
    assertStarted("a1", "a2", "b1");
    started.get("b1").close();
    second.turn().get().close();
  }

  @Test
  void aCancelledRepeatHoldsNobodyUp() {
    request("a1");
    Waiter repeat = repeat("b1");
    request("c1");
    repeat.thread().interrupt();
    assertThrows(ExecutionException.class, repeat.turn()::get);
    assertStarted("a1", "b1", "c1");
  }
}
