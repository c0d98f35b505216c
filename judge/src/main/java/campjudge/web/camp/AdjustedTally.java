package campjudge.web.camp;

import campjudge.contest.Adjusted;
import campjudge.message.Message;
import campjudge.report.AdjustedScore;
import campjudge.web.data.Account;
import campjudge.web.data.Round;

/** A student's points for one problem of a round, which the coach has changed. */
public record AdjustedTally(
    Round round, Account student, String problem, Adjusted adjusted, boolean judgeError) {
  public Message explanation() {
    return AdjustedScore.explain(adjusted, judgeError);
  }
}
