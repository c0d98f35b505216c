package campjudge.web.coach;

import campjudge.contest.Adjustment;
import campjudge.problem.BadInputException;
import campjudge.report.Phrase;
import campjudge.web.camp.AdjustedTally;
import campjudge.web.camp.Camp;
import campjudge.web.data.Account;
import campjudge.web.data.Adjustments;
import campjudge.web.data.Attempts;
import campjudge.web.data.Round;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import io.javalin.http.HttpStatus;
import java.time.Instant;
import java.util.List;

/**
 * Where the coach adds and removes a round's adjustments.
 *
 * @param account the student whom the form starts with, or ""
 * @param problem likewise
 */
public record AdjustmentPage(
    Frame frame,
    Round round,
    List<Account> students,
    List<Adjustments.Stored> stored,
    List<AdjustedTally> adjusted,
    String account,
    String problem) {
  /** ICPC rules count problems solved, not points. */
  public static boolean isOffered(Round round, Instant now) {
    return round.rule() != Round.Rule.ICPC && round.hasStarted(now);
  }

  public static String address(long round) {
    return "/coach/rounds/" + round + "/adjustments";
  }

  static void show(Request request) {
    Camp camp = request.camp();
    Round round = round(request);
    request.render(
        "coach/adjustments",
        new AdjustmentPage(
            request.frame(),
            round,
            camp.rounds.entrants(round),
            camp.adjustments.in(round),
            camp.scoreboards.adjusted(
                request.visibility(), new Attempts.Filter(null, null, null, round.id())),
            request.query("account"),
            request.query("problem")));
  }

  static void add(Request request) {
    Round round = round(request);
    Account student =
        request.camp().rounds.entrants(round).stream()
            .filter(entrant -> String.valueOf(entrant.id()).equals(request.field("account")))
            .findFirst()
            .orElseThrow(() -> Refusal.badForm("Choose a student of this round.", "请选择本场比赛的选手。"));
    String problem = request.field("problem");
    if (!round.problems().contains(problem)) {
      throw Refusal.badForm("Choose a problem of this round.", "请选择本场比赛的题目。");
    }
    request.camp().adjustments.add(round, student, problem, typed(request));
    request.seeOther(address(round.id()));
  }

  static void remove(Request request) {
    Round round = round(request);
    request.camp().adjustments.remove(round, Request.id(request.field("adjustment")));
    request.seeOther(address(round.id()));
  }

  private static Adjustment typed(Request request) {
    try {
      return Adjustment.parse(request.field("points"), request.field("reason"));
    } catch (BadInputException e) {
      throw new Refusal(HttpStatus.BAD_REQUEST, Phrase.onServer(e.reason()));
    }
  }

  private static Round round(Request request) {
    Round round = request.camp().rounds.withId(request.id()).orElseThrow(Refusal::notFound);
    if (!isOffered(round, Instant.now())) {
      throw Refusal.conflict(
          "Only an OI or IOI round that has started has points to adjust. To change an ICPC result, mend the problem and rejudge.",
          "只有已开始的 OI 或 IOI 赛制比赛才能调整分数。如需更正 ICPC 赛制的结果，请修正题目后重测。");
    }
    return round;
  }
}
