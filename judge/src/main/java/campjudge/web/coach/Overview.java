package campjudge.web.coach;

import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Account;
import campjudge.web.data.Backups;
import campjudge.web.data.ProblemSettings;
import campjudge.web.data.Round;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.time.Instant;
import java.util.List;

/** The coach's front page. */
public record Overview(
    Frame frame,
    List<Catalog.Item> problems,
    ProblemSettings settings,
    Visibility to,
    int waiting,
    List<String> failedRejudges,
    List<Round> rounds,
    List<Account> students,
    Backups backups,
    Instant now) {
  static void show(Request request) {
    Camp camp = request.camp();
    request.render(
        "coach/overview",
        new Overview(
            request.frame(),
            camp.catalog.items(),
            camp.settings,
            request.visibility(),
            camp.queue.size(),
            camp.attempts.problemsWithFailedRejudges(),
            camp.rounds.all(),
            camp.accounts.students(),
            camp.backups,
            Instant.now()));
  }

  static void open(Request request) {
    request.camp().access.open(outsideRounds(request));
    request.seeOther("/coach#problems");
  }

  static void hide(Request request) {
    request.camp().access.hide(outsideRounds(request), Instant.now());
    request.seeOther("/coach#problems");
  }

  /** The path's problem, readable or not, unless a round decides who sees it. */
  private static String outsideRounds(Request request) {
    String problem = request.context().pathParam("problem");
    Visibility to = request.visibility();
    if (to.access().latest(problem).isEmpty()) {
      throw Refusal.notFound();
    }
    if (to.isPlanned(problem) || to.runningRound(problem).isPresent()) {
      throw Refusal.conflict(
          "This problem is in a round that has not ended. Cancel or end that round first.",
          "本题所在的比赛尚未结束，请先取消或结束该比赛。");
    }
    return problem;
  }

  static void setSwitches(Request request) {
    request
        .camp()
        .settings
        .set(
            request.problem().name(),
            new ProblemSettings.Switches(
                !request.field("testsOpen").isEmpty(), !request.field("stressAllowed").isEmpty()));
    request.seeOther("/coach#problems");
  }
}
