package campjudge.web.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Accounts and their passwords, of which only bcrypt hashes are kept. */
public final class Accounts {
  public static final String COACH = "coach";

  private static final int COST = 10;

  /** None that is easily mistaken for another on paper. */
  private static final String ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

  private static final int PASSWORD_LENGTH = 12;
  private static final SecureRandom RANDOM = new SecureRandom();

  /** A new password, which can be shown only now. */
  public record Credentials(String name, String password) {}

  private final Database database;

  public Accounts(Database database) {
    this.database = database;
  }

  /** The form in which names are kept and looked up, whatever keyboard typed them. */
  public static String plainName(String typed) {
    return Normalizer.normalize(typed, Normalizer.Form.NFKC).strip().replaceAll("\\s+", " ");
  }

  /** Makes all the accounts or none. Names that are taken are passed over. */
  public List<Credentials> create(List<String> names, boolean coach) {
    List<Credentials> wanted =
        names.stream()
            .map(Accounts::plainName)
            .filter(name -> named(name).isEmpty())
            .map(name -> new Credentials(name, newPassword()))
            .toList();
    List<String> hashes = hashes(wanted);
    return database.atomically(
        () -> {
          List<Credentials> made = new ArrayList<>();
          for (int i = 0; i < wanted.size(); i++) {
            if (database.update(
                    "INSERT OR IGNORE INTO account (name, password_hash, coach) VALUES (?, ?, ?)",
                    wanted.get(i).name(),
                    hashes.get(i),
                    coach)
                > 0) {
              made.add(wanted.get(i));
            }
          }
          return made;
        });
  }

  /** Makes the coach's account if there is none. Empty if it keeps its password. */
  public Optional<Credentials> newCoachPassword(boolean reset) {
    return create(List.of(COACH), true).stream()
        .findFirst()
        .or(() -> named(COACH).filter(unused -> reset).map(this::resetPassword));
  }

  /** False if another account has that name. */
  public boolean rename(Account account, String name) {
    return database.update(
            "UPDATE OR IGNORE account SET original_name = coalesce(original_name, name), name = ? WHERE id = ?",
            plainName(name),
            account.id())
        > 0;
  }

  /** The name that it had before any rename. */
  public String originalName(Account account) {
    return database
        .first(
            "SELECT coalesce(original_name, name) FROM account WHERE id = ?",
            row -> row.getString(1),
            account.id())
        .orElse(account.name());
  }

  /** False if it has submissions, which are never deleted. */
  public boolean remove(Account account) {
    return database.atomically(
        () -> {
          if (database
              .first(
                  "SELECT 1 FROM submission WHERE account = ? LIMIT 1", row -> true, account.id())
              .isPresent()) {
            return false;
          }
          database.update("DELETE FROM login WHERE account = ?", account.id());
          database.update("DELETE FROM account WHERE id = ?", account.id());
          return true;
        });
  }

  /** Gives an account a new random password, and ends its logins. */
  public Credentials resetPassword(Account account) {
    return resetPasswords(List.of(account)).get(0);
  }

  /** For all of the accounts or none. */
  public List<Credentials> resetPasswords(List<Account> accounts) {
    List<Credentials> slips =
        accounts.stream().map(account -> new Credentials(account.name(), newPassword())).toList();
    List<String> hashes = hashes(slips);
    return database.atomically(
        () -> {
          for (int i = 0; i < accounts.size(); i++) {
            long id = accounts.get(i).id();
            database.update("UPDATE account SET password_hash = ? WHERE id = ?", hashes.get(i), id);
            database.update("DELETE FROM login WHERE account = ?", id);
          }
          return slips;
        });
  }

  /** It must be typed on any keyboard of the room, and bcrypt reads only 72 bytes. */
  public static boolean canBePassword(String typed) {
    return plainName(typed).matches("[ -~]{8,64}");
  }

  /**
   * Sets the password of a login's account, and ends its other logins. Does nothing if the coach
   * has ended this login meanwhile, so that the coach's new slip holds.
   */
  public void changePassword(String loginToken, String typed) {
    String hash = hash(plainName(typed));
    String login = Logins.hash(loginToken);
    String owner = "(SELECT account FROM login WHERE token_hash = ?)";
    database.atomically(
        () -> {
          database.update("UPDATE account SET password_hash = ? WHERE id = " + owner, hash, login);
          return database.update(
              "DELETE FROM login WHERE token_hash <> ? AND account = " + owner, login, login);
        });
  }

  public Optional<Account> check(String name, String password) {
    return named(name).filter(account -> hasPassword(account, plainName(password)));
  }

  private boolean hasPassword(Account account, String password) {
    var version = BCrypt.Version.VERSION_2A;
    BCrypt.Verifyer verifier = BCrypt.verifyer(version, LongPasswordStrategies.truncate(version));
    return database
        .first(
            "SELECT password_hash FROM account WHERE id = ?", row -> row.getBytes(1), account.id())
        .filter(hash -> verifier.verify(password.getBytes(UTF_8), hash).verified)
        .isPresent();
  }

  public Optional<Account> named(String name) {
    return database.first(
        "SELECT id, name, coach FROM account WHERE name = ?", Accounts::read, plainName(name));
  }

  public Optional<Account> withId(long id) {
    return database.first("SELECT id, name, coach FROM account WHERE id = ?", Accounts::read, id);
  }

  public List<Account> students() {
    return database.query(
        "SELECT id, name, coach FROM account WHERE NOT coach ORDER BY id", Accounts::read);
  }

  /** From the first three columns. */
  static Account read(ResultSet row) throws SQLException {
    return new Account(row.getLong(1), row.getString(2), row.getBoolean(3));
  }

  private static String newPassword() {
    return RANDOM
        .ints(PASSWORD_LENGTH, 0, ALPHABET.length())
        .mapToObj(at -> ALPHABET.substring(at, at + 1))
        .collect(Collectors.joining());
  }

  private static List<String> hashes(List<Credentials> slips) {
    return slips.parallelStream().map(slip -> hash(slip.password())).toList();
  }

  private static String hash(String password) {
    return BCrypt.withDefaults().hashToString(COST, password.toCharArray());
  }
}
