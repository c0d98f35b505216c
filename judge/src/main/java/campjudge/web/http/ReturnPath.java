package campjudge.web.http;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The page to go back to after signing in. */
final class ReturnPath {
  /** Browsers take //host and /\host for another site, and drop tabs and line ends first. */
  private static final Pattern ON_THIS_SITE =
      Pattern.compile("/(?!/|log(in|out)\\b)[!-~&&[^\\\\]]{1,1000}");

  private ReturnPath() {}

  static Optional<String> checked(String path) {
    return Optional.of(path).filter(ON_THIS_SITE.asMatchPredicate());
  }

  /** Where to send a request that needs signing in. */
  static String signInPage(Context context) {
    return checked(wanted(context))
        .map(path -> "/login?next=" + Request.segment(path))
        .orElse("/login");
  }

  private static String wanted(Context context) {
    if (context.method().equals(HandlerType.GET)
        && Objects.toString(context.header("Accept"), "").contains("text/html")) {
      return context.path() + (context.queryString() == null ? "" : "?" + context.queryString());
    }
    // A form, or a script's request, leads back to its page. After "Sign out", someone else is
    // next.
    String site = context.scheme() + "://" + context.host();
    String page = Objects.toString(context.header("Referer"), "");
    return page.startsWith(site + "/") && !context.path().equals("/logout")
        ? page.substring(site.length())
        : "";
  }
}
