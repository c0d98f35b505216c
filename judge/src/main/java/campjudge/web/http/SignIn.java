package campjudge.web.http;

import campjudge.web.camp.Camp;
import campjudge.web.data.Account;
import campjudge.web.data.Logins;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Signing in and out. */
public final class SignIn {
  /** There is no login yet to hold the form's token, so a cookie does. */
  private static final String FORM_COOKIE = "camp_form";

  private static final int MAX_TYPED = 200;
  private static final int UNTIL_BROWSER_CLOSES = -1;

  /** The form, with the name that was last tried and the page to go on to. */
  public record Page(Frame frame, String name, boolean failed, String next) {}

  private SignIn() {}

  public static List<Route> routes(Camp camp) {
    var limit = new SignInLimit(camp.accounts);
    List<Route> routes = new ArrayList<>(PasswordChange.routes(limit));
    Collections.addAll(
        routes,
        Route.get("/login", Role.ANYONE, request -> showForm(request, "", false)),
        Route.postEachTime("/login", Role.ANYONE, request -> signIn(request, limit)),
        Route.postEachTime("/logout", Role.SIGNED_IN, SignIn::signOut));
    return routes;
  }

  private static void showForm(Request request, String name, boolean failed) {
    String token = formToken(request).orElseGet(Logins::newToken);
    setCookie(request, FORM_COOKIE, token);
    request.render(
        "login", new Page(Frame.signedOut(token), name, failed, next(request).orElse("")));
  }

  private static void signIn(Request request, SignInLimit limit) {
    request.requireCsrf(formToken(request).orElse(""));
    String name = typed(request, "name");
    Optional<Account> account =
        limit.check(request.context().ip(), name, typed(request, "password"));
    if (account.isEmpty()) {
      request.context().status(HttpStatus.FORBIDDEN);
      showForm(request, name, true);
      return;
    }
    endLogin(request);
    setCookie(request, Server.LOGIN_COOKIE, request.camp().logins.begin(account.get()));
    boolean coach = account.get().coach();
    request.seeOther(
        next(request)
            .filter(path -> coach || !path.startsWith("/coach"))
            .orElse(coach ? "/coach" : "/"));
  }

  private static Optional<String> next(Request request) {
    boolean form = request.context().method().equals(HandlerType.POST);
    return ReturnPath.checked(form ? request.field("next") : request.query("next"));
  }

  /** Cut to more than any name or password, since anyone may send megabytes. */
  static String typed(Request request, String field) {
    String text = request.field(field);
    return text.substring(0, Math.min(text.length(), MAX_TYPED));
  }

  private static void signOut(Request request) {
    endLogin(request);
    request.context().removeCookie(Server.LOGIN_COOKIE);
    request.seeOther("/login");
  }

  private static void endLogin(Request request) {
    Optional.ofNullable(request.context().cookie(Server.LOGIN_COOKIE))
        .ifPresent(request.camp().logins::end);
  }

  private static Optional<String> formToken(Request request) {
    return Optional.ofNullable(request.context().cookie(FORM_COOKIE))
        .filter(token -> token.matches("\\p{XDigit}{48}"));
  }

  /** A classroom's machines are shared, so no cookie outlives the browser. */
  private static void setCookie(Request request, String name, String value) {
    request
        .context()
        .cookie(
            new Cookie(name, value, "/", UNTIL_BROWSER_CLOSES, false, true, null, SameSite.LAX));
  }
}
