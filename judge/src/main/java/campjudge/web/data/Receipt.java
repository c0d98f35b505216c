package campjudge.web.data;

import campjudge.store.Hash;
import campjudge.store.Json;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * The record that one form, filled in one way, has been carried out. It lasts as long as the login.
 * A reply may hold passwords, so it is encrypted with the login's token, which only the browser
 * has.
 */
public final class Receipt {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int NONCE_BYTES = 12;
  private static final int TAG_BITS = 128;

  /** A page or, if the location is not empty, a redirect. */
  public record Reply(String location, String page) {}

  private final Database database;
  private final String login;
  private final String form;
  private final String content;
  private final Hash key;

  Receipt(Database database, String token, Hash form, Hash content) {
    this.database = database;
    this.login = Logins.hash(token);
    this.form = form.hex();
    this.content = content.hex();
    key = Hash.ofParts("reply", token);
  }

  public boolean exists() {
    return database
        .first(
            "SELECT 1 FROM receipt WHERE login = ? AND form = ? AND content = ?",
            row -> true,
            login,
            form,
            content)
        .isPresent();
  }

  /** Empty also if the server failed between the change and the reply. */
  public Optional<Reply> reply() {
    return database.first(
        "SELECT sealed_reply FROM receipt WHERE login = ? AND form = ? AND content = ? AND sealed_reply IS NOT NULL",
        row -> Json.read(unseal(row.getBytes(1)), Reply.class),
        login,
        form,
        content);
  }

  /** Until {@link #end}, any change that this thread stores is stored together with the receipt. */
  public void begin() {
    database.withEachChange(
        "INSERT OR IGNORE INTO receipt SELECT token_hash, ?, ?, NULL FROM login WHERE token_hash = ?",
        form,
        content,
        login);
  }

  public void end() {
    database.endWithEachChange();
  }

  /**
   * A browser reloads the target of a redirect, not the form. So whoever sends A, B and A from one
   * page means to go back to A, and only the last redirect is kept.
   */
  public void keep(Reply reply) throws IOException {
    byte[] sealed = seal(Json.write(reply));
    database.atomically(
        () -> {
          if (!reply.location().isEmpty()) {
            database.update("DELETE FROM receipt WHERE login = ? AND form = ?", login, form);
          }
          return database.update(
              "INSERT OR REPLACE INTO receipt SELECT token_hash, ?, ?, ? FROM login WHERE token_hash = ?",
              form,
              content,
              sealed,
              login);
        });
  }

  public void discard() {
    database.update(
        "DELETE FROM receipt WHERE login = ? AND form = ? AND content = ?", login, form, content);
  }

  /** The nonce, then the encrypted bytes. */
  private byte[] seal(byte[] plain) throws IOException {
    byte[] sealed = new byte[NONCE_BYTES + plain.length + TAG_BITS / 8];
    RANDOM.nextBytes(sealed);
    try {
      cipher(Cipher.ENCRYPT_MODE, sealed).doFinal(plain, 0, plain.length, sealed, NONCE_BYTES);
      return sealed;
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
  }

  private byte[] unseal(byte[] sealed) throws IOException {
    try {
      return cipher(Cipher.DECRYPT_MODE, sealed)
          .doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES);
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
  }

  private Cipher cipher(int mode, byte[] sealed) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(
        mode,
        new SecretKeySpec(HexFormat.of().parseHex(key.hex()), "AES"),
        new GCMParameterSpec(TAG_BITS, sealed, 0, NONCE_BYTES));
    return cipher;
  }
}
