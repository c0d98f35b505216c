package campjudge.web.coach;

import campjudge.web.data.Account;
import campjudge.web.data.Accounts;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Makes, renames and removes accounts. New passwords are shown as slips to print and cut. */
final class AccountPages {
  private AccountPages() {}

  static void create(Request request) {
    List<String> names = PastedNames.names(request.field("roster"));
    List<Accounts.Credentials> made =
        request.camp().accounts.create(names.stream().distinct().toList(), false);
    List<String> passedOver = new ArrayList<>(names);
    made.forEach(credentials -> passedOver.remove(credentials.name()));
    showSlips(request, made, passedOver);
  }

  static void resetPassword(Request request) {
    showSlips(request, List.of(request.camp().accounts.resetPassword(student(request))), List.of());
  }

  static void resetAllPasswords(Request request) {
    Accounts accounts = request.camp().accounts;
    showSlips(request, accounts.resetPasswords(accounts.students()), List.of());
  }

  static void rename(Request request) {
    if (!request
        .camp()
        .accounts
        .rename(student(request), PastedNames.name(request.field("name")))) {
      throw Refusal.conflict("Another account has that name.", "该姓名已被其他账号使用。");
    }
    request.seeOther("/coach#accounts");
  }

  static void remove(Request request) {
    if (!request.camp().accounts.remove(student(request))) {
      throw Refusal.conflict(
          "This account has submissions, so it stays. You can rename it, or give it a new password.",
          "该账号已有提交，不能删除。可以改名或重置密码。");
    }
    request.seeOther("/coach#accounts");
  }

  private static Account student(Request request) {
    return request
        .camp()
        .accounts
        .withId(request.id())
        .filter(account -> !account.coach())
        .orElseThrow(Refusal::notFound);
  }

  private static void showSlips(
      Request request, List<Accounts.Credentials> slips, List<String> passedOver) {
    // A loopback address would send each student to their own machine.
    String host = Objects.requireNonNullElse(request.context().host(), "localhost");
    String address =
        host.matches("(localhost|127\\.|0\\.0\\.0\\.0|\\[::1?]).*") ? "" : "http://" + host + "/";
    request.render("coach/slips", new Slips(request.frame(), address, slips, passedOver));
  }
}
