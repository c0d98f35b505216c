package campjudge.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a large file gave when it was last stored. Hashing costs more than copying, so the hash is
 * taken from here, but only if the file's stamp is the same and the new copy has this size and
 * checksum. The stamp alone would miss an edit within one tick of the clock, or through a mapping.
 */
record KnownFile(long size, long checksum, Hash hash) {
  private static final int NUMBERS = 2 * Long.BYTES;

  static Hash keyOf(Path file, String reading) {
    return Hash.ofParts(
        "known file",
        file.toAbsolutePath().toString(),
        reading,
        FileStamps.ofFile(file).files().values().toString());
  }

  static @Nullable KnownFile recall(Cache cache, Hash key) {
    byte[] entry = cache.get(key);
    if (entry == null) {
      return null;
    }
    ByteBuffer numbers = ByteBuffer.wrap(entry);
    return new KnownFile(
        numbers.getLong(),
        numbers.getLong(),
        new Hash(new String(entry, NUMBERS, entry.length - NUMBERS, US_ASCII)));
  }

  void remember(Cache cache, Hash key) {
    byte[] hex = hash.hex().getBytes(US_ASCII);
    cache.put(
        key,
        ByteBuffer.allocate(NUMBERS + hex.length).putLong(size).putLong(checksum).put(hex).array());
  }
}
