package campjudge.problem.format;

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

/** Puts into short phrases what a reader assumed because the package does not say. */
public final class Guesses {
  private Guesses() {}

  /**
   * Such as "no memory limit found: 256 MiB". A limit that the settings give is no guess.
   *
   * @param timeStated whether the package gives every test's time limit
   * @param memoryStated likewise for memory
   */
  public static List<String> limits(
      Settings settings, Limits defaults, boolean timeStated, boolean memoryStated) {
    boolean time = !timeStated && settings.timeMs() == null;
    boolean memory = !memoryStated && settings.memoryBytes() == null;
    String seconds = number(defaults.timeMs() / 1000.0) + " s";
    String mebibytes = number(defaults.memoryBytes() / (double) (1 << 20)) + " MiB";
    if (time && memory) {
      return List.of("no settings found: " + seconds + ", " + mebibytes);
    }
    if (time) {
      return List.of("no time limit found: " + seconds);
    }
    return memory ? List.of("no memory limit found: " + mebibytes) : List.of();
  }

  /**
   * Such as "2 samples" and "20 tests of 5 points".
   *
   * @param parts the tests or subtasks whose points were assumed
   */
  public static List<String> points(List<? extends Scored> parts) {
    double samples = (double) parts.stream().filter(Guesses::isSample).count();
    Map<String, Map<Double, Long>> counts =
        parts.stream()
            .filter(part -> !isSample(part))
            .collect(
                Collectors.groupingBy(
                    Guesses::kind,
                    TreeMap::new,
                    Collectors.groupingBy(Scored::maxScore, TreeMap::new, Collectors.counting())));
    List<String> phrases = new ArrayList<>();
    if (samples > 0) {
      phrases.add(count(samples, "sample"));
    }
    counts.forEach(
        (kind, byPoints) ->
            phrases.add(
                byPoints.entrySet().stream()
                    .map(
                        n ->
                            count(n.getValue().doubleValue(), kind)
                                + " of "
                                + count(n.getKey(), "point"))
                    .collect(Collectors.joining(", "))));
    return phrases;
  }

  private static boolean isSample(Scored part) {
    return part instanceof TestCase test && test.sample() && test.maxScore() == 0;
  }

  private static String kind(Scored part) {
    if (part instanceof Group group) {
      return group.aggregation() == Group.Aggregation.MIN ? "all-or-nothing subtask" : "subtask";
    }
    return "test";
  }

  private static String count(double amount, String noun) {
    return number(amount) + " " + noun + (amount == 1 ? "" : "s");
  }

  private static String number(double value) {
    return BigDecimal.valueOf(value)
        .setScale(2, RoundingMode.DOWN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
