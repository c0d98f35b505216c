package campjudge.problem.format;

import campjudge.message.Message;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts into short phrases what a reader assumed because the package does not say. */
public final class Guesses {
  private Guesses() {}

  /**
   * Such as "no memory limit found: 256 MiB". A limit that the settings give is no guess.
   *
   * @param timeStated whether the package gives every test's time limit
   * @param memoryStated likewise for memory
   */
  public static List<Message> ofLimits(
      Settings settings, Limits defaults, boolean timeStated, boolean memoryStated) {
    boolean time = !timeStated && settings.timeMs() == null;
    boolean memory = !memoryStated && settings.memoryBytes() == null;
    BigDecimal seconds = number(defaults.timeMs() / 1000.0);
    BigDecimal mebibytes = number(defaults.memoryBytes() / (double) (1 << 20));
    if (time && memory) {
      return List.of(GuessMessage.NO_LIMITS.with(seconds, mebibytes));
    }
    if (time) {
      return List.of(GuessMessage.NO_TIME_LIMIT.with(seconds));
    }
    return memory ? List.of(GuessMessage.NO_MEMORY_LIMIT.with(mebibytes)) : List.of();
  }

  /**
   * Such as "2 samples" and "20 tests of 5 points".
   *
   * @param parts the tests or subtasks whose points were assumed
   */
  public static List<Message> ofPoints(List<? extends Scored> parts) {
    long samples = parts.stream().filter(Guesses::isSample).count();
    Map<GuessMessage, Map<Double, Long>> counts =
        parts.stream()
            .filter(part -> !isSample(part))
            .collect(
                Collectors.groupingBy(
                    Guesses::kind,
                    TreeMap::new,
                    Collectors.groupingBy(Scored::maxScore, TreeMap::new, Collectors.counting())));
    List<Message> phrases = new ArrayList<>();
    if (samples > 0) {
      phrases.add(GuessMessage.SAMPLES.with(samples));
    }
    counts.forEach(
        (kind, byPoints) ->
            phrases.add(
                Message.list(
                    byPoints.entrySet().stream()
                        .map(n -> kind.with(n.getValue(), number(n.getKey())))
                        .toList())));
    return phrases;
  }

  /** Whether a guess still holds once stated subtasks have replaced the points. */
  public static boolean outlivesSubtasks(Message guess) {
    return !(guess instanceof Message.Coded coded)
        || (Stream.of(
                    GuessMessage.TESTS, GuessMessage.SUBTASKS, GuessMessage.ALL_OR_NOTHING_SUBTASKS)
                .noneMatch(kind -> kind.id().equals(coded.code()))
            && coded.args().stream().allMatch(Guesses::outlivesSubtasks));
  }

  private static boolean isSample(Scored part) {
    return part instanceof TestCase test && test.sample() && test.maxScore() == 0;
  }

  private static GuessMessage kind(Scored part) {
    if (part instanceof Group group) {
      return group.aggregation() == Group.Aggregation.MIN
          ? GuessMessage.ALL_OR_NOTHING_SUBTASKS
          : GuessMessage.SUBTASKS;
    }
    return GuessMessage.TESTS;
  }

  private static BigDecimal number(double value) {
    return BigDecimal.valueOf(value).setScale(2, RoundingMode.DOWN);
  }
}
