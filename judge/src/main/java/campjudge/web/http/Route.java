package campjudge.web.http;

import io.javalin.http.HandlerType;
import java.io.IOException;

/**
 * One address of the server. Having no way to add one without a role keeps none from being
 * forgotten.
 */
public record Route(HandlerType method, String path, Role role, int maxBytes, Action action) {
  /** Answers a request that has passed the route's role and, for a POST, the CSRF check. */
  public interface Action {
    void answer(Request request) throws IOException, InterruptedException;
  }

  public static Route get(String path, Role role, Action action) {
    return new Route(HandlerType.GET, path, role, 0, action);
  }

  /** A signed-in viewer's form. It is carried out once, however often it is sent. */
  public static Route post(String path, Role role, Action action) {
    return postEachTime(path, role, new OncePerForm(action));
  }

  /** A form that does no harm when repeated, and whose reply must be made anew. */
  public static Route postEachTime(String path, Role role, Action action) {
    return new Route(HandlerType.POST, path, role, Server.MAX_REQUEST_BYTES, action);
  }

  /** The same route, for a form whose files may make it this large. */
  public Route allowing(int bytes) {
    return new Route(method, path, role, bytes, action);
  }
}
