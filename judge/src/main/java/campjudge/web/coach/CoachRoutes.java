package campjudge.web.coach;

import campjudge.web.http.Role;
import campjudge.web.http.Route;
import java.util.List;

/** The coach's addresses. */
public final class CoachRoutes {
  private CoachRoutes() {}

  public static List<Route> all() {
    return List.of(
        Route.post("/coach/accounts", Role.COACH, AccountPages::create),
        Route.post("/coach/accounts/{id}/password", Role.COACH, AccountPages::resetPassword));
  }
}
