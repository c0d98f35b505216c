package campjudge.web.data;

import campjudge.store.Hash;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;

/** Who is signed in. Only a token's hash is kept, so a copy of the database signs nobody in. */
public final class Logins {
  public static final Duration LIFETIME = Duration.ofDays(7);

  private static final SecureRandom RANDOM = new SecureRandom();

  /**
   * A signed-in browser.
   *
   * @param csrf must come with every request that changes something
   */
  public record Login(Account account, String csrf) {}

  private final Database database;

  public Logins(Database database) {
    this.database = database;
  }

  /** Returns the token for the browser's cookie. */
  public String begin(Account account) {
    String token = newToken();
    long now = System.currentTimeMillis();
    database.update("DELETE FROM login WHERE expires_ms < ?", now);
    database.update(
        "INSERT INTO login VALUES (?, ?, ?, ?)",
        hash(token),
        account.id(),
        newToken(),
        now + LIFETIME.toMillis());
    return token;
  }

  public Optional<Login> find(String token) {
    return database.first(
        "SELECT id, name, coach, csrf FROM login JOIN account ON id = account WHERE token_hash = ? AND expires_ms > ?",
        row -> new Login(Accounts.read(row), row.getString(4)),
        hash(token),
        System.currentTimeMillis());
  }

  /** The receipt, stored or not, for a form that this login sends. */
  public Receipt receipt(String token, Hash form, Hash content) {
    return new Receipt(database, token, form, content);
  }

  public void end(String token) {
    database.update("DELETE FROM login WHERE token_hash = ?", hash(token));
  }

  public static String newToken() {
    byte[] bytes = new byte[24];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  static String hash(String token) {
    return Hash.ofParts(token).hex();
  }
}
