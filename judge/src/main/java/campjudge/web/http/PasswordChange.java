package campjudge.web.http;

import campjudge.report.Phrase;
import campjudge.web.data.Accounts;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The page on which whoever is signed in chooses a new password. */
public record PasswordChange(Frame frame, Optional<Phrase> fault, boolean changed) {
  static List<Route> routes(SignInLimit limit) {
    return List.of(
        Route.get("/password", Role.SIGNED_IN, request -> show(request, Optional.empty())),
        Route.post("/password", Role.SIGNED_IN, request -> change(request, limit)));
  }

  private static void show(Request request, Optional<Phrase> fault) {
    request.render(
        "password",
        new PasswordChange(request.frame(), fault, !request.query("changed").isEmpty()));
  }

  private static void change(Request request, SignInLimit limit) {
    Optional<Phrase> fault = fault(request, limit);
    if (fault.isPresent()) {
      request.context().status(HttpStatus.BAD_REQUEST);
      show(request, fault);
      return;
    }
    String login = Objects.requireNonNull(request.context().cookie(Server.LOGIN_COOKIE));
    request.camp().accounts.changePassword(login, SignIn.typed(request, "new"));
    request.seeOther("/password?changed=1");
  }

  private static Optional<Phrase> fault(Request request, SignInLimit limit) {
    String wanted = SignIn.typed(request, "new");
    if (!Accounts.canBePassword(wanted)) {
      return Optional.of(
          new Phrase(
              "A password needs 8 to 64 letters, digits or signs of the English keyboard.",
              "密码须为 8 至 64 个英文字母、数字或符号。"));
    }
    if (!wanted.equals(SignIn.typed(request, "again"))) {
      return Optional.of(new Phrase("The two new passwords differ.", "两次输入的新密码不一致。"));
    }
    return limit
            .check(
                request.context().ip(), request.viewer().name(), SignIn.typed(request, "current"))
            .isPresent()
        ? Optional.empty()
        : Optional.of(new Phrase("The current password is wrong.", "当前密码不正确。"));
  }
}
