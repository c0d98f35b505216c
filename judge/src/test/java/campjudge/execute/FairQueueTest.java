package campjudge.execute;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.language.Source;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairQueueTest {
  private static Job job(String owner, int priority) {
    return new Job(new Task.Compile(new Source("", List.of())), owner, priority, false);
  }

  @Test
  void priorityComesFirstAndThenOwnersTakeTurns() {
    var queue = new FairQueue<String>();
    List.of("a1", "a2", "a3", "b1", "b2")
        .forEach(job -> queue.add(job, job(job.substring(0, 1), 0)));
    queue.add("urgent", job("a", 1));
    assertEquals(
        List.of("urgent", "a1", "b1", "a2", "b2", "a3"),
        Stream.generate(() -> queue.poll(job -> true, program -> false)).limit(6).toList());
  }
}
