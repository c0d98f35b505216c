package campjudge.web.http;

import campjudge.store.Hash;
import campjudge.web.data.Account;
import campjudge.web.data.Accounts;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * Limits failed sign-ins. Failures at one address never count against another. A room may share an
 * address, so one that has failed too often still leaves each account a try.
 */
final class SignInLimit {
  static final int PER_NAME = 10;
  static final int PER_ADDRESS = 100;

  private static final Duration WINDOW = Duration.ofMinutes(1);

  private record Try(String address, Hash name) {}

  private final RateLimit<Try> byName = new RateLimit<>(PER_NAME, WINDOW);
  private final RateLimit<String> byAddress = new RateLimit<>(PER_ADDRESS, WINDOW);
  private final Accounts accounts;

  SignInLimit(Accounts accounts) {
    this.accounts = accounts;
  }

  /** The account, if the password is right. Throws a {@link Refusal} after too many failures. */
  Optional<Account> check(String address, String name, String password) {
    var attempt = new Try(address, Hash.ofParts(Accounts.plainName(name).toLowerCase(Locale.ROOT)));
    admit(attempt, accounts.named(name).isPresent());
    Optional<Account> account = accounts.check(name, password);
    if (account.isPresent()) {
      byName.forget(attempt);
    } else {
      byAddress.check(address);
    }
    return account;
  }

  /** A try counts before its slow check, so that tries sent together cannot all slip through. */
  private synchronized void admit(Try attempt, boolean exists) {
    if (byAddress.used(attempt.address()) >= PER_ADDRESS && (!exists || byName.used(attempt) > 0)) {
      throw byAddress.refusal(attempt.address());
    }
    byName.check(attempt);
  }
}
