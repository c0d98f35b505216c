package campjudge.web.board;

import campjudge.report.Phrase;
import campjudge.web.camp.Times;
import campjudge.web.data.Round;
import java.time.Duration;
import java.time.Instant;

/** How pages describe a round. */
public final class RoundWords {
  private RoundWords() {}

  public static Phrase rule(Round.Rule rule) {
    return switch (rule) {
      case OI ->
          new Phrase(
              "The last submission counts. Results are hidden until the end.",
              "以最后一次提交为准，结束后公布结果。");
      case IOI -> new Phrase("The best submission counts.", "以最高分为准。");
      case ICPC ->
          new Phrase(
              "Problems solved, then minutes taken plus 20 for each rejected try.",
              "先比通过题数，再比罚时：用时加每次错误提交 20 分钟。");
    };
  }

  public static Phrase rule(Round round) {
    return round.sumsSubtasks()
        ? new Phrase("The best score of each subtask counts.", "每个子任务取历次提交的最高分。")
        : rule(round.rule());
  }

  public static String times(Round round) {
    return Times.shown(round.starts()) + " – " + Times.shown(round.ends());
  }

  public static Phrase state(Round round, Instant now) {
    if (round.hasEnded(now)) {
      return new Phrase("Ended", "已结束");
    }
    boolean started = round.hasStarted(now);
    long minutes =
        Duration.between(now, started ? round.ends() : round.starts()).minusMillis(1).toMinutes()
            + 1;
    return started
        ? new Phrase("Ends in " + minutes + " min", minutes + " 分钟后结束")
        : new Phrase("Starts in " + minutes + " min", minutes + " 分钟后开始");
  }
}
