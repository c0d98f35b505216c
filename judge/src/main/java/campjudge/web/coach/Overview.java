package campjudge.web.coach;

import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.data.Account;
import campjudge.web.data.ProblemSettings;
import campjudge.web.data.Round;
import campjudge.web.http.Frame;
import campjudge.web.http.Request;
import java.time.Instant;
import java.util.List;

/** The coach's front page. */
public record Overview(
    Frame frame,
    List<Catalog.Item> problems,
    ProblemSettings settings,
    int waiting,
    List<String> failedRejudges,
    List<Round> rounds,
    List<Account> students,
    Instant now) {
  static void show(Request request) {
    Camp camp = request.camp();
    request.render(
        "coach/overview",
        new Overview(
            request.frame(),
            camp.catalog.items(),
            camp.settings,
            camp.queue.size(),
            camp.attempts.problemsWithFailedRejudges(),
            camp.rounds.all(),
            camp.accounts.students(),
            Instant.now()));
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
