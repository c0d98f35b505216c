package campjudge.web.http;

import campjudge.execute.Faults;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.report.Phrase;
import campjudge.web.camp.Camp;
import campjudge.web.camp.Titles;
import campjudge.web.data.Logins;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Serves routes, and guards every one of them in the same way. */
public final class Server implements AutoCloseable {
  public static final String LOGIN_COOKIE = "camp_login";
  public static final int MAX_REQUEST_BYTES = 4_000_000;

  private static final String POLICY =
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

  private static final Frame SIGNED_OUT = Frame.signedOut("");

  /** The page of a refusal. */
  public record Refused(Frame frame, int status, Phrase reason) {}

  private final Camp camp;
  private final Consumer<Message> log;
  private final Javalin javalin;

  public Server(Camp camp, List<Route> routes, String host, int port, Consumer<Message> log) {
    this.camp = camp;
    this.log = log;
    javalin =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              Forms.configure(config);
              config.routes.exception(Exception.class, this::answerUnrouted);
              config.routes.exception(HttpResponseException.class, this::answerUnrouted);
              config.routes.before(Server::addHeaders);
              routes.forEach(
                  route ->
                      config.routes.addHttpHandler(
                          route.method(), route.path(), context -> answer(route, context)));
            });
    try {
      javalin.start(host, port);
    } catch (JavalinBindException e) {
      throw new BadInputException(ServerMessage.CANNOT_LISTEN.with(host, port));
    }
  }

  public int port() {
    return javalin.port();
  }

  private static void addHeaders(Context context) {
    context
        .header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "no-store");
  }

  private void answer(Route route, Context context) {
    var request = new Request(context, camp, SIGNED_OUT);
    try {
      request = new Request(context, camp, frame(context));
      if (route.role() != Role.ANYONE && request.frame().viewer() == null) {
        request.seeOther(ReturnPath.signInPage(context));
        return;
      }
      guard(route, request);
      route.action().answer(request);
    } catch (Refusal refusal) {
      refuse(request, refusal.status, refusal.reason);
    } catch (BadInputException e) {
      refuse(request, HttpStatus.BAD_REQUEST, Phrase.onServer(e.reason()));
    } catch (IOException | InterruptedException | RuntimeException e) {
      fail(request, e);
    }
  }

  private Frame frame(Context context) {
    return Optional.ofNullable(context.cookie(LOGIN_COOKIE))
        .flatMap(camp.logins::find)
        .map(
            login ->
                new Frame(
                    login.account(),
                    login.csrf() + "." + Logins.newToken(),
                    Titles.shownTo(login.account(), camp)))
        .orElse(SIGNED_OUT);
  }

  private static void guard(Route route, Request request) {
    if (route.role() == Role.COACH && !request.viewer().coach()) {
      throw new Refusal(
          HttpStatus.FORBIDDEN, new Phrase("This page is for the coach.", "此页面仅供教练使用。"));
    }
    if (route.method().equals(HandlerType.POST)) {
      Forms.read(request.context(), route.maxBytes(), request.camp().catalog.workspace().root());
      if (route.role() != Role.ANYONE) {
        request.requireCsrf(request.frame().csrf());
      }
    }
  }

  /** What no route answered: an unknown address, or a failure after its action had returned. */
  private void answerUnrouted(Exception cause, Context context) {
    var request = new Request(context, camp, frame(context));
    if (cause instanceof NotFoundResponse) {
      refuse(request, HttpStatus.NOT_FOUND, Refusal.notFound().reason);
    } else if (cause instanceof Refusal refusal) {
      refuse(request, refusal.status, refusal.reason);
    } else {
      fail(request, cause);
    }
  }

  private void fail(Request request, Exception cause) {
    log.accept(CommonMessage.ABOUT.with(request.context().path(), Faults.reason(cause)));
    refuse(
        request,
        HttpStatus.INTERNAL_SERVER_ERROR,
        new Phrase("The judge failed. Please tell the coach.", "评测系统出错，请告知教练。"));
  }

  private static void refuse(Request request, HttpStatus status, Phrase reason) {
    request.context().status(status);
    request.render("refusal", new Refused(request.frame(), status.getCode(), reason));
  }

  @Override
  public void close() {
    javalin.stop();
  }
}
