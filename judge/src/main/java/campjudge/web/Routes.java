package campjudge.web;

import campjudge.web.camp.Camp;
import campjudge.web.http.Route;
import java.util.ArrayList;
import java.util.List;

/** Every address of the server. */
public final class Routes {
  private Routes() {}

  public static List<Route> all(Camp camp) {
    List<Route> routes = new ArrayList<>();
    return routes;
  }
}
