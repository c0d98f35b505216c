package campjudge.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A SHA-256 digest, which names content. */
public record Hash(@JsonValue String hex) {
  /** Making one costs more than hashing a small test. */
  private static final ThreadLocal<MessageDigest> DIGEST = ThreadLocal.withInitial(Hash::newDigest);

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Hash {
    // Hashes become file names, and some arrive from files or other machines.
    if (hex.length() != 64 || !isHex(hex)) {
      throw new IllegalArgumentException("not a SHA-256 digest: " + hex);
    }
  }

  private static boolean isHex(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!HexFormat.isHexDigit(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  public static Hash of(byte[] content) {
    MessageDigest digest = DIGEST.get();
    digest.reset();
    digest.update(content);
    return of(digest);
  }

  /** Opens a stream, hashes it and closes it. */
  public static Hash of(IOSupplier<InputStream> content) throws IOException {
    try (InputStream in = content.get()) {
      return copying(in, OutputStream.nullOutputStream());
    }
  }

  /** Names a list of texts; moving a character from one to the next changes the name. */
  public static Hash ofParts(String... parts) {
    var joined = new StringBuilder();
    for (String part : parts) {
      joined.append(part.length()).append(':').append(part);
    }
    return of(joined.toString().getBytes(UTF_8));
  }

  /** Hashes a stream while copying it. */
  public static Hash copying(InputStream from, OutputStream to) throws IOException {
    return writing(out -> IOUtils.copy(from, out, 1 << 16), to);
  }

  /** Hashes content while it is written. */
  public static Hash writing(IOConsumer<OutputStream> content, OutputStream to) throws IOException {
    MessageDigest digest = newDigest();
    content.accept(new DigestOutputStream(to, digest));
    return of(digest);
  }

  private static Hash of(MessageDigest digest) {
    return new Hash(HexFormat.of().formatHex(digest.digest()));
  }

  private static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  /** Written out, since a cold JVM takes milliseconds to link a record's own. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Hash hash && hex.equals(hash.hex);
  }

  @Override
  public int hashCode() {
    return hex.hashCode();
  }

  @Override
  public String toString() {
    return hex;
  }
}
