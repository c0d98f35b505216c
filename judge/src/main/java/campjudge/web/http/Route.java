package campjudge.web.http;

import io.javalin.http.HandlerType;
import java.io.IOException;

/**
 * One address of the server. Having no way to add one without a role keeps none from being
 * forgotten.
 */
public record Route(HandlerType method, String path, Role role, Action action) {
  /** Answers a request that has passed the route's role and, for a POST, the CSRF check. */
  public interface Action {
    void answer(Request request) throws IOException, InterruptedException;
  }

  public static Route get(String path, Role role, Action action) {
    return new Route(HandlerType.GET, path, role, action);
  }

  /** A signed-in viewer's form. It is carried out once, however often it is sent. */
  public static Route post(String path, Role role, Action action) {
    return postEachTime(path, role, new OncePerForm(action));
  }

  /** A form that does no harm when repeated, and whose reply must be made anew. */
  public static Route postEachTime(String path, Role role, Action action) {
    return new Route(HandlerType.POST, path, role, action);
  }
}
