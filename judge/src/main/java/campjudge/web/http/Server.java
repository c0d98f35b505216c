package campjudge.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.execute.Faults;
import campjudge.problem.BadInputException;
import campjudge.report.Phrase;
import campjudge.web.camp.Camp;
import campjudge.web.data.Logins;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Serves routes, and guards every one of them in the same way. */
public final class Server implements AutoCloseable {
  public static final String LOGIN_COOKIE = "camp_login";
  public static final int MAX_REQUEST_BYTES = 4_000_000;

  private static final String POLICY =
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

  /** The page of a refusal. */
  public record Refused(Frame frame, int status, Phrase reason) {}

  private final Camp camp;
  private final Consumer<String> log;
  private final Javalin javalin;

  public Server(Camp camp, List<Route> routes, String host, int port, Consumer<String> log) {
    this.camp = camp;
    this.log = log;
    javalin =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.http.maxRequestSize = MAX_REQUEST_BYTES;
              config.routes.before(Server::addHeaders);
              routes.forEach(
                  route ->
                      config.routes.addHttpHandler(
                          route.method(), route.path(), context -> answer(route, context)));
            });
    try {
      javalin.start(host, port);
    } catch (JavalinBindException e) {
      throw new BadInputException(
          "cannot listen on " + host + " port " + port + ": choose another --port or --host");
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
    Optional<Logins.Login> login =
        Optional.ofNullable(context.cookie(LOGIN_COOKIE)).flatMap(camp.logins::find);
    var request =
        new Request(
            context,
            camp,
            new Frame(
                login.map(Logins.Login::account).orElse(null),
                login.map(Logins.Login::csrf).orElse("")));
    try {
      if (route.role() != Role.ANYONE && login.isEmpty()) {
        request.seeOther("/login");
        return;
      }
      guard(route, request);
      route.action().answer(request);
    } catch (Refusal refusal) {
      refuse(request, refusal.status, refusal.reason);
    } catch (BadInputException e) {
      refuse(
          request,
          HttpStatus.BAD_REQUEST,
          new Phrase(String.valueOf(e.getMessage()), String.valueOf(e.getMessage())));
    } catch (IOException | InterruptedException | UncheckedIOException e) {
      log.accept(context.path() + ": " + Faults.describe(e));
      refuse(
          request,
          HttpStatus.INTERNAL_SERVER_ERROR,
          new Phrase("The judge failed. Please tell the coach.", "评测系统出错，请告知教练。"));
    }
  }

  private static void guard(Route route, Request request) {
    if (route.role() == Role.COACH && !request.viewer().coach()) {
      throw new Refusal(
          HttpStatus.FORBIDDEN, new Phrase("This page is for the coach.", "此页面仅供教练使用。"));
    }
    if (route.method().equals(HandlerType.POST)
        && route.role() != Role.ANYONE
        && !MessageDigest.isEqual(
            request.field("csrf").getBytes(UTF_8), request.frame().csrf().getBytes(UTF_8))) {
      throw new Refusal(
          HttpStatus.FORBIDDEN,
          new Phrase(
              "This form is out of date. Reload the page and try again.", "表单已过期，请刷新页面后重试。"));
    }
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
