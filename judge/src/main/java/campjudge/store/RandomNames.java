package campjudge.store;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.UUID;

/**
 * Names that cannot be guessed, spelt as UUIDs. A cold JVM spends longer in {@code SecureRandom}
 * than in making the file.
 */
final class RandomNames {
  private static final ByteBuffer RANDOM = ByteBuffer.allocate(4096).position(4096);

  private RandomNames() {}

  static synchronized String next() {
    if (!RANDOM.hasRemaining()) {
      try (var in = new FileInputStream("/dev/urandom")) {
        RANDOM.limit(in.readNBytes(RANDOM.array(), 0, RANDOM.capacity())).rewind();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return new UUID(RANDOM.getLong(), RANDOM.getLong()).toString();
  }
}
