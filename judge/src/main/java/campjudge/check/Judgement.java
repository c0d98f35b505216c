package campjudge.check;

import campjudge.message.Message;
import org.jspecify.annotations.Nullable;

/** What a checker made of an output. */
public sealed interface Judgement {
  /** The output is right. */
  record Accepted() implements Judgement {}

  /**
   * The output earns what a checker program says.
   *
   * @param absolute whether the amount is in points, rather than a share of the test's score
   * @param accepted the status, where a protocol keeps it apart; null if the amount decides
   */
  record Points(double amount, boolean absolute, Message reason, @Nullable Boolean accepted)
      implements Judgement {}

  /** The output is wrong; the reason is one line, such as "line 1: expected 2858, got 2851". */
  record Wrong(Message reason, @Nullable Difference difference) implements Judgement {}

  /** The checker or the test is at fault, so nothing is known about the output. */
  record Failed(Message reason) implements Judgement {}
}
