package campjudge.report;

import campjudge.contest.AdjustMessage;
import campjudge.contest.Adjusted;
import campjudge.contest.Adjustment;
import campjudge.contest.Standings;
import campjudge.message.Message;
import java.util.ArrayList;
import java.util.List;

/** How a student's points for a problem were changed, and why, as every view says it. */
public record AdjustedScore(String contestant, String problem, Message explanation) {
  /** What follows an adjusted score in a table. */
  public static final String MARK = "*";

  public Message line() {
    return AdjustMessage.LINE.with(contestant, problem, explanation);
  }

  public static List<AdjustedScore> in(Standings standings) {
    return standings.ranking().stream()
        .flatMap(row -> in(standings.problems(), row).stream())
        .toList();
  }

  public static List<AdjustedScore> in(List<Standings.Column> problems, Standings.Row row) {
    List<AdjustedScore> scores = new ArrayList<>();
    for (int column = 0; column < problems.size(); column++) {
      Message explanation = explain(row, column);
      if (!explanation.isEmpty()) {
        scores.add(new AdjustedScore(row.contestant(), problems.get(column).name(), explanation));
      }
    }
    return scores;
  }

  /** Empty if those points were not adjusted. */
  public static Message explain(Standings.Row row, int column) {
    return row.adjusted(column)
        .map(adjusted -> explain(adjusted, row.points(column).isEmpty()))
        .orElse(Message.none());
  }

  /** After a judge error, the points before and after are unknown. */
  public static Message explain(Adjusted adjusted, boolean judgeError) {
    Message reasons =
        Message.clauses(adjusted.adjustments().stream().map(AdjustedScore::explain).toList());
    if (judgeError) {
      return reasons;
    }
    Message change =
        AdjustMessage.CHANGE.with(
            Scores.brief(adjusted.before()), Scores.brief(adjusted.after()), reasons);
    if (!adjusted.isCapped()) {
      return change;
    }
    boolean gains = adjusted.adjustments().stream().mapToDouble(Adjustment::points).sum() > 0;
    return (gains ? AdjustMessage.AT_MAXIMUM : AdjustMessage.AT_ZERO).with(change);
  }

  public static Message explain(Adjustment adjustment) {
    return AdjustMessage.POINTS.with(
        (adjustment.points() > 0 ? "+" : "") + Scores.brief(adjustment.points()),
        adjustment.reason());
  }
}
