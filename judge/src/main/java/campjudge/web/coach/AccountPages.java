package campjudge.web.coach;

import campjudge.web.data.Account;
import campjudge.web.data.Accounts;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import campjudge.web.http.RoomAddresses;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;

/** Makes, renames and removes accounts. New passwords are shown as slips to print and cut. */
final class AccountPages {
  private AccountPages() {}

  static void create(Request request) throws IOException {
    AccountNames names = AccountNames.ofLines(request.field("roster"));
    if (names.fault().isPresent()) {
      request.context().status(HttpStatus.BAD_REQUEST);
      RosterPreview.showAgain(request, names);
      return;
    }
    RoomAddresses addresses = RoomAddresses.of(request);
    Accounts accounts = request.camp().accounts;
    List<Accounts.Credentials> made = accounts.create(names.fresh(accounts), false);
    showSlips(
        request,
        addresses,
        made,
        names.without(made.stream().map(Accounts.Credentials::name).toList()));
  }

  static void resetPassword(Request request) throws IOException {
    showSlips(
        request,
        RoomAddresses.of(request),
        List.of(request.camp().accounts.resetPassword(student(request))),
        List.of());
  }

  static void resetAllPasswords(Request request) throws IOException {
    Accounts accounts = request.camp().accounts;
    showSlips(
        request,
        RoomAddresses.of(request),
        accounts.resetPasswords(accounts.students()),
        List.of());
  }

  static void rename(Request request) {
    if (!request
        .camp()
        .accounts
        .rename(student(request), AccountNames.one(request.field("name")))) {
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
      Request request,
      RoomAddresses addresses,
      List<Accounts.Credentials> slips,
      List<String> passedOver) {
    request.render("coach/slips", new Slips(request.frame(), addresses, slips, passedOver));
  }
}
