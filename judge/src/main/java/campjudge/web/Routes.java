package campjudge.web;

import campjudge.web.board.BoardPages;
import campjudge.web.board.SummaryPages;
import campjudge.web.camp.Camp;
import campjudge.web.coach.CoachRoutes;
import campjudge.web.follow.Questions;
import campjudge.web.http.Route;
import campjudge.web.http.SignIn;
import campjudge.web.student.StudentRoutes;
import java.util.ArrayList;
import java.util.List;

/** Every address of the server. */
public final class Routes {
  private Routes() {}

  public static List<Route> all(Camp camp) {
    List<Route> routes = new ArrayList<>();
    routes.addAll(SignIn.routes(camp));
    routes.addAll(CoachRoutes.all());
    routes.addAll(StudentRoutes.all());
    routes.addAll(BoardPages.routes());
    routes.addAll(SummaryPages.routes());
    routes.addAll(Questions.routes());
    return routes;
  }
}
