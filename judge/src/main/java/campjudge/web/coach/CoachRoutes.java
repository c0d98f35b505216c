package campjudge.web.coach;

import campjudge.web.http.Role;
import campjudge.web.http.Route;
import java.util.List;

/** The coach's addresses. */
public final class CoachRoutes {
  private CoachRoutes() {}

  public static List<Route> all() {
    return List.of(
        Route.get("/coach", Role.COACH, Overview::show),
        Route.post("/coach/problems", Role.COACH, ProblemUpload::receive)
            .allowing(ProblemUpload.MAX_BYTES),
        Route.get("/coach/problems/{problem}", Role.COACH, ProblemReading::show),
        Route.get("/coach/problems/{problem}/tests/{id}", Role.COACH, TestPages::show),
        Route.get("/coach/problems/{problem}/tests/{id}/input", Role.COACH, TestPages::sendInput),
        Route.get("/coach/problems/{problem}/tests/{id}/answer", Role.COACH, TestPages::sendAnswer),
        Route.postEachTime(
            "/coach/problems/{problem}/tests/{id}/output", Role.COACH, TestPages::rerun),
        Route.post("/coach/problems/{problem}", Role.COACH, Overview::setSwitches),
        Route.post("/coach/problems/{problem}/open", Role.COACH, Overview::open),
        Route.post("/coach/problems/{problem}/hide", Role.COACH, Overview::hide),
        Route.post("/coach/problems/{problem}/statement", Role.COACH, StatementChoice::save),
        Route.postEachTime("/coach/roster", Role.COACH, RosterPreview::show),
        Route.post("/coach/accounts", Role.COACH, AccountPages::create),
        Route.post("/coach/accounts/{id}/password", Role.COACH, AccountPages::resetPassword),
        Route.post("/coach/accounts/{id}/name", Role.COACH, AccountPages::rename),
        Route.post("/coach/accounts/{id}/remove", Role.COACH, AccountPages::remove),
        Route.post("/coach/slips", Role.COACH, AccountPages::resetAllPasswords),
        Route.get("/coach/submissions", Role.COACH, SubmissionList::show),
        Route.post("/coach/rejudge", Role.COACH, SubmissionList::rejudge),
        Route.post("/coach/rounds", Role.COACH, RoundForms::create),
        Route.get("/coach/rounds/{id}", Role.COACH, RoundForms::showEdit),
        Route.post("/coach/rounds/{id}", Role.COACH, RoundForms::edit),
        Route.post("/coach/rounds/{id}/unfreeze", Role.COACH, RoundForms::unfreeze),
        Route.post("/coach/rounds/{id}/end", Role.COACH, RoundForms::end),
        Route.post("/coach/rounds/{id}/cancel", Role.COACH, RoundForms::cancel),
        Route.post("/coach/rounds/{id}/extend", Role.COACH, RoundForms::extend),
        Route.get("/coach/rounds/{id}/adjustments", Role.COACH, AdjustmentPage::show),
        Route.post("/coach/rounds/{id}/adjustments", Role.COACH, AdjustmentPage::add),
        Route.post("/coach/rounds/{id}/adjustments/remove", Role.COACH, AdjustmentPage::remove),
        Route.get("/coach/backup.db", Role.COACH, BackupDownload::sendFresh),
        Route.get("/coach/backups/{backup}", Role.COACH, BackupDownload::sendStored),
        Route.get("/coach/similar", Role.COACH, SimilarPrograms::show),
        Route.get("/coach/report.zip", Role.COACH, ReportDownload::send));
  }
}
