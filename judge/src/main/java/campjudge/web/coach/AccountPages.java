package campjudge.web.coach;

import campjudge.web.data.Account;
import campjudge.web.data.Accounts;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Makes accounts and passwords, and shows them as slips to print and cut. */
final class AccountPages {
  private AccountPages() {}

  static void create(Request request) {
    List<String> names = Roster.names(request.field("roster"));
    List<Accounts.Credentials> made =
        request.camp().accounts.create(names.stream().distinct().toList(), false);
    List<String> passedOver = new ArrayList<>(names);
    made.forEach(credentials -> passedOver.remove(credentials.name()));
    showSlips(request, made, passedOver);
  }

  static void resetPassword(Request request) {
    Accounts accounts = request.camp().accounts;
    Account student =
        accounts
            .withId(request.id())
            .filter(account -> !account.coach())
            .orElseThrow(Refusal::notFound);
    showSlips(request, List.of(accounts.resetPassword(student)), List.of());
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
