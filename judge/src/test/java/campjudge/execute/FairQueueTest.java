package campjudge.execute;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairQueueTest {
  @Test
  void priorityComesFirstAndThenOwnersTakeTurns() {
    var queue = new FairQueue<String>();
    List.of("a1", "a2", "a3", "b1", "b2").forEach(job -> queue.add(job, job.substring(0, 1), 0));
    queue.add("urgent", "a", 1);
    assertEquals(
        List.of("urgent", "a1", "b1", "a2", "b2", "a3"),
        Stream.generate(() -> queue.poll(owner -> true)).limit(6).toList());
  }
}
